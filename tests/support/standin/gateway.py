"""The stand-in's gateway: one shard that can be identified, dropped and resumed."""

import asyncio
from collections import deque
from contextlib import suppress

import orjson
from aiohttp import web

from tests.support.standin.model import BOT_ID, Channel, Json, membership_payload, user_payload

_HEARTBEAT, _IDENTIFY, _RESUME, _RECONNECT, _HELLO, _ACK = 1, 2, 6, 7, 10, 11


class Gateway:
    def __init__(self, channels: list[Channel]) -> None:
        self.url = ""
        self.connected = asyncio.Event()
        self.resumes = 0
        self.joined_lately: set[int] = set()
        # The socket stays open, and nothing gets through.
        self.is_dead = False
        self.threads: dict[int, Channel] = {}
        self._newest: web.WebSocketResponse | None = None
        self._channels = channels
        # Sessions without a shard, which only listen.
        self._listeners: set[web.WebSocketResponse] = set()
        self.sends_echoes = True
        self._socket: web.WebSocketResponse | None = None
        self._sent: deque[tuple[int, str]] = deque(maxlen=1000)
        self._sequence = 0

    async def dispatch(self, event: str, data: Json) -> None:
        """An event that a dropped session misses is sent again when it resumes."""
        self._sequence += 1
        frame = orjson.dumps({"op": 0, "t": event, "s": self._sequence, "d": data}).decode()
        self._sent.append((self._sequence, frame))
        is_lost = self.is_dead or (event == "MESSAGE_UPDATE" and not self.sends_echoes)
        for socket in () if is_lost else [self._socket, *self._listeners]:
            with suppress(ConnectionError):
                if socket is not None:
                    await socket.send_str(frame)

    async def ask_to_reconnect(self) -> None:
        # The newest may be one whose login went unanswered.
        socket, self._socket = self._newest, None
        self.connected.clear()
        if socket is not None and not socket.closed:
            await socket.send_json({"op": _RECONNECT})

    async def serve(self, request: web.BaseRequest) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        self._newest = socket
        with suppress(ConnectionError):
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._receive(socket, frame.json())
        self._listeners.discard(socket)
        if self._socket is socket:
            self._socket = None
            self.connected.clear()
        return socket

    async def _receive(self, socket: web.WebSocketResponse, frame: Json) -> None:
        if self.is_dead:
            return
        if frame["op"] == _HEARTBEAT:
            # discord.py notes the time after sending, and takes a quicker answer for a very late one.
            await asyncio.sleep(0.05)
            await socket.send_json({"op": _ACK})
        elif frame["op"] == _IDENTIFY and "shard" not in frame["d"]:
            self._listeners.add(socket)
            await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": self._ready([])})
        elif frame["op"] == _IDENTIFY:
            self._socket = socket
            await self._introduce()
            self.connected.set()
        elif frame["op"] == _RESUME:
            for _, missed in [sent for sent in self._sent if sent[0] > frame["d"]["seq"]]:
                await socket.send_str(missed)
            self._socket = socket
            self.resumes += 1
            await self.dispatch("RESUMED", {})
            self.connected.set()

    def _ready(self, guilds: list[int]) -> Json:
        return {
            "user": user_payload(BOT_ID),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
            "session_id": "session",
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "application": {"id": str(BOT_ID), "flags": 0},
        }

    async def _introduce(self) -> None:
        guilds = [*dict.fromkeys(channel.guild_id for channel in self._channels)]
        await self.dispatch("READY", self._ready(guilds))
        for guild_id in guilds:
            await self.make_available(guild_id)

    async def make_available(self, guild_id: int) -> None:
        channels = [channel.payload() for channel in self._channels if channel.guild_id == guild_id]
        threads = [
            each.payload()
            for each in self.threads.values()
            if each.guild_id == guild_id and not each.archived
        ]
        await self.dispatch(
            "GUILD_CREATE",
            {
                "id": str(guild_id),
                "name": "server",
                "channels": channels,
                "threads": threads,
                "system_channel_id": channels[0]["id"] if guild_id in self.joined_lately else None,
                "unavailable": False,
                **membership_payload(guild_id, guild_id in self.joined_lately),
            },
        )
