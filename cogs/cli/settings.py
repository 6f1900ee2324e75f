"""Settings, from the environment and from `.env` as people really save it."""

import difflib
import io
import logging
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values

from cogs.cli.text_files import decode
from data.backup import beside

KEYS = ("DISCORD_TOKEN", "DATABASE_PATH", "DEV_GUILD_ID", "LOG_LEVEL", "BACKUP_DIR", "DELETE_AFTER_DAYS")
_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_DEFAULT_DATABASE = "data/hornochse.sqlite3"
_MISNAMED_FILES = (".env.txt", "env.txt", "env", ".env.rtf")
_OTHER_NAMES = {"TOKEN": "DISCORD_TOKEN", "BOT_TOKEN": "DISCORD_TOKEN", "DB_PATH": "DATABASE_PATH"}
_QUOTES = "\"'“”„‘’"
_MAX_BYTES = 100_000
_LONGEST_KEY = 40
# No setting needs escapes, and a Windows path in quotes would be read as some.
_BACKSLASH = "\0"
_AS_MEANT = str.maketrans("\\", _BACKSLASH, "\ufeff\u200b\x1a")
_SETS_THE_TOKEN = re.compile(r"\s*(export\s+)?DISCORD_TOKEN\b")


ENV_FILE = Path(".env")

# We name a line that cannot be read, with its number.
logging.getLogger("dotenv.main").setLevel(logging.ERROR)


class BadSettings(Exception):
    """One sentence that says what to change. It never holds a value, which might be the token."""


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    database_path: Path
    backup_folder: Path
    dev_guild_id: int | None = None
    log_level: str = "INFO"
    # Likely mistakes that do not stop the bot by themselves.
    warnings: tuple[str, ...] = ()
    # After a server has removed the bot. None keeps its data.
    delete_after_days: int | None = None
    backs_up_daily: bool = False


def read_settings() -> Settings:
    warnings: list[str] = []
    values = _read_file(ENV_FILE, warnings)
    values |= {key: os.environ[key] for key in KEYS if os.environ.get(key, "").strip()}
    token, path, guild, level, backups, days = (_unquoted(values.get(key, "")) for key in KEYS)
    token = as_token(token)
    if token and not re.fullmatch(r"[!-~]+", token):
        raise BadSettings(
            "DISCORD_TOKEN holds a space or a special character: paste the token again, on one line."
        )
    if guild and not re.fullmatch(r"[0-9]{1,19}", guild):
        raise BadSettings(
            "DEV_GUILD_ID must be a server's id, digits only: copy it again, or leave it empty."
        )
    level = {"": "INFO", "WARN": "WARNING"}.get(level.upper(), level.upper())
    if level not in _LEVELS:
        raise BadSettings(f"LOG_LEVEL must be one of {', '.join(_LEVELS)}.")
    if days and not re.fullmatch(r"[1-9][0-9]{0,3}", days):
        raise BadSettings(
            "DELETE_AFTER_DAYS must be a number of days from 1 to 9999, or empty to keep all data."
        )
    database = _path("DATABASE_PATH", path or _DEFAULT_DATABASE)
    is_off = backups.lower() in ("off", "no", "none", "false")
    backup_folder = _path("BACKUP_DIR", backups) if backups and not is_off else beside(database)
    return Settings(
        token or None,
        database,
        backup_folder,
        int(guild) if guild else None,
        level,
        tuple(warnings),
        int(days) if days else None,
        backs_up_daily=not is_off,
    )


def as_token(pasted: str) -> str:
    return _unquoted(re.sub(r"(?i)^bot\s+", "", _unquoted(pasted.translate(_AS_MEANT))))


def save_token(token: str) -> None:
    """All other lines stay. The file is replaced in one step, and is UTF-8 from then on."""
    path, setting = ENV_FILE.resolve(), f"DISCORD_TOKEN={token}"
    unfinished = path.with_name(f"{path.name}.partial")
    try:
        old = decode(path.read_bytes()).splitlines() if path.exists() else []
        new = [setting if _SETS_THE_TOKEN.match(line.translate(_AS_MEANT)) else line for line in old]
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600, exist_ok=False)
        with unfinished.open("w", encoding="utf-8") as file:
            print(*new, *[setting] * (setting not in new), sep="\n", file=file, flush=True)
            os.fsync(file.fileno())
        unfinished.replace(path)
    except OSError as error:
        raise BadSettings(f"Cannot write {path} ({error.strerror}): let this user write there.") from None


def _path(key: str, text: str) -> Path:
    if not text.replace("\xa0", " ").isprintable():
        raise BadSettings(f"{key} holds a control character: type the path again.")
    return Path(os.path.expanduser(text)).absolute()


def _read_file(path: Path, warnings: list[str]) -> dict[str, str]:
    if misnamed := next((name for name in _MISNAMED_FILES if path.with_name(name).is_file()), None):
        warnings.append(
            f"{misnamed} is not read: settings belong in a file named exactly .env, so rename it."
        )
    if not path.is_file():
        return {}
    try:
        with path.open("rb") as file:
            raw = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise BadSettings(f"Cannot read .env ({error.strerror}): let this user read it.") from None
    if len(raw) > _MAX_BYTES:
        raise BadSettings(f".env is over {_MAX_BYTES:,} bytes: it should hold only a few KEY=value lines.")
    values: dict[str, str] = {}
    # No value has several lines, so a quote that is left open costs only its own.
    for number, line in enumerate(decode(raw).translate(_AS_MEANT).splitlines(), start=1):
        if not line.partition("#")[0].strip():
            continue
        parsed = dotenv_values(stream=io.StringIO(line), interpolate=False)
        key, value = next(iter(parsed.items()), ("", None))
        # A key that long may have the token stuck to it, and must not be repeated.
        if value is None or len(key) > _LONGEST_KEY:
            unread = f"Line {number} of .env is not read: write it as KEY=value, with quotes closed."
            # Going on without it would mean starting with an empty database.
            if "DATABASE_PATH" in line:
                raise BadSettings(unread)
            warnings.append(unread)

        elif key in KEYS:
            if value and values.setdefault(key, value) != value:
                warnings.append(f"Line {number} of .env sets {key} again, and wins: delete one of the two.")
                values[key] = value
        elif meant := _meant_by(key):
            warnings.append(f"Line {number} of .env sets {key}, which is no setting: write {meant}.")
    return {key: value.replace(_BACKSLASH, "\\") for key, value in values.items()}


def _meant_by(key: str) -> str | None:
    close = difflib.get_close_matches(key.upper(), KEYS, n=1, cutoff=0.75)
    return _OTHER_NAMES.get(key.upper()) or next(iter(close), None)


def _unquoted(value: str) -> str:
    return value.strip().strip(_QUOTES).strip()
