"""All tables of this process: finding them, opening them, and resuming them."""

import logging
import secrets
from collections import Counter
from collections.abc import Callable, Mapping

from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.runtime.live_document import GATEWAY
from cogs.core.services import Services
from cogs.tables.flow import clocks
from cogs.tables.flow.change import Change
from cogs.tables.flow.computers import Computers
from cogs.tables.flow.live_table import Changed, LiveTable, Surroundings, Watcher
from cogs.tables.flow.resting import RestingGames
from data.models import Table
from games.engine import AnyGame

log = logging.getLogger(__name__)

MAX_TABLES_A_SERVER = 1000
# For one host.
_MOST_AMONG_GUESTS = 10


def new_table_id() -> int:
    """Ordered by time, which keeps SQLite's inserts cheap, and not to be guessed from the last one."""
    return int(clock.now()) << 28 | secrets.randbits(28)


class LiveTables(Watcher):
    def __init__(
        self, services: Services, games: Mapping[str, AnyGame], rehearse: Callable[[LiveTable], None]
    ) -> None:
        """A stored table for which `rehearse` raises is set aside."""
        self.by_id: dict[int, LiveTable] = {}
        self._resting = RestingGames(services, self.by_id, self._read_again)
        self.surroundings = Surroundings(services, Computers(services.work), watchers=[self, self._resting])
        self._services = services
        self._games = games
        self._rehearse = rehearse
        self._by_channel: dict[int, LiveTable] = {}
        self._open_by_server: Counter[int] = Counter()

    async def load(self) -> None:
        last_connected = (await self._services.store.notes.heartbeat()).connected_at
        resting = await self._resting.find(last_connected)
        for table_id, document in await self._services.store.tables.documents(besides=resting):
            if live := await self._restore(table_id, document):
                live.hold(GATEWAY, last_connected)
        log.info("%d tables to resume, and %d idle private games", len(self.by_id), len(resting))

    def count_open(self) -> int:
        return sum(live.table.is_open for live in self.by_id.values()) + self._resting.count()

    def in_channel(self, channel_id: int) -> LiveTable | None:
        return self._by_channel.get(channel_id)

    def of_player(self, user_id: int) -> list[LiveTable]:
        return [live for live in self.by_id.values() if live.table.mentions(user_id)]

    def played_by(self, user_id: int) -> list[LiveTable]:
        return [
            live
            for live in self.by_id.values()
            if live.table.is_open and live.table.seat_of(user_id) is not None
        ]

    def of_server(self, guild_id: int) -> list[LiveTable]:
        return [live for live in self.by_id.values() if live.table.guild_id == guild_id]

    def check_load(self) -> None:
        """Refuses a new table while the bot is overloaded.

        A running tournament gets its tables regardless.
        """
        if self._services.tasks.pressure.is_overloaded:
            raise Refusal("overloaded")

    def check_space(self, table: Table, replaces_one: bool = False) -> None:
        """With `replaces_one`, a table in its channel does not count, since it could only take its place."""
        holder = self.in_channel(table.channel_id) if replaces_one else None
        if not table.guild_id:
            hosted = (live for live in self._by_channel.values() if live.table.host_id == table.host_id)
            if sum(not live.guild_id and live is not holder for live in hosted) >= _MOST_AMONG_GUESTS:
                raise Refusal("too-many-guest-tables", limit=_MOST_AMONG_GUESTS)
        elif self._open_by_server[table.guild_id] - bool(holder) >= MAX_TABLES_A_SERVER:
            raise Refusal("too-many-tables", limit=MAX_TABLES_A_SERVER)

    async def open(self, table: Table, prepare: Callable[[Change], None]) -> LiveTable:
        """`prepare` seats people, and may start the game. Nothing is opened if it raises."""
        if table.holds_channel:
            if holder := self.in_channel(table.channel_id):
                raise Refusal("channel-busy", link=holder.table.link, terms="")
            self.check_space(table)
        live = LiveTable(self.surroundings, self._games[table.game], table)
        # The channel is claimed before the first await, so that a second lobby finds it taken.
        self._enter(live)
        try:
            async with live.change() as change:
                clocks.keep_lobby_open(change.table, change.now)
                prepare(change)
        except BaseException:
            live.leave_memory()
            raise
        log.info("%s: opened", live)
        return live

    def changed(self, live: LiveTable, changed: Changed) -> None:
        self._free_channel(live, changed.table_before.channel_id)
        self._take_channel(live)

    def retired(self, live: LiveTable) -> None:
        self._free_channel(live, live.table.channel_id)
        del self.by_id[live.table.id], self._services.documents[live]

    async def _read_again(self, table_id: int) -> None:
        document = await self._services.store.tables.document(table_id)
        if document and (live := await self._restore(table_id, document)):
            live.wake()

    async def _restore(self, table_id: int, document: bytes) -> LiveTable | None:
        try:
            table = Table.from_document(document)
            live = LiveTable(self.surroundings, self._games[table.game], table)
            table.check(live.game.seats[-1])
            self._rehearse(live)
        except Exception as error:
            log.error("table %d: set aside, its saved game cannot be read: %r", table_id, error)
            await self._services.store.tables.set_aside(table_id)
            return None
        self._enter(live)
        return live

    def _enter(self, live: LiveTable) -> None:
        self.by_id[live.table.id] = live
        self._services.documents[live] = None
        self._take_channel(live)
        for watcher in self.surroundings.watchers:
            watcher.entered(live)

    def _take_channel(self, live: LiveTable) -> None:
        if live.table.holds_channel:
            self._by_channel[live.table.channel_id] = live
            self._open_by_server[live.table.guild_id] += 1

    def _free_channel(self, live: LiveTable, channel_id: int) -> None:
        if self.in_channel(channel_id) is live:
            del self._by_channel[channel_id]
            self._open_by_server[live.table.guild_id] -= 1
