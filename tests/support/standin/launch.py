"""Point discord.py at the stand-in, then run the bot as `bot.py` does: `launch.py PORT SEED [ARGUMENT…]`."""

import gc
import os
import signal
import sys
from datetime import timedelta

import bot


def _count_tables(*_: object) -> None:
    gc.collect()
    print(sum(type(each).__name__ == "ShownTable" for each in gc.get_objects()), flush=True)


def _set_clock(signal_number: int, _: object) -> None:
    """An hour back, or for the next signal an hour on."""
    import discord

    utcnow, hour = discord.utils.utcnow, timedelta(hours=-1 if signal_number == signal.SIGRTMIN else 1)
    discord.utils.utcnow = lambda: utcnow() + hour


def main() -> None:
    # Worker processes import this module again, and must not be the heavier for it.
    import discord
    import yarl
    from discord.gateway import DiscordWebSocket

    port, seed, *sys.argv[1:] = sys.argv[1:]
    discord.http.Route.BASE = f"http://127.0.0.1:{int(port)}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{int(port)}/gateway")
    if sys.platform == "linux":
        signal.signal(signal.SIGUSR2, _count_tables)
        for number in (signal.SIGRTMIN, signal.SIGRTMIN + 1):
            signal.signal(number, _set_clock)
    if seed:
        from tests.support.seeding import seed_the_bot

        seed_the_bot(setattr, int(seed))
    if os.environ.get("EAGER_WORKERS"):
        from cogs.core.runtime import work

        work.Work._wants_processes = True
    if seconds := os.environ.get("LEAST_CHECK_IN"):
        from cogs.tournaments import schedule

        schedule.LEAST_CHECK_IN = int(seconds)
    bot._main()


if __name__ == "__main__":
    main()
