"""What the stand-in keeps: messages and interactions, their payloads, and Discord's limits on a message."""

import asyncio
import base64
from collections import defaultdict
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

import discord

from cogs.core.invite import PERMISSIONS

Json = dict[str, Any]

BOT_ID = 100_000_000_000_000_001
TOKEN = f"{base64.urlsafe_b64encode(str(BOT_ID).encode()).decode().rstrip('=')}.standin.not-a-real-token"
EPHEMERAL = 64
_ROW, _BUTTON, _MENU, _TEXT, _GALLERY = 1, 2, 3, 10, 12
_PICTURE_FILE = "picture.png"
_TIME = "2026-01-01T00:00:00+00:00"
_COMPONENTS_V2 = 1 << 15
# Those of the invite link, and Manage Roles, which a club grants for its champion role.
_PERMISSIONS = str(PERMISSIONS.value | discord.Permissions(manage_roles=True).value)
_OF_A_GUEST = str(discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True).value)
_OF_EVERYONE = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, use_application_commands=True
)


class Refused(Exception):
    def __init__(self, status: int, code: int, message: str = "refused", retry_after: float = 0.2) -> None:
        super().__init__(message)
        self.status, self.code, self.retry_after = status, code, retry_after


@dataclass(eq=False)
class Channel:
    id: int
    guild_id: int
    # Set for a thread.
    parent_id: int | None = None
    name: str = "table"
    keep_minutes: int = 1440
    archived: bool = False
    # The bot is no member: it is a group DM, whose `guild_id` is 0, or only a player has the app.
    is_foreign: bool = False
    allows_external_apps: bool = True

    def payload(self) -> Json:
        if not self.guild_id:
            return {"id": str(self.id), "type": 3, "name": self.name, "owner_id": "1", "recipients": []}
        channel = {
            "id": str(self.id),
            "type": 0,
            "name": self.name,
            "position": 0,
            "guild_id": str(self.guild_id),
        }
        if self.parent_id is None:
            return channel
        metadata = {
            "archived": self.archived,
            "auto_archive_duration": self.keep_minutes,
            "archive_timestamp": _TIME,
        }
        owners = {"parent_id": str(self.parent_id), "owner_id": str(BOT_ID)}
        return (
            channel
            | owners
            | {"type": 11, "message_count": 0, "member_count": 1, "thread_metadata": metadata}
        )


@dataclass
class Message:
    id: int
    channel: Channel
    # Set for an ephemeral message.
    owner: int | None
    body: Json = field(default_factory=dict)
    picture: bytes = b""
    attachment_id: int | None = None
    text: str = ""
    # The ids of its buttons and menu options, by their action.
    _offered: dict[str, list[str]] = field(default_factory=dict)

    def show(self, body: Json, upload: bytes, upload_id: int) -> None:
        """Read once for each edit: players look at a message far more often than it changes."""
        parts = _parts(body)
        # An edit keeps a file only if it lists it, and a gallery finds it only if that is by name too.
        listed = {(int(each["id"]), each.get("filename")) for each in body.get("attachments", ())}
        keeps = not upload and (self.attachment_id, _PICTURE_FILE) in listed
        _check_limits(body, parts, keeps or bool(upload))
        if not keeps:
            self.picture, self.attachment_id = upload, upload_id if upload else None
        for item in (item for part in parts for item in part.get("items", ())):
            url = f"https://cdn.invalid/attachments/{self.channel.id}/{self.attachment_id}/{_PICTURE_FILE}"
            item["media"] = {"url": url, "attachment_id": str(self.attachment_id)}
        self.body, self._offered = body, {}
        self.text = "\n".join(part["content"] or "" for part in (body, *parts) if "content" in part)
        offered = [part["custom_id"] for part in parts if "custom_id" in part]
        offered += [option["value"] for part in parts if "options" in part for option in part["options"]]
        for each in offered:
            self._offered.setdefault(each.split(":")[1], []).append(each)

    def ids(self, action: str) -> list[str]:
        return self._offered.get(action, [])

    def payload(self, author: int = BOT_ID) -> Json:
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            **({"guild_id": str(self.channel.guild_id)} if self.channel.guild_id else {}),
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
    follow_ups: list[Message] = field(default_factory=list)

    def payload(self, kind: int, data: Json) -> Json:
        is_foreign = self.channel.is_foreign
        allowed = discord.Permissions(_OF_EVERYONE.value, use_external_apps=True)
        place = {
            "guild_id": str(self.channel.guild_id),
            "member": member_payload(self.user_id, []) | {"permissions": str(allowed.value)},
            "guild_locale": "en-US",
            "context": 0,
        }
        return {
            "id": str(self.id),
            "application_id": str(BOT_ID),
            "type": kind,
            "token": f"token-{self.id}",
            "version": 1,
            "data": data,
            **(place if self.channel.guild_id else {"user": user_payload(self.user_id), "context": 2}),
            "channel": self.channel.payload(),
            "locale": "en-US",
            "authorizing_integration_owners": {"1": "1"} if is_foreign else {"0": str(self.channel.guild_id)},
            "app_permissions": _OF_A_GUEST if is_foreign else _PERMISSIONS,
            "attachment_size_limit": 10_000_000,
        } | ({"message": self.original.payload()} if self.original else {})


