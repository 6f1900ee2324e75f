"""The way to the tables for every cog: opening one, and which one a command or tap means."""

import logging
from collections.abc import Callable, Iterable

from discord.ext import commands

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.live_document import LiveDocument, load
from cogs.core.screens.controls import button_id
from cogs.core.services import Services
from cogs.graphics.lettering import known_as
from cogs.tables.flow import clocks
from cogs.tables.flow.change import Change
from cogs.tables.flow.seating import Person
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.hooks import Hooks
from cogs.tables.messages.screens import TableScreens
from cogs.tables.messages.shown_table import ShownTable
from cogs.tables.messages.table_message import TableMessage
from cogs.text import catalogue
from cogs.text.lines import lines
from data.models import Table

log = logging.getLogger(__name__)

MAX_TABLES_A_SERVER = 1000
# For one host.
_MOST_AMONG_GUESTS = 10


class TableGone(Refusal):
    def __init__(self, table_id: int) -> None:
        super().__init__("table-over")
        self.table_id = table_id


class TableDirectory(commands.Cog):
    def __init__(self, services: Services, games: Iterable[AnyGameUI]) -> None:
        self.services = services
        self.games = {ui.game.name: ui for ui in games}
        self.features: list[Hooks] = []
        self._registry = services.registry
        for ui in self.games.values():
            if ui.catalogues:
                catalogue.add_folder(ui.catalogues)

    async def cog_load(self) -> None:
        self.services.store.settings.on_change = self._settings_changed
        await load(self.services, self.services.store.tables, ShownTable, self._rehearsed)
        log.info("%d tables to resume", len(self.all()))

    async def _rehearsed(self, table: Table) -> ShownTable:
        live = ShownTable(self.services, self.features, ui := self.games[table.game], table)
        table.check(live.game.seats[-1])
        TableScreens(live, ui, ()).rehearse()
        return live

    def _settings_changed(self, guild_id: int) -> None:
        async def refresh() -> None:
            for document in self._registry.in_server(LiveDocument, guild_id):
                document.refresh()
                await self.services.tasks.let_taps_go_first()

        self.services.tasks.spawn(refresh(), f"server {guild_id}")
        for feature in self.features:
            feature.settings_changed(guild_id)

    def game(self, name: str) -> AnyGameUI:
        if name not in self.games:
            raise Refusal("button-unknown")
        return self.games[name]

    def game_in(self, channel_id: int) -> str:
        """The game that a command means when it names none."""
        live = self.in_channel(channel_id)
        return live.table.game if live else next(iter(self.games))

    def all(self) -> list[ShownTable]:
        return self._registry.all(ShownTable)

    def find(self, table_id: int) -> ShownTable | None:
        return self._registry.find(ShownTable, table_id)

    def of_server(self, guild_id: int) -> list[ShownTable]:
        return self._registry.in_server(ShownTable, guild_id)

    def in_channel(self, channel_id: int) -> ShownTable | None:
        tables = (each.live.table for each in self._registry.in_channel(TableMessage, channel_id))
        return next((self.find(each.id) for each in tables if each.holds_channel), None)

    def of_player(self, user_id: int) -> list[ShownTable]:
        return [live for live in self.all() if live.table.mentions(user_id)]

    def played_by(self, user_id: int) -> list[ShownTable]:
        return [live for live in self.all() if live.table.seat_of(user_id) is not None and live.table.is_open]

    def check_load(self) -> None:
        """Refuses a new table while the bot is overloaded. A running tournament does not ask."""
        if self.services.tasks.pressure.is_overloaded:
            raise Refusal("overloaded")

    def check_space(self, table: Table, replaces_one: bool = False) -> None:
        """With `replaces_one`, a table in its channel does not count, since it could only take its place."""
        holder = self.in_channel(table.channel_id) if replaces_one else None
        tables = (live.table for live in self.of_server(table.guild_id) if live is not holder)
        others = [each for each in tables if each.holds_channel]
        if table.guild_id and len(others) >= MAX_TABLES_A_SERVER:
            raise Refusal("too-many-tables", limit=MAX_TABLES_A_SERVER)
        if not table.guild_id and sum(each.host_id == table.host_id for each in others) >= _MOST_AMONG_GUESTS:
            raise Refusal("too-many-guest-tables", limit=_MOST_AMONG_GUESTS)

    async def open(self, table: Table, prepare: Callable[[Change], None]) -> ShownTable:
        """`prepare` seats people, and may start the game. Nothing is opened if it raises."""
        if table.holds_channel:
            if holder := self.in_channel(table.channel_id):
                raise Refusal("channel-busy", link=holder.table.link, terms="")
            self.check_space(table)
        # The channel is claimed before the first await, so that a second lobby finds it taken.
        live = ShownTable(self.services, self.features, self.games[table.game], table)
        async with live.opening() as change:
            clocks.keep_lobby_open(change.table, change.now)
            prepare(change)
        log.info("%s: opened", live)
        return live

    def here(self, reply: Reply, player_id: int | None = None) -> ShownTable:
        """The table in this channel at which that player sits, or else the one that holds the channel."""
        live = self._seated_here(reply, player_id) or self.in_channel(reply.channel_id)
        if live is None and player_id == reply.user_id and self.played_by(reply.user_id):
            raise Refusal("no-table-but-others").offering("button-my-games", button_id("games"))
        if reply.is_in_bot_dm:
            raise Refusal("server-only")
        if live is None or not _is_here(live.table, reply):
            raise Refusal("no-table", commands=", ".join(f"`/{name}`" for name in self.games))
        return _visited(live, reply)

    def own(self, reply: Reply) -> ShownTable | None:
        """The game that the user plays here, or else the one they looked at last, if that is known."""
        user_id, here = reply.user_id, self._seated_here(reply, reply.user_id)
        server = reply.interaction.guild_id
        others = (live for live in self.played_by(user_id) if live is not here)
        within_reach = [live for live in others if live.table.kind.is_personal or live.guild_id == server]
        # A lobby has no hands, so it is chosen only if the user has no running game.
        games = [live for live in within_reach if live.table.in_game] or ([] if here else within_reach)
        if (here and here.table.in_game) or not games:
            return self.here(reply, user_id)
        latest = max(games, key=lambda display: display.looked_at.get(user_id, 0))
        if len(games) > 1 and user_id not in latest.looked_at:
            return None
        if not latest.table.kind.is_personal:
            raise Refusal("table-elsewhere", links=latest.table.link).offering(
                "button-my-games", button_id("games")
            )
        return _visited(latest, reply)

    def tapped(self, reply: Reply, table_id: int) -> ShownTable:
        """The table that a button names, if the tap came from its channel, or from a player in their DMs."""
        display = self.find(table_id)
        if display is None:
            raise TableGone(table_id)
        table = display.table
        if table.kind.is_personal or reply.is_in_bot_dm:
            if all(seat.user_id != reply.user_id for seat in table.seats):
                raise Refusal("table-over")
        elif not _is_here(table, reply):
            raise Refusal("table-over")
        return _visited(display, reply)

    async def price_of(self, reply: Reply, table_id: int) -> str:
        return lines(*[await feature.price_of(reply, table_id) for feature in self.features])

    async def step_in(self, reply: Reply, table_id: int) -> None:
        for feature in self.features:
            await feature.step_in(reply, table_id)

    def _seated_here(self, reply: Reply, user_id: int | None) -> ShownTable | None:
        seated = self.played_by(user_id) if user_id else []
        here = [live for live in seated if not live.table.kind.is_personal and _is_here(live.table, reply)]
        return max(here, key=lambda live: live.table.in_game, default=None)


def person_behind(reply: Reply) -> Person:
    interaction, user = reply.interaction, reply.interaction.user
    is_moderator = interaction.guild_id is not None and interaction.permissions.manage_messages
    return Person(user.id, known_as(user.display_name, user.name), reply.locale, is_moderator)


def _is_here(table: Table, reply: Reply) -> bool:
    # A hand can be in a thread that its table has left, or in the channel above the table's thread.
    parent_id = getattr(reply.interaction.channel, "parent_id", None)
    is_at_home = table.kind.home_channel in (reply.channel_id, parent_id or reply.channel_id)
    is_in_reach = table.channel_id == reply.channel_id or is_at_home
    return is_in_reach and table.guild_id in (0, reply.interaction.guild_id)


def _visited(display: ShownTable, reply: Reply) -> ShownTable:
    reply.about, reply.table_id = display, display.table.id
    display.note_visit(reply)
    return display
