"""The database as a file: whose it is, its version, whether it can be used."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

_APPLICATION_ID = int.from_bytes(b"Horn")
_MIGRATIONS = sorted(
    (script for script in (files("data") / "migrations").iterdir() if script.name.endswith(".sql")),
    key=lambda script: script.name,
)
SCHEMA_VERSION = len(_MIGRATIONS)
# This version of SQLite added window functions.
_OLDEST_SQLITE = (3, 25)
# `is_claimed` holds the lock for a moment.
_CLAIM_SECONDS = 0.5
_OWNER_ONLY = 0o600

SQLITE_VERSION = sqlite3.sqlite_version
# Of the files that make up one database.
ENDINGS = ("", "-wal", "-shm", "-journal")


class DatabaseRefused(Exception):
    """The file cannot be used. The message is one sentence that says what to do."""


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Holds the file for this process alone, and leaves it as it is."""
    check_writable(path)
    with ExitStack() as held:
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            # A process has one lock object for each file, so a second claim from the same process succeeds.
            lock = FileLock(_lock_path(path), timeout=_CLAIM_SECONDS, thread_local=False, is_singleton=True)
            try:
                held.enter_context(lock)
            except Timeout:
                raise DatabaseRefused(
                    f"Another Hornochse is running on {path}: stop it, or set another DATABASE_PATH."
                ) from None
        yield


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """Holds the file and makes it ready. A file that is refused stays untouched."""
    with locked(path):
        version_of(path)
        with explained(path):
            # SQLite gives the files that it adds the mode of the database.
            if not path.exists():
                path.touch(_OWNER_ONLY)
            for ending in ENDINGS:
                keep_private(Path(f"{path.resolve()}{ending}"))
            _migrate(path)
        yield


def keep_private(path: Path) -> None:
    """Lets only its owner use the file. One that another user owns stays as they have set it."""
    with suppress(OSError):
        path.chmod(stat.S_IMODE(path.stat().st_mode) & stat.S_IRWXU)


def check_writable(path: Path) -> None:
    with explained(path):
        if path.is_dir():
            raise DatabaseRefused(f"{path} is a folder: set DATABASE_PATH to the name of a file.")
        require_writable_folder(path.absolute().parent)
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(0, "no permission to write")


def require_writable_folder(folder: Path) -> None:
    """Raises `OSError` unless the folder can be written to, or can be made."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    if not nearest.is_dir():
        raise NotADirectoryError(0, f"{nearest} is not a folder")
    if not os.access(nearest, os.W_OK):
        raise PermissionError(0, "no permission to write")


def version_of(path: Path) -> int:
    """The schema version of a file that this release can open; 0 for a new one."""
    _check_sqlite()
    if not path.exists():
        return 0
    with explained(path), read_only(path) as database:
        sql = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        owner, version, objects = database.execute(sql).fetchone()
    if owner != _APPLICATION_ID and (owner or version or objects):
        raise _not_ours(path)
    if version > SCHEMA_VERSION:
        raise DatabaseRefused(
            f"{path} was written by a newer Hornochse (schema {version}, this one knows {SCHEMA_VERSION}): "
            "upgrade Hornochse, or restore a backup from before the upgrade."
        )
    return int(version)


def is_claimed(path: Path) -> bool:
    """Whether another process runs the bot on this file."""
    lock = FileLock(_lock_path(path), timeout=0)
    with explained(path), suppress(Timeout):
        if _lock_path(path).exists():
            lock.acquire()
            lock.release()
        return False
    return True


def emptied(path: Path) -> str | None:
    """A warning if the file is empty, because SQLite would take it for a new database."""
    if path.is_file() and path.stat().st_size == 0:
        return f"Warning: {path} is empty (0 bytes) and starts anew. If it held games, restore a backup."
    return None


def check_intact(database: sqlite3.Connection, path: Path) -> None:
    if database.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise damaged(path)


def _check_sqlite() -> None:
    with closing(sqlite3.connect(":memory:")) as database, suppress(sqlite3.OperationalError):
        if sqlite3.sqlite_version_info >= _OLDEST_SQLITE and database.execute("SELECT json('1')"):
            return
    needed = ".".join(map(str, _OLDEST_SQLITE))
    raise DatabaseRefused(
        f"SQLite {needed} with JSON is needed, and this is {sqlite3.sqlite_version}: install a newer Python."
    )


def _lock_path(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")


def _migrate(path: Path) -> None:
    """In one transaction, so that an upgrade happens wholly or not at all."""
    scripts = "\n".join(script.read_text(encoding="utf-8") for script in _MIGRATIONS[version_of(path) :])
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        if scripts:
            database.executescript(
                f"BEGIN IMMEDIATE; {scripts}\n"
                f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {SCHEMA_VERSION}; COMMIT;"
            )
        database.execute("PRAGMA journal_mode = WAL")


def read_only(path: Path) -> closing[sqlite3.Connection]:
    # After a crash in mid-migration only a writable connection can roll the journal back.
    mode = "rw" if path.with_name(f"{path.name}-journal").exists() else "ro"
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        code = getattr(error, "sqlite_errorcode", None)
        if code == sqlite3.SQLITE_NOTADB:
            raise _not_ours(path) from None
        if code == sqlite3.SQLITE_CORRUPT:
            raise damaged(path) from None
        raise DatabaseRefused(
            f"Cannot use the database {path} ({cause_of(error)}): "
            "set DATABASE_PATH to a file in a folder that this user can write to."
        ) from None


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _not_ours(path: Path) -> DatabaseRefused:
    return DatabaseRefused(f"{path} is not a Hornochse database: set DATABASE_PATH to another file.")


def damaged(path: Path) -> DatabaseRefused:
    return DatabaseRefused(f"{path} is damaged: stop the bot and restore a backup.")
