"""What `check` finds out about the database, without changing it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from data import files
from data.models import Table
from data.stores import settings
from data.stores.notes import HEARTBEAT, Heartbeat


@dataclass(frozen=True)
class Health:
    version: int = 0
    open_tables: int = 0
    set_aside: int = 0
    finished_games: int = 0
    # Rows that a start sets aside.
    unreadable: int = 0


def health(path: Path, rehearse: Callable[[Table], object] = lambda table: None) -> Health:
    """`rehearse` raises for a table that cannot be played."""
    version = files.version_of(path)
    if version == 0:
        return Health()
    with files.explained(path), files.read_only(path) as database:
        files.check_intact(database, path)
        open_tables, set_aside, games = database.execute(
            """SELECT (SELECT count(*) FROM tables WHERE phase IN ('lobby', 'playing', 'paused')),
                      (SELECT count(*) FROM tables WHERE phase = 'set_aside'),
                      (SELECT count(*) FROM games)"""
        ).fetchone()
        servers = [settings.read_server(*row[1:]) for row in database.execute(settings.SERVER_ROWS)]
        players = [settings.read_preferences(row[1]) for row in database.execute(settings.PLAYER_ROWS)]
        unreadable = [*servers, *players].count(None)
        sql = "SELECT CAST(document AS BLOB) FROM tables WHERE phase != 'set_aside'"
        for (document,) in database.execute(sql):
            try:
                rehearse(Table.from_document(document))
            except Exception:
                unreadable += 1
    return Health(version, open_tables, set_aside, games, unreadable)


def heartbeat(path: Path) -> Heartbeat:
    with files.explained(path), files.read_only(path) as database:
        sql = "SELECT CAST(value AS BLOB) FROM notes WHERE name = ?"
        row = database.execute(sql, (HEARTBEAT,)).fetchone()
    return Heartbeat.read(row and row[0])
