"""Copies of the database."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from data.files import DatabaseRefused, cause_of, read_only, version_of


def back_up(path: Path, copy: Path) -> None:
    """A consistent copy in one file, safe to take while the bot writes."""
    if version_of(path) == 0:
        raise DatabaseRefused(
            f"There is no database at {path}: run this where the bot runs, or set DATABASE_PATH."
        )
    if copy.exists():
        raise DatabaseRefused(f"{copy} exists already: name a new file for the backup.")
    unfinished = copy.with_name(f"{copy.name}.{os.getpid()}.partial")
    try:
        # Hands of games in progress are in there.
        unfinished.touch(mode=0o600)
        with read_only(path) as database, closing(sqlite3.connect(unfinished)) as target:
            database.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
        unfinished.replace(copy)
    except (OSError, sqlite3.Error) as error:
        if unfinished.exists():
            unfinished.unlink()
        raise DatabaseRefused(
            f"Cannot write {copy} ({cause_of(error)}): name a file in a folder with room."
        ) from None
