"""All open tournaments: resuming them, finding them, and telling them about their tables."""

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.live_document import load
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.feature import Feature
from cogs.tables.flow.live_table import Changed, LiveTable
from cogs.tables.flow.seating import Person
from cogs.tables.hooks import EndNote
from cogs.tables.scene import AnyScene
from cogs.text.lines import lines
from cogs.tournaments import screens, stakes
from cogs.tournaments.live_tournament import tournament_of
from cogs.tournaments.opening import organiser_behind
from cogs.tournaments.shown_tournament import ShownTournament
from data.models import Table
from data.stores.history import PastGame
from data.stores.tournaments import Scored
from data.tournament import Tournament
from games.verdict import Verdict

_MOST_A_SERVER = 25


class TournamentDirectory(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        self.tables = tables

    async def cog_load(self) -> None:
        await load(self._services, self._store.tournaments, ShownTournament, self._recall)

    async def open(self, tournament: Tournament) -> ShownTournament:
        others = [each.tournament for each in self.open_ones(tournament.guild_id)]
        if here := next((each for each in others if each.channel_id == tournament.channel_id), None):
            raise Refusal("tournament-busy", link=here.link)
        if len(others) >= _MOST_A_SERVER:
            raise Refusal("tournament-too-many", limit=_MOST_A_SERVER)
        return await self.open_evening(tournament)

    async def open_evening(self, tournament: Tournament) -> ShownTournament:
        """A series opens its evenings whatever else is on in the channel."""
        steward = ShownTournament(self._tables, Scored(tournament, {}, [], {}))
        async with steward.opening():
            return steward

    def find(self, tournament_id: int) -> ShownTournament | None:
        return self._services.registry.find(ShownTournament, tournament_id)

    def here(self, reply: Reply) -> ShownTournament:
        """The steward of the tournament in this channel or, from a thread, in its parent channel."""
        channel_ids = (reply.channel_id, getattr(reply.interaction.channel, "parent_id", None))
        for channel_id in channel_ids:
            for steward in self.open_ones(reply.guild_id):
                if steward.tournament.channel_id == channel_id:
                    return _visited(steward, reply)
        raise Refusal("tournament-none")

    def tapped(self, reply: Reply, tournament_id: int) -> ShownTournament:
        steward = self.find(tournament_id)
        if steward is None or steward.guild_id != reply.guild_id:
            raise Refusal("tournament-over")
        return _visited(steward, reply)

    def to_join(self, reply: Reply, tournament_id: int) -> ShownTournament:
        steward = self.tapped(reply, tournament_id)
        self._services.gate.require("seat", reply, steward.tournament.channel_id)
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
            steward.refresh()

    def end_note(self, scene: AnyScene, table: Table, verdict: Verdict) -> EndNote:
        steward = self._steward_of(table)
        if steward is None:
            return EndNote()
        return screens.end_note(steward.tournament, steward.verdicts, table.id, verdict, scene.words)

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
                async with (await self._recall(latest)).change() as evening:
                    stakes.resign(evening, person_behind(reply), is_neutral=False)
            async with (await self._recall(stored)).change() as tournament:
                await stakes.step_in(self._store, tournament, reply)

    async def before_void(self, reply: Reply, past: PastGame) -> str | None:
        tournaments = await self._store.tournaments.with_table(past.id, past.guild_id)
        return reply.words("void-tournament") if tournaments else None

    async def _recall(self, tournament: Tournament) -> ShownTournament:
        scored = await self._store.tournaments.scored(tournament)
        return self.find(tournament.id) or ShownTournament(self._tables, scored)

    async def voided(self, past: PastGame) -> None:
        for tournament in await self._store.tournaments.with_table(past.id, past.guild_id):
            steward = await self._recall(tournament)
            await steward.read_verdicts()
            steward.refresh()

    def retired(self, live: LiveTable) -> None:
        if steward := self._steward_of(live.table):
            steward.wake()

    async def forget(self, user_id: int) -> None:
        for steward in self._services.registry.all(ShownTournament):
            async with steward.change() as tournament:
                tournament.forget(user_id)

    def _steward_of(self, table: Table) -> ShownTournament | None:
        return self.find(tournament_of(table) or 0)

    def open_ones(self, guild_id: int) -> list[ShownTournament]:
        in_memory = self._services.registry.in_server(ShownTournament, guild_id)
        return [each for each in in_memory if each.tournament.is_open]


def _visited(steward: ShownTournament, reply: Reply) -> ShownTournament:
    reply.about = steward
    steward.message.note_visit(reply)
    return steward


class TournamentFeature(Feature):
    def __init__(self, tournaments: TournamentDirectory) -> None:
        super().__init__(tournaments.tables)
        self._tournaments = tournaments

    def _actor(self, reply: Reply) -> Person:
        self._services.gate.require("seat", reply, reply.channel_id)
        return organiser_behind(self._services, reply)
