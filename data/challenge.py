"""A challenge as it is stored. Its board is worked out from the attempts at its deal."""

import json
from dataclasses import dataclass
from typing import Self

from data.connection import to_json
from data.models import SentCall, link_to

_DOCUMENT_VERSION = 1


@dataclass
class Challenge:
    """Change it only by replacing a field: copies share the values."""

    id: int
    # 0 among guests, where `server_id` is that of a server which does not have the bot.
    guild_id: int
    server_id: int
    channel_id: int
    locale: str
    # Who posted it, for as long as it is open.
    by_id: int | None
    by_name: str
    closes_at: float
    # The challenge that it returns, and those of its players who are called.
    returns: int | None = None
    invited: tuple[int, ...] = ()
    message_id: int | None = None
    # A checksum of what the message shows, which saves an edit after a restart.
    shown: int = 0
    is_open: bool = True
    calls: tuple[SentCall, ...] = ()
    changed_at: float = 0

    @property
    def link(self) -> str:
        return link_to(self.server_id, self.channel_id, self.message_id)

    def to_document(self) -> str:
        return to_json({"version": _DOCUMENT_VERSION, **vars(self)})

    @classmethod
    def from_document(cls, document: str | bytes) -> Self:
        fields = json.loads(document)
        if (version := fields.pop("version")) != _DOCUMENT_VERSION:
            raise ValueError(f"unknown challenge version {version}")
        fields["closes_at"], fields["invited"] = float(fields["closes_at"]), tuple(fields["invited"])
        fields["calls"] = tuple(SentCall(*call) for call in fields["calls"])
        return cls(**fields)
