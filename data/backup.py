"""Copies of the database: making them, letting them expire, and going back to one."""

import filecmp
import glob
import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from data.files import (
    ENDINGS,
    SCHEMA_VERSION,
    DatabaseRefused,
    cause_of,
    check_intact,
    damaged,
    explained,
    locked,
    read_only,
    version_of,
)

KEPT_DAYS = 7


def beside(path: Path) -> Path:
    return path.parent / "backups"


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
    """That day's backup, if it was still to be made."""
    copy = folder / f"{path.stem}-{day.isoformat()}.sqlite3"
    if copy.exists():
        return None
    try:
        with _using(folder):
            back_up(path, copy)
    finally:
        # After weeks of standstill, one backup of a database that was lost meanwhile must not displace all.
        expire(path, folder, day, days_spared=KEPT_DAYS)
    return copy


def day_of(copy: Path, path: Path) -> str | None:
    """None unless it is named as our own copies are, which expire."""
    ours = r"-([\d-]{10})(-\d{6}-before-(upgrade|restore))?\.sqlite3(-.*|\..*partial)?"
    found = re.fullmatch(re.escape(path.stem) + ours, copy.name)
    return found[1] if found else None


def expire(path: Path, folder: Path, today: date, days_spared: int = 0) -> None:
    """Deletes our copies that are a week old, except those of the latest days that have any."""
    days = {copy: day for copy in folder.glob("*") if (day := day_of(copy, path))}

    spared = sorted(set(days.values()), reverse=True)[:days_spared]
    for copy, day in days.items():
        if day not in spared and day <= (today - timedelta(KEPT_DAYS)).isoformat():
            with _using(folder):
                copy.unlink()


def before_upgrade(path: Path, folder: Path) -> None:
    """An older release cannot read a migrated file, so this copy is the way back to it."""
    if 0 < version_of(path) < SCHEMA_VERSION:
        with _using(folder):
            if not (copy := _copy_before("upgrade", path, folder)).exists():
                back_up(path, copy)
            # An upgrade that fails at every start must not fill the disk.
            for earlier in folder.glob(f"{glob.escape(path.stem)}-*-before-upgrade.sqlite3"):
                if earlier != copy and filecmp.cmp(earlier, copy, shallow=False):
                    earlier.unlink()


def restore(path: Path, copy: Path, folder: Path) -> Path | None:
    """Returns where the database that it replaces is kept. That one may be damaged."""
    if not copy.is_file() or version_of(copy) == 0:
        raise DatabaseRefused(f"{copy} is no backup: name a file such as those in {folder}.")
    if path.exists() and path.samefile(copy):
        raise DatabaseRefused(f"{copy} is the database itself: name a file such as those in {folder}.")
    with locked(path), explained(path), TemporaryDirectory(dir=path.resolve().parent) as scratch:
        back_up(copy, ready := Path(scratch, path.name))
        if path.exists():
            # Unless it is damaged, this makes it one file, which is whole whatever fails below.
            with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        kept = _copy_before("restore", path, folder) if path.exists() else None
        parts = {ending: part for ending in ENDINGS if (part := Path(f"{path.resolve()}{ending}")).exists()}
        with _using(folder):
            for ending, part in parts.items() if kept else ():
                Path(f"{kept}{ending}").touch(mode=0o600, exist_ok=False)
                shutil.copyfile(part, f"{kept}{ending}")
        for ending in parts.keys() - {""}:
            parts[ending].unlink()
        ready.replace(path.resolve())
    return kept


def _copy_before(step: str, path: Path, folder: Path) -> Path:
    return folder / f"{path.stem}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}-before-{step}.sqlite3"


@contextmanager
def _using(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise DatabaseRefused(unusable(folder, error)) from None


def unusable(folder: Path, error: OSError) -> str:
    return f"Cannot use {folder} ({cause_of(error)}): set BACKUP_DIR to another folder."
