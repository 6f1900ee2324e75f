"""`check`: what the bot would start with, found out without a network."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from cogs.cli.serve import NEW_TOKEN
from cogs.cli.settings import Settings
from cogs.core.gateway_events import BEAT_SECONDS
from cogs.core.invite import application_id_in, invite_link
from cogs.core.runtime import clock
from data import backup, files, health
from data.models import Table
from data.stores.notes import check_application
from games.engine import AnyGame

NO_TOKEN = (
    "DISCORD_TOKEN is not set: run the command setup, which says how to get one in the Developer Portal."
)
_MISSED_BEATS = 4


def check(settings: Settings, games: Mapping[str, AnyGame]) -> list[str]:
    """Prints what is well, and returns what is wrong."""
    problems, path = list(settings.warnings), settings.database_path
    if settings.token is None:
        problems.append(NO_TOKEN)
    elif application_id := application_id_in(settings.token):
        print(f"Application id: {application_id}")
        print(f"Invite link: {invite_link(application_id)}")
    else:
        problems.append(
            f"DISCORD_TOKEN is not a bot token, which has three parts joined by dots: {NEW_TOKEN}."
        )
    print(f"Commands go to: {f'server {settings.dev_guild_id}' if settings.dev_guild_id else 'all servers'}")
    print(f"Log level: {settings.log_level}")
    print(f"Database: {path}")
    print(f"Daily backups: {settings.backup_folder if settings.backs_up_daily else 'off'}")
    # Where the database itself cannot be written, that is said once.
    if settings.backup_folder != backup.beside(path):
        try:
            files.require_writable_folder(settings.backup_folder)
        except OSError as error:
            problems.append(backup.unusable(settings.backup_folder, error))
    try:
        files.check_writable(path)
        found = health.health(path, lambda table: _rehearse(games[table.game], table))
        print(f"Health: {_in_words(found)}")
        print(running(path)[1])
        if application_id := application_id_in(settings.token or ""):
            check_application(path, application_id)
    except files.DatabaseRefused as error:
        return [*problems, str(error)]
    if found.unreadable:
        problems.append(
            f"{found.unreadable} rows of {path} cannot be read, and are set aside at the start: "
            "restore a backup, or go on without them."
        )
    return [*problems, *filter(None, [files.emptied(path)])]


def running(path: Path) -> tuple[bool, str]:
    """Whether a bot runs on this database and is connected, and that in words."""
    if not files.is_claimed(path):
        return False, "Bot: not running on this database"
    heartbeat = health.heartbeat(path)
    if not heartbeat.is_connected:
        return False, "Bot: running, but not connected to Discord"
    if abs(clock.now() - heartbeat.connected_at) > _MISSED_BEATS * BEAT_SECONDS:
        return False, "Bot: running, but it has stopped reporting, so it hangs or cannot write"
    return True, "Bot: running and connected to Discord"


def _rehearse(game: AnyGame, table: Table) -> None:
    table.check(game.seats[-1])
    if table.in_game:
        state = game.load(table.play.state or {})
        for ask in game.asks(state):
            game.default(game.view(state, ask.seat), ask, Random(0))


def _in_words(found: health.Health) -> str:
    if found.version == 0:
        return "not made yet; the first start makes it"
    upgrade = "" if found.version == files.SCHEMA_VERSION else " (the next start upgrades it)"
    aside = f", {found.set_aside} set aside as unreadable" if found.set_aside else ""
    return (
        f"{'some rows are damaged' if found.unreadable else 'ok'}, schema {found.version}{upgrade}, "
        f"{found.open_tables} open tables{aside}, {found.finished_games} finished games"
    )
