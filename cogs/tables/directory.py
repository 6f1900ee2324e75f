"""The way to the tables for every cog: which table a command or tap means."""

from collections.abc import Iterable

from discord.ext import commands

from cogs.core.answers.buttons import button_id
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import lines
from cogs.core.services import Services
from cogs.graphics.lettering import known_as
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.flow.live_tables import LiveTables
from cogs.tables.flow.seating import Person
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.hooks import Hooks
from cogs.tables.messages.display import TableDisplay
from cogs.tables.messages.displays import Displays
from cogs.text import catalogue
from data.models import Table


class TableGone(Refusal):
    def __init__(self, table_id: int) -> None:
        super().__init__("table-over")
        self.table_id = table_id


class TableDirectory(commands.Cog):
    def __init__(self, services: Services, games: Iterable[AnyGameUI]) -> None:
        self.services = services
        self.games = {ui.game.name: ui for ui in games}
        self.features: list[Hooks] = []
        self._displays = Displays(self.games, self.features)
        self.in_memory = LiveTables(
            services,
            {name: ui.game for name, ui in self.games.items()},
            lambda live: self._displays.screens_of(live).rehearse(),
        )
        self.in_memory.surroundings.watchers.append(self._displays)
        for ui in self.games.values():
            if ui.catalogues:
                catalogue.add_folder(ui.catalogues)

    async def cog_load(self) -> None:
        await self.in_memory.load()

    @commands.Cog.listener()
    async def on_settings_changed(self, guild_id: int) -> None:
        for live in self.in_memory.of_server(guild_id):
            self.display_of(live).table_message.refresh()

    def join(self, feature: Hooks) -> None:
        self.features.append(feature)
        self.in_memory.surroundings.watchers.append(feature)

    def game(self, name: str) -> AnyGameUI:
        if name not in self.games:
            raise Refusal("button-unknown")
        return self.games[name]

    def game_in(self, channel_id: int) -> str:
        """The game that a command means when it names none."""
        live = self.in_memory.in_channel(channel_id)
        return live.table.game if live else next(iter(self.games))

    def display_of(self, live: LiveTable) -> TableDisplay:
        return self._displays.by_id[live.table.id]

    def in_channel(self, channel_id: int) -> TableDisplay | None:
        live = self.in_memory.in_channel(channel_id)
        return self.display_of(live) if live else None

    def here(self, reply: Reply, player_id: int | None = None) -> TableDisplay:
        """The table in this channel at which that player sits, or else the one that holds the channel."""
        live = self._seated_here(reply, player_id) or self.in_memory.in_channel(reply.channel_id)
        if live is None and player_id == reply.user_id and self.in_memory.played_by(reply.user_id):
            raise Refusal("no-table-but-others").offering("button-my-games", button_id("games"))
        if reply.is_in_bot_dm:
            raise Refusal("server-only")
        if live is None or not _is_here(live.table, reply):
            raise Refusal("no-table", commands=", ".join(f"`/{name}`" for name in self.games))
        return _visited(self.display_of(live), reply)

    def own(self, reply: Reply) -> TableDisplay | None:
        """The game that the user plays here, or else the one they looked at last, if that is known."""
        user_id, here = reply.user_id, self._seated_here(reply, reply.user_id)
        within_reach = [
            live
            for live in self.in_memory.played_by(user_id)
            if live is not here
            and (live.table.kind.is_personal or live.guild_id == reply.interaction.guild_id)
        ]
        # A lobby has no hands, so it is chosen only if the user has no running game.
        games = [live for live in within_reach if live.table.in_game] or ([] if here else within_reach)
        if (here and here.table.in_game) or not games:
            return self.here(reply, user_id)
        others = [self.display_of(live) for live in games]
        latest = max(others, key=lambda display: display.looked_at.get(user_id, 0))
        if len(others) > 1 and user_id not in latest.looked_at:
            return None
        if not latest.live.table.kind.is_personal:
            raise Refusal("table-elsewhere", links=latest.live.table.link).offering(
                "button-my-games", button_id("games")
            )
        return _visited(latest, reply)

    def tapped(self, reply: Reply, table_id: int) -> TableDisplay:
        """The table that a button names, if the tap came from its channel, or from a player in their DMs."""
        display = self._displays.by_id.get(table_id)
        if display is None:
            raise TableGone(table_id)
        table = display.live.table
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

    def _seated_here(self, reply: Reply, user_id: int | None) -> LiveTable | None:
        seated = self.in_memory.played_by(user_id) if user_id else []
        here = [live for live in seated if not live.table.kind.is_personal and _is_here(live.table, reply)]
        return max(here, key=lambda live: live.table.in_game, default=None)


def person_behind(reply: Reply) -> Person:
    interaction = reply.interaction
    is_moderator = interaction.guild_id is not None and interaction.permissions.manage_messages
    return Person(
        reply.user_id,
        known_as(interaction.user.display_name, interaction.user.name),
        reply.locale,
        is_moderator,
    )


def _is_here(table: Table, reply: Reply) -> bool:
    # A hand can be in a thread that its table has left, or in the channel above the table's thread.
    parent_id = getattr(reply.interaction.channel, "parent_id", None)
    is_at_home = table.kind.home_channel in (reply.channel_id, parent_id or reply.channel_id)
    return table.guild_id in (0, reply.interaction.guild_id) and (
        table.channel_id == reply.channel_id or is_at_home
    )


def _visited(display: TableDisplay, reply: Reply) -> TableDisplay:
    reply.about = display.live
    display.note_visit(reply)
    return display
