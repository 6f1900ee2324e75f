"""A stand-in for Discord's HTTP API: it adds latency, enforces the limits, and fails on request."""

import asyncio
import re
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import count
from random import Random
from time import monotonic
from typing import Any, Self

import orjson
from aiohttp import web

from tests.support.standin.application import Application
from tests.support.standin.gateway import Gateway
from tests.support.standin.model import (
    BOT_ID,
    EPHEMERAL,
    TOKEN,
    Channel,
    Interaction,
    Json,
    Message,
    Refused,
)
from tests.support.standin.servers import Servers

_ANSWER_SECONDS = 3
_TOKEN_SECONDS = 15 * 60
_FOLLOW_UPS_OF_A_GUEST = 5
_GLOBAL_A_SECOND = 50
# So many requests to one channel's route, or with one token, in so many seconds.
_BUCKET_SIZE, _ROUTE_SECONDS, _TOKEN_BUCKET_SECONDS = 5, 5, 2
_NONCE_SECONDS, _NONCE_LENGTH = 180, 25
_OPTION_TYPES = {str: 3, int: 4, bool: 5}
MAKING_A_THREAD = r"POST /channels/\d+/(messages/\d+/)?threads"
NEW_MESSAGE, THINKING, ACKNOWLEDGED, UPDATED = 4, 5, 6, 7


@dataclass
class Fault:
    """For requests whose "METHOD /path" matches: wait for `gate`, and fail if there is a status."""

    pattern: str
    status: int = 0
    times: int = 1
    code: int = 0
    retry_after: float = 0.2
    is_global: bool = False
    gate: asyncio.Event | None = None
    # The request takes effect at once, and only its response waits for this.
    response_gate: asyncio.Event | None = None


