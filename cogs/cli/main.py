"""Runs what the command line asks for."""

import argparse
import asyncio
import importlib.util
import io
import os
import sys
from pathlib import Path

from cogs.cli import logs
from cogs.cli.advise import advise
from cogs.cli.arguments import parser
from cogs.cli.assembly import new_client
from cogs.cli.check import NO_TOKEN, check, running
from cogs.cli.check_online import check_online
from cogs.cli.replay import replay
from cogs.cli.serve import run, serve
from cogs.cli.settings import ENV_FILE, BadSettings, Settings, read_settings
from cogs.cli.setup import set_up
from cogs.core.invite import application_id_in
from cogs.registry import GAMES
from data import files
from data.backup import back_up, day_of, restore
from data.store import Store
from games.reading import BadInput


def main(version: str) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks an emoji shows "?" for it.
            stream.reconfigure(errors="replace")
    try:
        _run(parser(version).parse_args(), version)
    except (BadSettings, BadInput, files.DatabaseRefused) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Python would complain once more as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(arguments: argparse.Namespace, version: str) -> None:
    match arguments.command:
        case "replay":
            print(replay(arguments.file, GAMES, arguments.json), flush=True)
        case "advise":
            advise(sys.stdin.buffer, sys.stdout, arguments.level)
        case "check":
            _check(arguments, version)
        case "backup":
            _back_up(arguments.file)
        case "restore":
            _restore(arguments.file)
        case "setup":
            if set_up(version):
                _serve(arguments, version)
        case "adopt":
            asyncio.run(_adopt(read_settings()))
        case "demo":
            _demo(arguments)
        case _:
            _serve(arguments, version)


def _check(arguments: argparse.Namespace, version: str) -> None:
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
        ours = new_client(settings).command_list()
        checking = check_online(settings.token, settings.dev_guild_id, ours, arguments.channel, version)
        is_well = asyncio.run(checking)
    else:
        sys.exit("\n".join(check(settings, {ui.game.name: ui.game for ui in GAMES})) or 0)
    sys.exit(0 if is_well else 1)


def _back_up(copy: Path) -> None:
    settings = read_settings()
    if copy.resolve().parent == settings.backup_folder.resolve() and day_of(copy, settings.database_path):
        raise BadSettings(f"{copy} would expire like the bot's own backups: choose another name or folder.")
    back_up(settings.database_path, copy)
    print(f"Saved {copy}")


def _restore(copy: Path) -> None:
    settings = read_settings()
    kept = restore(settings.database_path, copy, settings.backup_folder)
    print(f"Restored {copy}. Everything played since then is undone. You can start the bot again.")
    if kept:
        print(f"The database that it replaces is kept for a week as {kept}")


async def _adopt(settings: Settings) -> None:
    application_id = application_id_in(settings.token or "")
    if application_id is None:
        raise BadSettings("Put the new application's token into .env as DISCORD_TOKEN first.")
    if files.version_of(settings.database_path) == 0:
        raise files.DatabaseRefused(f"There is no database at {settings.database_path}: set DATABASE_PATH.")
    store = Store(settings.database_path, settings.backup_folder)
    try:
        await store.database.open()
        await store.notes.hand_to(application_id)
    finally:
        await store.close()
    print(
        f"{settings.database_path} now belongs to the application {application_id}. "
        "Before you start the bot, invite it to every server whose games are to go on."
    )


def _serve(arguments: argparse.Namespace, version: str) -> None:
    settings = read_settings()
    for warning in filter(None, [*settings.warnings, files.emptied(settings.database_path)]):
        print(warning, file=sys.stderr)
    if settings.token:
        logs.set_up(settings.log_level, settings.token)
        files.keep_private(ENV_FILE)
        # Before the network, so that a database that cannot be used is the first thing reported.
        with files.locked(settings.database_path):
            files.version_of(settings.database_path)
            run(serve(new_client(settings, version), settings.token))
    elif arguments.or_demo:
        print("The bot has no token yet, so this starts the demo.")
        _demo(arguments)
    else:
        raise BadSettings(NO_TOKEN)


def _demo(arguments: argparse.Namespace) -> None:
    if importlib.util.find_spec("simcord") is None:
        raise BadSettings("The demo needs the demo extra: in a clone, run pip install '.[demo]'.")
    from cogs.cli.demo import demo

    logs.set_up("WARNING")
    asyncio.run(demo(new_client, arguments.language, open_browser=not arguments.no_browser))
