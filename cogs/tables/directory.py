"""The way to the tables for every cog: which one a command or tap means, and what it shows."""

from collections.abc import Awaitable, Callable, Iterable, Sequence

from discord.ext import commands

from cogs.core.components import Button
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.core.services import Services
from cogs.tables.flow.live_table import Changed, LiveTable, Watcher
from cogs.tables.flow.live_tables import LiveTables
from cogs.tables.flow.seating import Person
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.messages.display import TableDisplay
from cogs.tables.messages.final import EndNoteWriter
from cogs.tables.messages.screens import TableScreens
from cogs.text import catalogue

# Given whose stats these are.
StatsLine = Callable[[Reply, int], Awaitable[str | None]]


class TableDirectory(commands.Cog, Watcher):
    def __init__(self, services: Services, games: Iterable[AnyGameUI]) -> None:
        self.services = services
        self.games = {ui.game.name: ui for ui in games}
        self.in_memory = LiveTables(services, {name: ui.game for name, ui in self.games.items()})
        self.in_memory.surroundings.watchers.append(self)
        # Where features add to the final standings, /stats, /history and /forget-me.
        self.end_notes: list[EndNoteWriter] = []
        self.stats_lines: list[StatsLine] = []
        # These tell of private games, so Share keeps them from a server.
        self.private_stats_lines: list[StatsLine] = []
        self.history_buttons: list[Callable[[Reply], Awaitable[Button | None]]] = []
        self.forgetters: list[Callable[[int], Awaitable[None]]] = []
        self._displays: dict[int, TableDisplay] = {}
        for ui in self.games.values():
            if ui.catalogues:
                catalogue.add_folder(ui.catalogues)

    async def cog_load(self) -> None:
        await self.in_memory.load(lambda live: self._screens(live).rehearse())

    async def cog_unload(self) -> None:
        self.in_memory.surroundings.computers.close()

    def game(self, name: str) -> AnyGameUI:
        if name not in self.games:
            raise Refusal("button-unknown")
        return self.games[name]

    def game_in(self, channel_id: int) -> str:
        """The game that a command means when it names none."""
        live = self.in_memory.in_channel(channel_id)
        return live.table.game if live else next(iter(self.games))

    def display_of(self, live: LiveTable) -> TableDisplay:
        return self._displays[live.table.id]

    def in_channel(self, channel_id: int) -> TableDisplay | None:
        live = self.in_memory.in_channel(channel_id)
        return self.display_of(live) if live else None

    def here(self, reply: Reply) -> TableDisplay:
        """The table that a slash command is about."""
        guild_id, display = reply.guild_id, self.in_channel(reply.channel_id)
        if display is None or display.live.table.guild_id != guild_id:
            raise Refusal("no-table", commands=", ".join(f"`/{name}`" for name in self.games))
        return _visited(display, reply)

    def own(self, reply: Reply) -> TableDisplay:
        """The user's table: the one here if they sit at it, else their private game that was played last."""
        here = self.in_memory.in_channel(reply.channel_id)
        if here is None or here.table.seat_of(reply.user_id) is None:
            tables = [live.table for live in self.played_by(reply.user_id)]
            elsewhere = [
                table
                for table in tables
                if not table.private and table.guild_id == reply.interaction.guild_id
            ]
            if private := [table for table in tables if table.private]:
                latest = max(private, key=lambda table: table.changed_at)
                if all(table.changed_at <= latest.changed_at for table in elsewhere):
                    return _visited(self._displays[latest.id], reply)
            if elsewhere:
                raise Refusal("table-elsewhere", links=" ".join(table.link for table in elsewhere[:5]))
        return self.here(reply)

    def played_by(self, user_id: int) -> list[LiveTable]:
        return [
            live
            for live in self.in_memory.by_id.values()
            if live.table.is_open and live.table.seat_of(user_id) is not None
        ]

    def tapped(self, reply: Reply, table_id: int) -> TableDisplay:
        """The table that a button names, if the tap came from its channel, or from a player outside any."""
        display = self._displays.get(table_id)
        if display is None:
            raise Refusal("table-over")
        table = display.live.table
        if table.private or reply.interaction.guild_id is None:
            if all(seat.user_id != reply.user_id for seat in table.seats):
                raise Refusal("table-over")
        elif (reply.guild_id, reply.channel_id) != (table.guild_id, table.channel_id):
            raise Refusal("table-over")
        return _visited(display, reply)

    async def can_be_played(self, live: LiveTable) -> bool:
        return live.retired or await self.display_of(live).table_message.is_reachable()

    def entered(self, live: LiveTable) -> None:
        self._displays[live.table.id] = TableDisplay(self._screens(live))

    def changed(self, live: LiveTable, changed: Changed) -> None:
        self.display_of(live).follow(changed)

    def recovered(self, live: LiveTable) -> None:
        if not live.retired:
            self.display_of(live).refresh()

    def kept_waiting(self, live: LiveTable, seats: Sequence[int]) -> None:
        for seat in seats:
            self.display_of(live).nudges.send(seat)

    def retired(self, live: LiveTable) -> None:
        del self._displays[live.table.id]

    def _screens(self, live: LiveTable) -> TableScreens:
        return TableScreens(live, self.games[live.table.game], self.end_notes)


def person_behind(reply: Reply) -> Person:
    interaction = reply.interaction
    is_moderator = interaction.guild_id is not None and interaction.permissions.manage_messages
    return Person(reply.user_id, interaction.user.display_name, reply.locale, is_moderator)


def _visited(display: TableDisplay, reply: Reply) -> TableDisplay:
    reply.about = display.live
    if display.live.table.private:
        display.screens.pictures = display.live.services.can_attach(reply)
    elif reply.interaction.guild_id is not None:
        display.table_message.note_permissions(reply.interaction)
    return display