class StandIn:
    def __init__(self, channels: int, latency: tuple[float, float] = (0.02, 0.06)) -> None:
        self._ids = count(BOT_ID + 1)
        guilds = [next(self._ids) for _ in range(channels // 10 + 1)]
        self.channels = [Channel(next(self._ids), guilds[at // 10]) for at in range(channels)]
        self.gateway = Gateway(self.channels)
        self.threads = self.gateway.threads
        self.faults: list[Fault] = []
        # So many new threads in one channel, in so many seconds.
        self.thread_window: tuple[int, float] = (50, 300)
        self.messages: dict[int, dict[int, Message]] = defaultdict(dict)
        self.on_change: Callable[[Message], None] = lambda message: None
        # Gets a request's line and body before it takes effect, and with True after. It may refuse.
        self.around_a_request: Callable[[str, Any, bool], Awaitable[None]] | None = None
        # Requests that worked, by kind; refusals, by cause; and seconds to each first response.
        self.requests: Counter[str] = Counter()
        self.refusals: Counter[str] = Counter()
        self.waits: list[float] = []
        self.bytes_received = 0
        self._latency = latency
        self._rng = Random(0)
        self._by_id = {channel.id: channel for channel in self.channels}
        self._interactions: dict[int, Interaction] = {}
        self.application = Application(self.channels)
        self.servers = Servers(self.new_id)
        self._recent: deque[float] = deque()
        self._buckets: dict[str, tuple[float, int]] = {}
        self._nonces: dict[str, tuple[float, Message]] = {}

    async def __aenter__(self) -> Self:
        self._runner = web.ServerRunner(web.Server(self._serve, access_log=None), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port: int = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def new_id(self) -> int:
        return next(self._ids)

    async def add_server(self, channel: Channel) -> None:
        """A server with this one channel comes online."""
        self.channels.append(channel)
        self._by_id[channel.id] = channel
        await self.gateway.make_available(channel.guild_id)

    def foreign_channel(self, in_a_server: bool = False) -> Channel:
        """A group DM, or a channel of a server where only a player has the app."""
        channel = Channel(self.new_id(), self.new_id() * in_a_server, is_foreign=True)
        self._by_id[channel.id] = channel
        return channel

    def expire_tokens(self) -> None:
        for interaction in self._interactions.values():
            interaction.sent_at -= _TOKEN_SECONDS

    async def command(self, user_id: int, channel: Channel, name: str, **options: int | str) -> Interaction:
        typed: list[Json] = [
            {"name": key, "type": _OPTION_TYPES[type(value)], "value": value}
            for key, value in options.items()
        ]
        name, _, subcommand = name.partition(" ")
        if subcommand:
            typed = [{"name": subcommand, "type": 1, "options": typed}]
        data = {"id": "1", "name": name, "type": 1, "options": typed}
        return await self._deliver(Interaction(self.new_id(), user_id, channel, None), 2, data)

    async def tap(self, user_id: int, message: Message, button_id: str) -> Interaction:
        data = {"custom_id": button_id, "component_type": 2}
        return await self._deliver(Interaction(self.new_id(), user_id, message.channel, message), 3, data)

    async def chat(self, user_id: int, channel: Channel) -> None:
        await self.gateway.dispatch("MESSAGE_CREATE", Message(self.new_id(), channel, None).payload(user_id))

    async def delete(self, message: Message) -> None:
        del self.messages[message.channel.id][message.id]
        await self.gateway.dispatch("MESSAGE_DELETE", message.payload())

    async def _deliver(self, interaction: Interaction, kind: int, data: Json) -> Interaction:
        """Returns once the bot has responded, or three seconds have passed."""
        self._interactions[interaction.id] = interaction
        await self.gateway.dispatch("INTERACTION_CREATE", interaction.payload(kind, data))
        await asyncio.wait([interaction.answer], timeout=_ANSWER_SECONDS)
        if not interaction.answer.done():
            interaction.answer.set_result(None)
            self.refusals["unanswered"] += 1
        return interaction

    async def _serve(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path.startswith("/gateway"):
            return await self.gateway.serve(request)
        line = f"{request.method} {request.path.removeprefix('/api')}"
        headers = {"Content-Type": "application/json", "Via": "stand-in"}
        try:
            raw = await request.read()
            self.bytes_received += len(raw)
            body, file = _parsed(raw, request.headers.get("Content-Type", ""))
            await asyncio.sleep(self._rng.uniform(*self._latency) / 2)
            fault = await self._fail_on_purpose(line)
            if token := re.match(r"\w+ /webhooks/\d+/([^/]+)", line):
                self._fill_bucket(token[1], "webhook", _BUCKET_SIZE, _TOKEN_BUCKET_SECONDS, headers)
            elif not line.startswith("POST /interactions/"):
                self._charge(line, request.headers.get("Authorization"), headers)
            if self.around_a_request:
                await self.around_a_request(line, body, False)
            status, result = 200, await self._route(line, body, file)
            if self.around_a_request:
                await self.around_a_request(line, body, True)
            if fault and fault.response_gate:
                await fault.response_gate.wait()
        except Refused as refusal:
            self.refusals[f"{refusal.status} {refusal.code} {refusal}"] += 1
            retry = {
                "retry_after": float(headers.get("X-RateLimit-Reset-After", refusal.retry_after)),
                "global": str(refusal) == "global",
            }
            status, result = refusal.status, {"code": refusal.code, "message": str(refusal), **retry}
        except ConnectionError:
            return web.Response(status=400)
        await asyncio.sleep(self._rng.uniform(*self._latency) / 2)
        return web.Response(body=orjson.dumps(result), status=status, headers=headers)

    async def _fail_on_purpose(self, line: str) -> Fault | None:
        fault = next((fault for fault in self.faults if fault.times and re.match(fault.pattern, line)), None)
        if fault:
            fault.times -= 1
            if fault.gate:
                await fault.gate.wait()
            if fault.status:
                cause = "global" if fault.is_global else "on purpose"
                raise Refused(fault.status, fault.code, cause, fault.retry_after)
        return fault

    def _charge(self, line: str, authorization: str | None, headers: dict[str, str]) -> None:
        if authorization != f"Bot {TOKEN}":
            raise Refused(401, 0, "bad token")
        now = monotonic()
        while self._recent and self._recent[0] < now - 1:
            self._recent.popleft()
        if len(self._recent) >= _GLOBAL_A_SECOND:
            raise Refused(429, 0, "global")
        self._recent.append(now)
        route = re.match(r"(\w+) /channels/\d+", line)
        if route and re.match(MAKING_A_THREAD, line):
            self._fill_bucket(f"{route[0]}/threads", "threads", *self.thread_window, headers)
        elif route:
            self._fill_bucket(route[0], route[1], _BUCKET_SIZE, _ROUTE_SECONDS, headers)

    def _fill_bucket(self, key: str, kind: str, size: int, seconds: float, headers: dict[str, str]) -> None:
        now = monotonic()
        resets, used = self._buckets.get(key, (0, 0))
        resets, used = self._buckets[key] = (resets, used + 1) if now < resets else (now + seconds, 1)
        limits = {
            "Bucket": kind,
            "Limit": size,
            "Remaining": max(0, size - used),
            "Reset-After": resets - now,
        }
        headers |= {f"X-RateLimit-{name}": str(value) for name, value in limits.items()}
        if used > size:
            raise Refused(429, 0, "route")

    async def _route(self, line: str, body: Any, file: bytes) -> Any:
        method, path = line.split(" /")
        match method, *path.split("/"):
            case _, "channels", channel_id, *_ if (
                channel := self._by_id.get(int(channel_id))
            ) and channel.is_foreign:
                raise Refused(403, 50001)
            case "POST", "interactions", interaction_id, _, "callback":
                return await self._respond(self._interactions[int(interaction_id)], body, file)
            case "POST", "webhooks", _, token:
                interaction = self._holder_of(token)
                if interaction.channel.is_foreign and len(interaction.follow_ups) >= _FOLLOW_UPS_OF_A_GUEST:
                    raise Refused(400, 40094)
                self.requests["followup"] += 1
                interaction.follow_ups.append(
                    await self._post(interaction.channel, interaction.user_id, body, file)
                )
                return interaction.follow_ups[-1].payload()
            case "PATCH", "webhooks", _, token, "messages", message_id:
                interaction = self._holder_of(token)
                wanted = (
                    interaction.original.id
                    if interaction.original and not message_id.isdigit()
                    else message_id
                )
                message = self._message(interaction.channel.id, wanted)
                if all(each is not message for each in (interaction.original, *interaction.follow_ups)):
                    raise Refused(404, 10008, "another token's message")
                self.requests["hand edit" if message.owner else "table edit by token"] += 1
                return (await self._edit(message, body, file)).payload()
            case "POST", "channels", channel_id, "messages":
                return (await self._post_once(self._by_id[int(channel_id)], body, file)).payload()
            case "PATCH", "channels", channel_id, "messages", message_id:
                if (thread := self.threads.get(int(channel_id))) and thread.archived:
                    raise Refused(400, 50083)
                self.requests["table edit"] += 1
                return (await self._edit(self._message(int(channel_id), message_id), body, file)).payload()
            case "DELETE", "channels", channel_id, "messages", message_id:
                self.requests["delete"] += 1
                del self.messages[int(channel_id)][self._message(int(channel_id), message_id).id]
                return {}
            case "GET", "channels", thread_id, "thread-members", user_id:
                if not any(f"<@{user_id}>" in each.text for each in self.messages[int(thread_id)].values()):
                    raise Refused(404, 10007)
                joined = {"join_timestamp": "2026-01-01T00:00:00+00:00", "flags": 0}
                return {"id": thread_id, "user_id": user_id, **joined}
            case "GET", "channels", channel_id if int(channel_id) in self._by_id:
                return self._by_id[int(channel_id)].payload()
            case "POST", "channels", channel_id, *_, "threads":
                return (await self._make_thread(self._by_id[int(channel_id)], body)).payload()
            case "PATCH", "channels", channel_id:
                return (await self._edit_thread(int(channel_id), body)).payload()
            case "DELETE", "channels", channel_id:
                return self.threads.pop(int(channel_id)).payload()
            case _, "applications" | "users" | "oauth2", *_:
                self.requests["sync"] += method == "PUT"
                return self.application.route(method, path, body)
            case _, "guilds", *_:
                return self.servers.route(method, path, body)
            case "GET", "gateway", "bot":
                return {"url": self.gateway.url, "shards": 1, "session_start_limit": {}}
        raise Refused(404, 0, line)

    async def _respond(self, interaction: Interaction, body: Json, file: bytes) -> Json:
        if interaction.answer.done():
            raise Refused(404, 10062) if interaction.answer.result() is None else Refused(400, 40060)
        kind, data = body["type"], body.get("data", {})
        if kind in (NEW_MESSAGE, THINKING):
            interaction.original = await self._post(interaction.channel, interaction.user_id, data, file)
        elif kind == UPDATED and interaction.original:
            await self._edit(self._message(interaction.channel.id, interaction.original.id), data, file)
        self.requests["response"] += 1
        self.waits.append(monotonic() - interaction.sent_at)
        if not interaction.answer.done():
            interaction.answer.set_result(kind)
        assert interaction.original
        about = {"id": str(interaction.id), "type": 3, "response_message_id": str(interaction.original.id)}
        shown = {"message": interaction.original.payload()} if kind in (NEW_MESSAGE, UPDATED) else {}
        return {"interaction": about, "resource": {"type": kind, **shown}}

    async def _make_thread(self, parent: Channel, body: Json) -> Channel:
        self.requests["thread"] += 1
        keep_minutes = body.get("auto_archive_duration", 1440)
        thread = Channel(self.new_id(), parent.guild_id, parent.id, body["name"], keep_minutes)
        self.threads[thread.id] = self._by_id[thread.id] = thread
        await self.gateway.dispatch("THREAD_CREATE", thread.payload() | {"newly_created": True})
        return thread

    async def _edit_thread(self, thread_id: int, body: Json) -> Channel:
        if (thread := self.threads.get(thread_id)) is None:
            raise Refused(404, 10003)
        if thread.archived and body.get("archived") is not False:
            raise Refused(400, 50083)
        self.requests["thread edit"] += 1
        await self._set_archived(thread, body.get("archived", False))
        return thread

    async def _set_archived(self, thread: Channel, archived: bool) -> None:
        if thread.archived != archived:
            thread.archived = archived
            await self.gateway.dispatch("THREAD_UPDATE", thread.payload())

    def _holder_of(self, token: str) -> Interaction:
        interaction = self._interactions[int(token.removeprefix("token-"))]
        if not interaction.answer.done() or interaction.answer.result() is None:
            raise Refused(404, 10015)
        if monotonic() - interaction.sent_at > _TOKEN_SECONDS:
            raise Refused(401, 50027)
        return interaction

    def _message(self, channel_id: int, message_id: int | str) -> Message:
        if (message := self.messages[channel_id].get(int(message_id))) is None:
            raise Refused(404, 10008)
        return message

    async def _post_once(self, channel: Channel, body: Json, file: bytes) -> Message:
        """A nonce belongs to the author, whatever the channel. If its message was deleted, that is a 404."""
        nonce = str(body.get("nonce", ""))
        if len(nonce) > _NONCE_LENGTH:
            raise Refused(400, 50035, "a nonce over 25")
        forgotten_at, earlier = self._nonces.get(nonce, (0, None))
        if earlier and body.get("enforce_nonce") and monotonic() < forgotten_at:
            self.requests["repeated post"] += 1
            return self._message(earlier.channel.id, earlier.id)
        self.requests["post"] += 1
        message = await self._post(channel, None, body, file)
        if nonce:
            self._nonces[nonce] = (monotonic() + _NONCE_SECONDS, message)
        return message

    async def _post(self, channel: Channel, user_id: int | None, body: Json, file: bytes) -> Message:
        is_ephemeral = body.get("flags", 0) & EPHEMERAL or not channel.allows_external_apps
        message = Message(self.new_id(), channel, user_id if is_ephemeral else None)
        if message.owner is None:
            await self._set_archived(channel, False)
        return await self._edit(message, body, file, "MESSAGE_CREATE")

    async def _edit(
        self, message: Message, body: Json, file: bytes, event: str = "MESSAGE_UPDATE"
    ) -> Message:
        message.show(body, file, self._rng.getrandbits(60))
        self.messages[message.channel.id][message.id] = message
        self.on_change(message)
        if message.owner is None and not message.channel.is_foreign:
            await self.gateway.dispatch(event, message.payload())
        return message


def _parsed(raw: bytes, content_type: str) -> tuple[Any, bytes]:
    """The JSON and the file. Split by hand: aiohttp's reader is slow enough to skew the figures."""
    if not content_type.startswith("multipart"):
        return orjson.loads(raw or b"{}"), b""
    boundary = b"\r\n" + raw[: raw.index(b"\r\n")]
    between = raw.index(boundary)
    payload, file = raw.index(b"\r\n\r\n") + 4, raw.index(b"\r\n\r\n", between) + 4
    return orjson.loads(raw[payload:between]), raw[file : raw.rindex(boundary)]
