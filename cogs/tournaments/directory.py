"""All open tournaments: resuming them, finding them, and telling them about their tables."""

from discord.ext import commands

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime.live_document import GATEWAY
from cogs.core.screens.components import lines
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.feature import Feature
from cogs.tables.flow.live_table import Changed, LiveTable
from cogs.tables.flow.seating import Person
from cogs.tables.hooks import EndNote
from cogs.tables.scene import AnyScene
from cogs.tournaments import screens, stakes
from cogs.tournaments.opening import organiser_behind
from cogs.tournaments.steward import Steward
from data.kinds import OfTournament
from data.models import Table
from data.series import Series
from data.stores.history import PastGame
from data.stores.tournaments import Scored
from data.tournament import Tournament
from games.verdict import Verdict

_MOST_A_SERVER = 25


class TournamentDirectory(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        self.tables = tables
        self._stewards: dict[int, Steward] = {}
        # The series that are in memory, as they are stored.
        self.series: dict[int, Series] = {}

    async def cog_load(self) -> None:
        last_connected = (await self._store.notes.heartbeat()).connected_at
        for tournament in await self._store.tournaments.to_resume():
            self._enter(await self._store.tournaments.scored(tournament)).running.hold(
                GATEWAY, last_connected
            )

    async def open(self, tournament: Tournament) -> Steward:
        others = [each.running.tournament for each in self.open_ones(tournament.guild_id)]
        if here := next((each for each in others if each.channel_id == tournament.channel_id), None):
            raise Refusal("tournament-busy", link=here.link)
        if len(others) >= _MOST_A_SERVER:
            raise Refusal("tournament-too-many", limit=_MOST_A_SERVER)
        steward = self._enter(Scored(tournament, {}, [], {}))
        try:
            await self._store.tournaments.save(tournament)
        except BaseException:
            self._let_go(steward)
            raise
        return steward

    @commands.Cog.listener()
    async def on_settings_changed(self, guild_id: int) -> None:
        for steward in self.open_ones(guild_id):
            steward.message.refresh()

    async def open_evening(self, tournament: Tournament) -> None:
        """A series opens its evenings whatever else is on in the channel."""
        await self._store.tournaments.save(tournament)
        self._enter(Scored(tournament, {}, [], {})).running.wake()

    def steward(self, tournament_id: int) -> Steward | None:
        return self._stewards.get(tournament_id)

    def here(self, reply: Reply) -> Steward:
        """The steward of the tournament in this channel or, from a thread, in its parent channel."""
        channel_ids = (reply.channel_id, getattr(reply.interaction.channel, "parent_id", None))
        for channel_id in channel_ids:
            for steward in self.open_ones(reply.guild_id):
                if steward.running.tournament.channel_id == channel_id:
                    return _visited(steward, reply)
        raise Refusal("tournament-none")

    def tapped(self, reply: Reply, tournament_id: int) -> Steward:
        steward = self._stewards.get(tournament_id)
        if steward is None or steward.running.guild_id != reply.guild_id:
            raise Refusal("tournament-over")
        return _visited(steward, reply)

    def to_join(self, reply: Reply, tournament_id: int) -> Steward:
        steward = self.tapped(reply, tournament_id)
        self._services.gate.require("seat", reply, steward.running.tournament.channel_id)
        return steward

    async def can_be_played(self, live: LiveTable) -> bool:
        """A table without a thread has no message, so the tournament's message tests the connection."""
        steward = self._steward_of(live.table)
        if steward is None or live.table.kind.has_message:
            return True
        is_reachable = await steward.message.is_reachable()
        if steward.message.obstacle == "access":
            async with live.change() as change:
                if change.table.phase == "playing" or change.table.reason == "briefly":
                    change.pause("access")
        return is_reachable

    def changed(self, live: LiveTable, changed: Changed) -> None:
        before, table = changed.table_before, live.table
        if (steward := self._steward_of(table)) and (before.phase, before.kind) != (table.phase, table.kind):
            steward.look()

    def retired(self, live: LiveTable) -> None:
        if steward := self._steward_of(live.table):
            steward.look()

    def end_note(self, scene: AnyScene, table: Table, verdict: Verdict) -> EndNote:
        steward = self._steward_of(table)
        if steward is None:
            return EndNote()
        running = steward.running
        return screens.end_note(running.tournament, running.verdicts, table.id, verdict, scene.words)

    async def price_of(self, reply: Reply, table_id: int) -> str | None:
        tournaments = await self._store.tournaments.with_table(table_id, reply.interaction.guild_id or 0)
        return lines(*[await stakes.price_of(self._store, each, reply) for each in tournaments])

    async def step_in(self, reply: Reply, table_id: int) -> None:
        for stored in await self._store.tournaments.with_table(table_id, reply.interaction.guild_id or 0):
            has_a_stake = await stakes.confirmed_price(self._store, stored, reply)
            series = await self._store.series.find(stored.series_id or 0, stored.guild_id)
            latest = await self._store.tournaments.find(series.latest_id, stored.guild_id) if series else None
            if has_a_stake and latest and latest.id != stored.id:
                # Their points in the evenings since then go too.
                async with (await self._recall(latest)).running.change() as evening:
                    stakes.resign(evening, person_behind(reply), is_neutral=False)
            async with (await self._recall(stored)).running.change() as tournament:
                await stakes.step_in(self._store, tournament, reply)

    async def before_void(self, reply: Reply, past: PastGame) -> str | None:
        tournaments = await self._store.tournaments.with_table(past.id, past.guild_id)
        return reply.words("void-tournament") if tournaments else None

    async def _recall(self, tournament: Tournament) -> Steward:
        """A finished tournament is loaded again for as long as it takes to correct its podium."""
        scored = await self._store.tournaments.scored(tournament)
        return self._stewards.get(tournament.id) or self._enter(scored)

    async def voided(self, past: PastGame) -> None:
        for tournament in await self._store.tournaments.with_table(past.id, past.guild_id):
            steward = await self._recall(tournament)
            await steward.running.read_verdicts()
            steward.message.is_final = False
            steward.message.refresh()
            self._services.client.dispatch("tournament_changed", tournament)

    async def forget(self, user_id: int) -> None:
        for steward in list(self._stewards.values()):
            async with steward.running.change() as tournament:
                tournament.forget(user_id)

    def _steward_of(self, table: Table) -> Steward | None:
        return self._stewards.get(table.kind.tournament_id) if isinstance(table.kind, OfTournament) else None

    def open_ones(self, guild_id: int) -> list[Steward]:
        return [
            steward
            for steward in self._stewards.values()
            if steward.running.guild_id == guild_id and steward.running.tournament.is_open
        ]

    def _enter(self, scored: Scored) -> Steward:
        steward = self._stewards[scored.tournament.id] = Steward(
            self._tables, scored, self.series, self._let_go
        )
        self._services.documents[steward.running] = None
        return steward

    def _let_go(self, steward: Steward) -> None:
        if self._stewards.get(steward.running.tournament.id) is steward:
            del self._stewards[steward.running.tournament.id], self._services.documents[steward.running]
            steward.message.stop_listening()


def _visited(steward: Steward, reply: Reply) -> Steward:
    reply.about = steward.running
    if reply.channel_id == steward.message.channel_id:
        steward.message.note_visit(reply.interaction)
    return steward


class TournamentFeature(Feature):
    def __init__(self, tournaments: TournamentDirectory) -> None:
        super().__init__(tournaments.tables)
        self._tournaments = tournaments

    def _actor(self, reply: Reply) -> Person:
        return organiser_behind(self._services, reply)
