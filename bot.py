"""Hornochse, a Discord bot for game night."""

import argparse
import asyncio
import importlib.util
import io
import os
import sys
from functools import partial
from pathlib import Path

from discord.ext import commands

from cogs.cli import logs
from cogs.cli.adopt import adopt
from cogs.cli.advise import advise
from cogs.cli.arguments import parser
from cogs.cli.check import NO_TOKEN, check, running
from cogs.cli.check_online import check_online
from cogs.cli.replay import replay
from cogs.cli.retention import Retention
from cogs.cli.serve import run, serve
from cogs.cli.settings import BadSettings, Settings, read_settings
from cogs.cli.upkeep import Upkeep
from cogs.club.duties import ClubDuties
from cogs.club.set_up import ClubSetUp
from cogs.coach.practice import Practice
from cogs.coach.review import Review
from cogs.coach.train import Train
from cogs.core.client import Client
from cogs.core.gateway_events import GatewayEvents
from cogs.core.services import Services
from cogs.daily.commands import DailyDeal
from cogs.help.commands import Help
from cogs.options.forget import ForgetMe
from cogs.options.preferences import PlayerPreferences
from cogs.options.server import ServerOptions
from cogs.registry import GAMES
from cogs.scores.achievements import Achievements
from cogs.scores.history import History
from cogs.scores.leaderboard import Leaderboard
from cogs.scores.stats import Stats
from cogs.tables.buttons import TableButtons
from cogs.tables.commands import TableCommands
from cogs.tables.directory import TableDirectory
from cogs.tables.lobby_options import LobbyOptions
from cogs.tables.my_games import MyGames
from cogs.tables.next_game import NextGame
from cogs.tables.opening import Opening
from cogs.tables.private_tables import PrivateTables
from cogs.tournaments.buttons import TournamentButtons
from cogs.tournaments.commands import TournamentCommands
from cogs.tournaments.directory import TournamentDirectory
from cogs.tournaments.options import TournamentOptions
from cogs.tournaments.results import TournamentResults
from cogs.tournaments.watching import Watching
from data import files
from data.backup import back_up
from games.reading import BadInput

__all__ = ["create_bot"]
__version__ = "0.3.0"

_COGS = (
    Opening,
    TableCommands,
    TableButtons,
    LobbyOptions,
    NextGame,
    MyGames,
    Help,
    Leaderboard,
    Stats,
    History,
    Review,
    Train,
    Practice,
    DailyDeal,
    PrivateTables,
    PlayerPreferences,
    ServerOptions,
    ForgetMe,
    TournamentResults,
    Achievements,
    ClubDuties,
)


def create_bot() -> commands.AutoShardedBot:
    """The bot for the settings in the environment and `.env`, not started. It needs no token yet."""
    return _client(read_settings())


def _client(settings: Settings) -> Client:
    return Client(settings.database_path, settings.dev_guild_id, partial(_cogs, settings))


def _cogs(settings: Settings, services: Services) -> list[commands.Cog]:
    tables = TableDirectory(services, GAMES)
    tournaments = TournamentDirectory(tables)
    options = TournamentOptions(tournaments)
    return [
        tables,
        GatewayEvents(services),
        *(cog(tables) for cog in _COGS),
        tournaments,
        TournamentCommands(tournaments),
        TournamentButtons(tournaments),
        Watching(tournaments),
        options,
        ClubSetUp(tournaments, options),
        *([Retention(services, settings.delete_after_days)] if settings.delete_after_days else []),
        Upkeep(tables, settings.backup_folder),
    ]


def _main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks an emoji shows "?" for it.
            stream.reconfigure(errors="replace")
    try:
        _run(parser(__version__).parse_args())
    except (BadSettings, BadInput, files.DatabaseRefused) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Python would complain once more as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(arguments: argparse.Namespace) -> None:
    match arguments.command:
        case "replay":
            print(replay(arguments.file, GAMES, arguments.json), flush=True)
        case "advise":
            advise(sys.stdin.buffer, sys.stdout, arguments.level)
        case "check":
            _check(arguments)
        case "backup":
            back_up(read_settings().database_path, arguments.file)
            print(f"Saved {arguments.file}")
        case "adopt":
            asyncio.run(adopt(read_settings()))
        case "demo":
            _demo(arguments)
        case _:
            _serve(arguments)


def _check(arguments: argparse.Namespace) -> None:
    settings = read_settings()
    if arguments.channel and not arguments.online:
        raise BadSettings("--channel goes with --online.")
    if arguments.running:
        is_well, found = running(settings.database_path)
        print(found)
    elif arguments.online:
        if settings.token is None:
            raise BadSettings(NO_TOKEN)
        logs.set_up("ERROR", settings.token)
        ours = _client(settings).command_list()
        is_well = asyncio.run(
            check_online(settings.token, settings.dev_guild_id, ours, arguments.channel, __version__)
        )
    else:
        sys.exit("\n".join(check(settings, {ui.game.name: ui.game for ui in GAMES})) or 0)
    sys.exit(0 if is_well else 1)


def _serve(arguments: argparse.Namespace) -> None:
    settings = read_settings()
    for warning in filter(None, [*settings.warnings, files.emptied(settings.database_path)]):
        print(warning, file=sys.stderr)
    if settings.token:
        logs.set_up(settings.log_level, settings.token)
        files.keep_private(Path(".env"))
        # Before the network, so that a database that cannot be used is the first thing reported.
        with files.claim(settings.database_path):
            run(serve(_client(settings), settings.token))
    elif arguments.or_demo:
        print("DISCORD_TOKEN is not set, so this starts the demo. docs/hosting.md tells how to get a token.")
        _demo(arguments)
    else:
        raise BadSettings(NO_TOKEN)


def _demo(arguments: argparse.Namespace) -> None:
    if importlib.util.find_spec("simcord") is None:
        raise BadSettings("The demo needs the demo extra: in a clone, run pip install '.[demo]'.")
    from cogs.cli.demo import demo

    logs.set_up("WARNING")
    asyncio.run(demo(_client, arguments.language, open_browser=not arguments.no_browser))


if __name__ == "__main__":
    _main()
