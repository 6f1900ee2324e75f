"""What servers and players have chosen. Every tap needs it, so it is also kept in memory."""

import asyncio
import json
from dataclasses import dataclass, replace
from typing import Any

from data.connection import Database, to_json

DEFAULT_TIMER = 60


@dataclass(frozen=True)
class ServerSettings:
    season: int = 1
    # None follows the server's language in Discord.
    language: str | None = None
    timer: int = DEFAULT_TIMER
    # Empty allows every channel.
    channels: tuple[int, ...] = ()
    own_thread: bool = False


@dataclass(frozen=True)
class Preferences:
    dm_hands: bool = False
    nudges: bool = True
    pictures: bool = True
    automatic: bool = True


_NEW_SERVER = ServerSettings()
_NEW_PLAYER = Preferences()


class SettingsStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._servers: dict[int, ServerSettings] = {}
        self._players: dict[int | None, Preferences] = {}
        self._changing = asyncio.Lock()

    async def load(self) -> None:
        for guild_id, season, document in await self._database.read(
            "SELECT guild_id, season, settings FROM servers"
        ):
            fields = json.loads(document)
            self._servers[guild_id] = ServerSettings(
                season, **{**fields, "channels": tuple(fields["channels"])}
            )
        for user_id, document in await self._database.read("SELECT user_id, choices FROM preferences"):
            self._players[user_id] = Preferences(**json.loads(document))

    def server(self, guild_id: int) -> ServerSettings:
        return self._servers.get(guild_id, _NEW_SERVER)

    def player(self, user_id: int | None) -> Preferences:
        return self._players.get(user_id, _NEW_PLAYER)

    async def change_server(self, guild_id: int, **changes: Any) -> None:
        async with self._changing:
            settings = replace(self.server(guild_id), **changes)
            fields = dict(vars(settings))
            season = fields.pop("season")
            await self._database.write(
                "REPLACE INTO servers VALUES (?, ?, ?)", guild_id, season, to_json(fields)
            )
            self._servers[guild_id] = settings

    async def change_player(self, user_id: int, **changes: Any) -> None:
        async with self._changing:
            preferences = replace(self.player(user_id), **changes)
            await self._database.write(
                "REPLACE INTO preferences VALUES (?, ?)", user_id, to_json(vars(preferences))
            )
            self._players[user_id] = preferences

    async def forget_player(self, user_id: int) -> None:
        async with self._changing:
            await self._database.write("DELETE FROM preferences WHERE user_id = ?", user_id)
            self._players.pop(user_id, None)
