"""What tables, tournaments, series, challenges and clubs share as they are stored."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, ClassVar, Literal, NamedTuple, Self, Union, cast, get_args, get_origin, get_type_hints

import orjson

from data.connection import to_json

Fields = dict[str, Any]
# The key of the message that shows a document.
MESSAGE = "message"
# The key of a line that says that this message has been posted anew as a podium.
PODIUM = "podium"


class Receipt(NamedTuple):
    """One line of a ledger: something that a document has put into Discord."""

    # It names nobody.
    key: str
    channel_id: int
    # None if it is not to be deleted.
    message_id: int | None = None
    # A "sent" one is deleted when it is no longer owed, and is then "gone". A message that follows its
    # document is "followed", or "blocked" while the bot may not post.
    state: Literal["sent", "gone", "followed", "blocked"] = "sent"
    # Since when it has been gone or blocked.
    since: float = 0
    # Of what the message shows, where that saves an edit after a restart.
    checksum: int = 0
    nonces_spent: int = 0


@dataclass
class Document:
    """A field added to one needs a default, or a step in `upgrade`, so that older documents still load."""

    version: ClassVar[int]
    id: int
    guild_id: int
    ledger: tuple[Receipt, ...] = field(default=(), kw_only=True)
    changed_at: float = field(default=0, kw_only=True)

    @property
    def is_open(self) -> bool:
        return True

    @property
    def message_id(self) -> int | None:
        return next((each.message_id for each in self.ledger if each.key == MESSAGE), None)

    @staticmethod
    def upgrade(stored: Fields, version: int) -> None:
        """Makes the fields of that version those of the present one."""

    def to_document(self) -> str:
        return to_json({"version": self.version, **self.to_fields()})

    def to_fields(self) -> Fields:
        return vars(self)

    @classmethod
    def from_document(cls, document: str | bytes) -> Self:
        stored = orjson.loads(document)
        if (version := stored.pop("version")) not in range(1, cls.version + 1):
            raise ValueError(f"unknown version {version}")
        cls.upgrade(stored, version)
        return cast(Self, cast(Any, _reader)(cls)(stored))


def new_id(now: float) -> int:
    """Ordered by time, which keeps SQLite's inserts cheap, and not to be guessed from the last one."""
    return int(now) << 28 | secrets.randbits(28)


def link_to(guild_id: int, channel_id: int, message_id: int | None) -> str:
    channel = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def take(stored: Fields, names: str) -> Fields:
    """For an upgrade: moves those of these fields that are stored into a part of their own."""
    return {name: stored.pop(name) for name in names.split() if name in stored}


@cache
def _reader(hint: Any) -> Callable[[Any], Any] | None:
    """How to make that type from its JSON. None if the JSON is the value."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (UnionType, Union):
        return _reader_of_either([each for each in parts if is_dataclass(each) or _is_named_tuple(each)])
    if origin in (tuple, list):
        each = _reader(parts[0])
        return (lambda items: origin(map(each, items))) if each else tuple if origin is tuple else None
    if not (is_dataclass(hint) or _is_named_tuple(hint)):
        return None
    if hasattr(hint, "from_fields"):
        return lambda stored: hint.from_fields(stored)
    readers = {name: reader for name, part in get_type_hints(hint).items() if (reader := _reader(part))}

    def read(stored: Any) -> Any:
        named = stored if is_dataclass(hint) else dict(zip(hint._fields, stored, strict=False))
        made = {name: reader(named[name]) for name, reader in readers.items() if name in named}
        return hint(**named | made)

    return read if readers or _is_named_tuple(hint) else lambda stored: hint(**stored)


def _reader_of_either(kinds: list[Any]) -> Callable[[Any], Any] | None:
    """Where there are several, each stores its `name`."""
    if len(kinds) > 1:
        by_name: Fields = {kind.name: _reader(kind) for kind in kinds}
        return lambda stored: by_name[stored["name"]](stored)
    reader = _reader(kinds[0]) if kinds else None
    return (lambda stored: stored and reader(stored)) if reader else None


def _is_named_tuple(hint: Any) -> bool:
    return hasattr(hint, "_fields")
