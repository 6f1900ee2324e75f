"""Hornochse, a Discord bot for game night."""

# Each worker process imports this module again, so the bot itself is imported only when it is needed.
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from discord.ext.commands import AutoShardedBot

__all__ = ["create_bot"]
__version__ = "0.5.0"


def create_bot() -> "AutoShardedBot":
    """The bot for the settings in the environment and `.env`, not started. It needs no token yet."""
    from cogs.cli.assembly import new_client
    from cogs.cli.settings import read_settings

    return new_client(read_settings(), __version__)


def _main() -> None:
    from cogs.cli.main import main

    main(__version__)


if __name__ == "__main__":
    _main()
