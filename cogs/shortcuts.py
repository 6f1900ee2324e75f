"""Shortcuts past discord.py's objects, for the requests and events that are nearly all of the traffic.

All use of the library's private parts is here, and is why requirements.txt holds it to one minor version.
Its own code still sends each request, waits out rate limits, tries again and raises.
"""

import secrets
from typing import Any, NamedTuple

import aiohttp
import discord
import orjson
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from cogs.screens import Screen

_COMPONENTS_V2 = discord.MessageFlags(components_v2=True).value
_EPHEMERAL = discord.MessageFlags(ephemeral=True).value
_NO_PINGS = discord.AllowedMentions.none().to_dict()
_UPDATE = discord.InteractionResponseType.message_update.value

_BOUNDARY = secrets.token_hex(16)
_FORM_HEADER = {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}


class Webhook:
    """What an interaction's token may do. Thousands are kept, so it holds nothing else of the interaction."""

    __slots__ = ("_application_id", "_interaction_id", "_session", "_token")

    def __init__(self, interaction: discord.Interaction) -> None:
        self._application_id = interaction.application_id
        self._interaction_id = interaction.id
        self._token = interaction.token
        self._session = interaction._session

    async def update(self, screen: Screen, files: list[discord.File]) -> None:
        """Respond to a tap by replacing its message."""
        route = self._route(
            "POST", "/interactions/{webhook_id}/{webhook_token}/callback", self._interaction_id
        )
        await self._send(route, {"type": _UPDATE, "data": _message(screen, files)}, files)

    async def edit(self, screen: Screen, followup_id: int | None = None) -> None:
        """Replace a follow-up, or else the original response."""
        path = "/webhooks/{webhook_id}/{webhook_token}/messages/" + str(followup_id or "@original")
        route, files = self._route("PATCH", path, self._application_id), await screen.files()
        await self._send(
            route, _message(screen, files), files, **({"with_components": 1} if followup_id else {})
        )

    async def follow_up(self, screen: Screen) -> int:
        """Send a message that only the interaction's user sees. Returns its id."""
        route = self._route("POST", "/webhooks/{webhook_id}/{webhook_token}", self._application_id)
        files = await screen.files()
        sent = await self._send(route, _message(screen, files, _EPHEMERAL), files, wait=1, with_components=1)
        return int(sent["id"])

    def _route(self, method: str, path: str, owner_id: int) -> Route:
        return Route(method, path, webhook_id=owner_id, webhook_token=self._token)

    async def _send(self, route: Route, body: dict[str, Any], files: list[discord.File], **query: int) -> Any:
        adapter = async_context.get()
        if not files:
            return await adapter.request(route, self._session, payload=body, params=query)
        parts: list[dict[str, Any]] = [{"name": "payload_json", "value": orjson.dumps(body).decode()}]
        parts += [
            {"name": f"files[{at}]", "value": file.fp, "filename": file.filename, "content_type": "image/png"}
            for at, file in enumerate(files)
        ]
        return await adapter.request(route, self._session, multipart=parts, files=files, params=query)


def _message(screen: Screen, files: list[discord.File], flags: int = 0) -> dict[str, Any]:
    return {
        "components": screen.components,
        "flags": _COMPONENTS_V2 | flags,
        "allowed_mentions": _NO_PINGS,
        "attachments": [file.to_dict(at) for at, file in enumerate(files)],
    }


def upload_in_one_piece() -> None:
    """For this task and those that it starts. aiohttp's forms cost as much as the rest of a request."""
    async_context.set(_OnePieceAdapter())  # type: ignore[no-untyped-call]


class _OnePieceAdapter(AsyncWebhookAdapter):
    async def request(self, route: Route, session: Any, **arguments: Any) -> Any:
        if parts := arguments.pop("multipart", None):
            session = _FormSender(session, _form(parts))
        return await super().request(route, session, **arguments)


class _FormSender(NamedTuple):
    """A session that sends a ready-made form."""

    session: aiohttp.ClientSession
    form: bytes

    def request(self, method: str, url: str, *, data: None, headers: dict[str, str], **rest: Any) -> Any:
        return self.session.request(method, url, data=self.form, headers=headers | _FORM_HEADER, **rest)


def _form(parts: list[dict[str, Any]]) -> bytes:
    """File names are not escaped: the bot chooses them all."""
    pieces: list[bytes] = []
    for part in parts:
        head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{part["name"]}"'
        if "filename" in part:
            head += f'; filename="{part["filename"]}"\r\nContent-Type: {part["content_type"]}'
            value = part["value"].read()
        else:
            head += "\r\nContent-Type: text/plain; charset=utf-8"
            value = part["value"].encode()
        pieces += (f"{head}\r\n\r\n".encode(), value, b"\r\n")
    return b"".join([*pieces, f"--{_BOUNDARY}--\r\n".encode()])


def skip_unread_events(client: discord.Client) -> None:
    """Make no objects of edited messages, nor of the components of a message that was tapped."""
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def without_components(interaction: dict[str, Any]) -> None:
        if "message" in interaction:
            interaction["message"].pop("components", None)
        parse_interaction(interaction)

    parsers["INTERACTION_CREATE"] = without_components
    parsers["MESSAGE_UPDATE"] = lambda _: None
