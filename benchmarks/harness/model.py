"""What the stand-in keeps: messages and interactions, their payloads, and Discord's limits on a message."""

import asyncio
import base64
from collections.abc import Iterator
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

Json = dict[str, Any]

BOT_ID = 100_000_000_000_000_001
TOKEN = f"{base64.urlsafe_b64encode(str(BOT_ID).encode()).decode().rstrip('=')}.standin.not-a-real-token"
EPHEMERAL = 64
_TIME = "2026-01-01T00:00:00+00:00"
_PERMISSIONS = str(2**41 - 1)


class Refused(Exception):
    def __init__(self, status: int, code: int, message: str = "refused") -> None:
        super().__init__(message)
        self.status, self.code = status, code


@dataclass(frozen=True)
class Channel:
    id: int
    guild_id: int

    def payload(self) -> Json:
        return {"id": str(self.id), "type": 0, "name": "table", "position": 0, "guild_id": str(self.guild_id)}


@dataclass
class Message:
    id: int
    channel: Channel
    # Set for an ephemeral message.
    owner: int | None
    body: Json = field(default_factory=dict)
    picture: bytes = b""

    @property
    def text(self) -> str:
        return "\n".join(
            part.get("content") or "" for part in (self.body, *walk(self.body)) if "content" in part
        )

    def ids(self, *actions: str) -> list[str]:
        offered = [part.get("custom_id", "") for part in walk(self.body)]
        offered += [option["value"] for part in walk(self.body) for option in part.get("options", ())]
        return [each for each in offered if each and each.split(":")[1] in actions]

    def payload(self, author: int = BOT_ID) -> Json:
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "guild_id": str(self.channel.guild_id),
            "author": user_payload(author),
            "content": self.body.get("content") or "",
            "components": self.body.get("components", []),
            "flags": self.body.get("flags", 0) | (EPHEMERAL if self.owner else 0),
            "timestamp": _TIME,
            "edited_timestamp": None,
            "type": 0,
            **dict.fromkeys(("tts", "mention_everyone", "pinned"), False),
            **{key: [] for key in ("mentions", "mention_roles", "attachments", "embeds")},
        }


@dataclass
class Interaction:
    id: int
    user_id: int
    channel: Channel
    # The tapped message, until the response makes another the original.
    original: Message | None
    sent_at: float = field(default_factory=monotonic)
    # The type of the first response, or None if none came in time.
    answer: asyncio.Future[int | None] = field(default_factory=asyncio.Future)

    def payload(self, kind: int, data: Json) -> Json:
        member = {
            "user": user_payload(self.user_id),
            "roles": [],
            "joined_at": _TIME,
            "flags": 0,
            "permissions": "0",
        }
        return {
            "id": str(self.id),
            "application_id": str(BOT_ID),
            "type": kind,
            "token": f"token-{self.id}",
            "version": 1,
            "data": data,
            "guild_id": str(self.channel.guild_id),
            "channel": self.channel.payload(),
            "member": member,
            "locale": "en-US",
            "guild_locale": "en-US",
            "app_permissions": _PERMISSIONS,
            "attachment_size_limit": 10_000_000,
        } | ({"message": self.original.payload()} if self.original else {})


def user_payload(user_id: int) -> Json:
    name = f"player{user_id % 100_000}"
    return {
        "id": str(user_id),
        "username": name,
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


def walk(parent: Json) -> Iterator[Json]:
    for part in parent.get("components") or ():
        yield part
        yield from walk(part)


def check_limits(body: Json, has_file: bool) -> None:
    parts = list(walk(body))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    pictures = [item for part in parts for item in part.get("items", ())]
    broken = {
        "content beside components": bool(parts and (body.get("content") or body.get("embeds"))),
        "over 40 components": len(parts) > 40,
        "over 4,000 characters": sum(len(part.get("content", "")) for part in parts) > 4000,
        "over 5 buttons in a row": any(part["type"] == 1 and len(part["components"]) > 5 for part in parts),
        "over 25 options": any(len(part.get("options", ())) > 25 for part in parts),
        "a label over 80": any(len(part.get("label", "")) > 80 for part in parts),
        "an id over 100, or twice": any(len(each) > 100 for each in ids) or len(set(ids)) < len(ids),
        "alt text over 1,024": any(len(item.get("description", "")) > 1024 for item in pictures),
        "a picture without its file": bool(pictures) and not has_file,
    }
    for problem in filter(broken.__getitem__, broken):
        raise Refused(400, 50035, problem)
