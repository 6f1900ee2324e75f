"""What servers and players have chosen. Every tap needs it, so it is also kept in memory."""

import asyncio
import json
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from data.calendars import Calendar
from data.connection import Connection, Database, to_json
from data.marks import mark_of

log = logging.getLogger(__name__)

DEFAULT_TIMER = 60
SERVER_ROWS = "SELECT guild_id, season, CAST(settings AS BLOB) FROM servers"
PLAYER_ROWS = "SELECT user_id, CAST(choices AS BLOB) FROM preferences"


@dataclass(frozen=True)
class ServerSettings:
    season: int = 1
    # None follows a Community server's language, and elsewhere that of whoever opens a table.
    language: str | None = None
    timer: int = DEFAULT_TIMER
    # Empty allows every channel.
    channels: tuple[int, ...] = ()
    own_thread: bool = False
    # By game: the options that every new table of it gets.
    house: dict[str, dict[str, Any]] = field(default_factory=dict)
    zones: tuple[tuple[float, str], ...] = ()
    # Its members can open and run tournaments, as moderators can.
    organiser_role: int | None = None
    # Nobody else may open one.
    is_opening_reserved: bool = False
    club_channel: int | None = None
    champion_role: int | None = None
    # The role to hand out when that is switched on again.
    last_champion_role: int | None = None
    # It follows the table of a series, and not each evening.
    champion_of_series: bool = False
    # Who last set the club up. They are told when something stops working.
    admin_id: int | None = None
    # The language of their server then, or else their own.
    locale: str = ""
    # Those that have not been mended yet.
    troubles: tuple[str, ...] = ()

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.zones)


class Avoided(NamedTuple):
    """Somebody whom a player avoids. Once they are forgotten, only the mark is left."""

    mark: int
    user_id: int | None
    name: str


@dataclass(frozen=True)
class Preferences:
    dm_hands: bool = False
    nudges: bool = True
    invitations: bool = True
    pictures: bool = True
    automatic: bool = True
    # By UTC.
    quiet_hours: tuple[int, ...] = ()
    avoided: tuple[Avoided, ...] = ()

    @property
    def wants_pings(self) -> bool:
        return self.nudges or self.invitations

    def is_quiet_at(self, time: float) -> bool:
        return time // 3600 % 24 in self.quiet_hours

    def avoids(self, other_id: int | None, own_id: int | None) -> bool:
        return bool(other_id) and any(each.mark == mark_of(other_id or 0, own_id) for each in self.avoided)


_NEW_SERVER = ServerSettings()
_NEW_PLAYER = Preferences()


def read_server(season: int, document: bytes) -> ServerSettings | None:
    try:
        fields = json.loads(document)
        fields["channels"], fields["troubles"] = tuple(fields["channels"]), tuple(fields.get("troubles", ()))
        if (opener_role := fields.pop("opener_role", None)) is not None:
            fields["organiser_role"], fields["is_opening_reserved"] = opener_role or None, True
        fields.pop("untold", None)
        fields["zones"] = tuple((float(since), ZoneInfo(zone).key) for since, zone in fields.get("zones", ()))
        settings = ServerSettings(season, **fields)
        is_house_whole = all(isinstance(options, dict) for options in settings.house.values())
    except (ValueError, TypeError, KeyError, AttributeError):
        return None
    is_whole = all(type(each) is int and each > 0 for each in (season, settings.timer, *settings.channels))
    return settings if is_whole and is_house_whole and isinstance(settings.language, str | None) else None


def read_preferences(document: bytes) -> Preferences | None:
    try:
        fields = json.loads(document)
        fields["quiet_hours"] = tuple(map(int, fields.get("quiet_hours", ())))
        fields["avoided"] = tuple(Avoided(*each) for each in fields.get("avoided", ()))
        return Preferences(**fields)
    except (ValueError, TypeError, AttributeError):
        return None


async def read_servers(connection: Connection, guild_ids: Sequence[int]) -> dict[int, ServerSettings]:
    """As they are stored, for work inside a transaction."""
    sql = f"{SERVER_ROWS} WHERE guild_id IN (SELECT value FROM json_each(?))"
    rows = await connection.run(sql, to_json(guild_ids))
    stored = {row[0]: read_server(row[1], row[2]) or ServerSettings(row[1]) for row in rows}
    return dict.fromkeys(guild_ids, _NEW_SERVER) | stored


class SettingsStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._servers: dict[int, ServerSettings] = {}
        self._players: dict[int | None, Preferences] = {}
        self._changing = asyncio.Lock()
        self.on_change: Callable[[int], None] = lambda guild_id: None

    async def load(self) -> None:
        """A row that cannot be read is set aside: the defaults hold until it is next changed."""
        for guild_id, season, document in await self._database.read(SERVER_ROWS):
            if not (settings := read_server(season, document)):
                log.warning("server %d: its settings cannot be read, and are set aside", guild_id)
            self._servers[guild_id] = settings or ServerSettings(season if type(season) is int else 1)
        for user_id, document in await self._database.read(PLAYER_ROWS):
            if not (preferences := read_preferences(document)):
                log.warning("One player's preferences cannot be read, and are set aside")
            self._players[user_id] = preferences or _NEW_PLAYER

    def server(self, guild_id: int) -> ServerSettings:
        return self._servers.get(guild_id, _NEW_SERVER)

    def servers(self) -> dict[int, ServerSettings]:
        """The servers that have changed any setting."""
        return dict(self._servers)

    def player(self, user_id: int | None) -> Preferences:
        return self._players.get(user_id, _NEW_PLAYER)

    async def change_server(self, guild_id: int, **changes: Any) -> None:
        await self.update_server(guild_id, lambda settings: replace(settings, **changes))

    async def update_server(self, guild_id: int, update: Callable[[ServerSettings], ServerSettings]) -> None:
        """For a change that depends on the settings as they are."""
        async with self._changing:
            settings = update(self.server(guild_id))
            fields = dict(vars(settings))
            season = fields.pop("season")
            sql = "REPLACE INTO servers VALUES (?, ?, ?)"
            await self._database.write(sql, guild_id, season, to_json(fields))
            self._servers[guild_id] = settings
        self.on_change(guild_id)

    async def change_player(self, user_id: int, **changes: Any) -> None:
        async with self._changing:
            preferences = replace(self.player(user_id), **changes)
            sql = "REPLACE INTO preferences VALUES (?, ?)"
            await self._database.write(sql, user_id, to_json(vars(preferences)))
            self._players[user_id] = preferences

    async def forget_server(self, guild_id: int) -> None:
        async with self._changing:
            await self._database.write("DELETE FROM servers WHERE guild_id = ?", guild_id)
            self._servers.pop(guild_id, None)

    async def forget_player(self, user_id: int) -> None:
        for guild_id, settings in self.servers().items():
            if settings.admin_id == user_id:
                await self.change_server(guild_id, admin_id=None)
        for other_id in [each for each, theirs in self._players.items() if theirs.avoids(user_id, each)]:
            nameless = (
                Avoided(each.mark, None, "") if each.user_id == user_id else each
                for each in self.player(other_id).avoided
            )
            await self.change_player(other_id or 0, avoided=tuple(nameless))
        async with self._changing:
            await self._database.write("DELETE FROM preferences WHERE user_id = ?", user_id)
            self._players.pop(user_id, None)