def champion_role(guild_id: int) -> int:
    return guild_id + 10**15


def membership_payload(guild_id: int, is_new: bool = False) -> Json:
    """The part of a server that says what the bot may do there."""
    own_role = guild_id + 2 * 10**15
    roles = [
        (guild_id, str(_OF_EVERYONE.value)),
        (champion_role(guild_id), "0"),
        (own_role, _PERMISSIONS),
    ]
    return {
        "roles": [
            {"id": str(role_id), "name": "role", "permissions": permissions, "position": at}
            for at, (role_id, permissions) in enumerate(roles)
        ],
        "members": [
            member_payload(BOT_ID, [own_role])
            | {"joined_at": discord.utils.utcnow().isoformat() if is_new else _TIME}
        ],
    }


def member_payload(user_id: int, roles: list[int]) -> Json:
    return {"user": user_payload(user_id), "roles": [*map(str, roles)], "joined_at": _TIME, "flags": 0}


def user_payload(user_id: int) -> Json:
    name = f"player{user_id % 100_000}"
    return {
        "id": str(user_id),
        "username": name,
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


def _parts(body: Json) -> list[Json]:
    parts = list(body.get("components") or ())
    for part in parts:
        parts += part.get("components", ())
    return parts


def _check_limits(body: Json, parts: list[Json], has_file: bool) -> None:
    by_type: dict[int, list[Json]] = defaultdict(list)
    for part in parts:
        by_type[part["type"]].append(part)
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    pictures = [item for gallery in by_type[_GALLERY] for item in gallery["items"]]
    broken = {
        "content beside components": bool(
            body.get("flags", 0) & _COMPONENTS_V2 and (body.get("content") or body.get("embeds"))
        ),
        "over 2,000 characters of content": len(body.get("content") or "") > 2000,
        "over 40 components": len(parts) > 40,
        "over 4,000 characters": sum(len(text["content"]) for text in by_type[_TEXT]) > 4000,
        "over 5 buttons in a row": any(len(row["components"]) > 5 for row in by_type[_ROW]),
        "over 25 options": any(len(menu["options"]) > 25 for menu in by_type[_MENU]),
        "a label over 80": any(len(button["label"]) > 80 for button in by_type[_BUTTON]),
        "an id over 100, or twice": max(map(len, ids), default=0) > 100 or len(set(ids)) < len(ids),
        "alt text over 1,024": any(len(item.get("description") or "") > 1024 for item in pictures),
        "a picture without its file": bool(pictures) and not has_file,
    }
    for problem in filter(broken.__getitem__, broken):
        raise Refused(400, 50035, problem)
