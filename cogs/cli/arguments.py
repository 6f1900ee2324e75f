"""The command line's grammar."""

import argparse
import re
from pathlib import Path

from cogs.text.catalogue import FALLBACK, LANGUAGES
from games.engine import LEVELS


def parser(version: str) -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="hornochse",
        description="A Discord bot for game night. With no command, it runs the bot.",
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"hornochse {version}")
    # For ./run, which starts the demo when there is no token.
    top.add_argument("--or-demo", action="store_true", help=argparse.SUPPRESS)
    top.set_defaults(language=FALLBACK, no_browser=False)
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    commands.add_parser("setup", help="bring the bot into your Discord server")

    demo = commands.add_parser("demo", help="play in the browser, without Discord")
    demo.add_argument(
        "--language", choices=LANGUAGES, default=FALLBACK, help="the language of the demo's server and seats"
    )
    demo.add_argument("--no-browser", action="store_true", help="only print the address")

    replay = commands.add_parser("replay", help="narrate a game record")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print the last position as JSON instead")

    advise = commands.add_parser("advise", help="answer 6 nimmt! positions, one JSON object a line")
    advise.add_argument("--level", choices=LEVELS, default="expert")

    check = commands.add_parser("check", help="check the settings and the database")
    instead = check.add_mutually_exclusive_group()
    instead.add_argument("--online", action="store_true", help="log in, and check the application in Discord")
    instead.add_argument(
        "--running", action="store_true", help="fail unless a bot runs here and is connected"
    )
    check.add_argument("--channel", type=_channel_id, metavar="ID", help="with --online: try posting there")

    commands.add_parser("adopt", help="move the database to the application of DISCORD_TOKEN")

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE")
    restore = commands.add_parser("restore", help="go back to a backup, and keep what it replaces")
    restore.add_argument("file", type=Path, metavar="FILE")
    return top


def _channel_id(text: str) -> int:
    if not re.fullmatch("[0-9]{1,19}", text):
        raise argparse.ArgumentTypeError("a channel's id is digits only: use Copy Channel ID in Discord")
    return int(text)
