"""Copies of the database."""

import glob
import os
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from data.files import DatabaseRefused, cause_of, check_intact, damaged, read_only, version_of

DAILY_BACKUPS = 7


def back_up(path: Path, copy: Path) -> None:
    """A verified copy in one file, safe to take while the bot writes."""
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
            check_intact(target, path)
        unfinished.replace(copy)
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT:
            raise damaged(path) from None
        raise DatabaseRefused(
            f"Cannot write {copy} ({cause_of(error)}): name a file in a folder with room."
        ) from None
    finally:
        if unfinished.exists():
            unfinished.unlink()


def back_up_daily(path: Path, folder: Path, day: date) -> Path | None:
    """That day's backup, if it was still to be made. Older ones go only once it is verified."""
    copy = folder / f"{path.stem}-{day.isoformat()}.sqlite3"
    if copy.exists():
        return None
    pattern = f"{glob.escape(path.stem)}-????-??-??.sqlite3"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        back_up(path, copy)
        others = sorted((each for each in folder.glob(pattern) if each != copy), reverse=True)
        for old in (*others[DAILY_BACKUPS - 1 :], *folder.glob(f"{pattern}.*.partial")):
            old.unlink()
    except OSError as error:
        raise DatabaseRefused(unusable(folder, error)) from None
    return copy


def unusable(folder: Path, error: OSError) -> str:
    return f"Cannot use {folder} ({cause_of(error)}): set BACKUP_DIR to another folder."
