"""All open tournaments: resuming them, finding them, and telling them about their tables."""

from discord.ext import commands

from cogs.core import clock
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.tables.directory import TableDirectory
from cogs.tables.flow.live_table import Changed, LiveTable, Watcher
from cogs.tables.game_ui import AnyScene
from cogs.tables.messages.final import EndNote
from cogs.tournaments import flow
from cogs.tournaments.live_tournament import LiveTournament
from cogs.tournaments.steward import ORIGIN, Steward
from data.models import Table
from data.tournament import Tournament

_MOST_A_SERVER = 25


class TournamentDirectory(commands.Cog, Watcher):
    def __init__(self, tables: TableDirectory) -> None:
        self.tables = tables
        self.services = tables.services
        self._stewards: dict[int, Steward] = {}
        tables.in_memory.surroundings.watchers.append(self)
        tables.end_notes.append(_way_back)
        tables.forgetters.append(self._forget)

    async def cog_load(self) -> None:
        for tournament in await self.services.store.tournaments.to_resume():
            self._enter(tournament)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        for steward in list(self._stewards.values()):
            if self.services.shard_of(steward.live.tournament.guild_id) == shard_id:
                async with steward.live.change() as tournament:
                    # The last tables could not play meanwhile.
                    if tournament.phase == "running" and tournament.deadline:
                        flow.set_deadline(tournament, clock.now())
                self._changed(steward.live)

    async def open(self, tournament: Tournament) -> LiveTournament:
        others = [each for each in self._open_ones() if each.tournament.guild_id == tournament.guild_id]
        if here := next((each for each in others if each.channel_id == tournament.channel_id), None):
            raise Refusal("tournament-busy", link=here.tournament.link)
        if len(others) >= _MOST_A_SERVER:
            raise Refusal("tournament-too-many", limit=_MOST_A_SERVER)
        live = self._enter(tournament)
        try:
            await self.services.store.tournaments.save(tournament)
        except BaseException:
            del self._stewards[tournament.id]
            raise
        return live

    def here(self, reply: Reply) -> LiveTournament:
        """That of this channel, or of its parent."""
        places = (reply.channel_id, getattr(reply.interaction.channel, "parent_id", None))
        for live in self._open_ones():
            if live.channel_id in places and live.tournament.guild_id == reply.guild_id:
                return live
        raise Refusal("tournament-none")

    def tapped(self, reply: Reply, tournament_id: int) -> LiveTournament:
        steward = self._stewards.get(tournament_id)
        if steward is None or steward.live.tournament.guild_id != reply.guild_id:
            raise Refusal("tournament-over")
        return steward.live

    def changed(self, live: LiveTable, changed: Changed) -> None:
        steward = self._stewards.get(live.table.origin.get(ORIGIN, 0))
        if steward and changed.table_before.phase != live.table.phase:
            if not live.table.is_open:
                steward.last_seats[live.table.id] = live.table.seats
            steward.look()

    def _open_ones(self) -> list[LiveTournament]:
        return [steward.live for steward in self._stewards.values() if steward.live.tournament.is_open]

    def _enter(self, tournament: Tournament) -> LiveTournament:
        live = LiveTournament(self.tables, tournament, self._changed)
        self._stewards[tournament.id] = Steward(self.tables, live)
        return live

    def _changed(self, live: LiveTournament) -> None:
        if live.tournament.is_retired:
            self._stewards.pop(live.tournament.id, None)
        else:
            self._stewards[live.tournament.id].look()
            live.refresh()

    async def _forget(self, user_id: int) -> None:
        for steward in list(self._stewards.values()):
            async with steward.live.change() as tournament:
                tournament.forget(user_id)


def _way_back(scene: AnyScene, table: Table) -> EndNote:
    if ORIGIN not in table.origin:
        return EndNote()
    return EndNote(text=scene.words("tournament-way-back", channel=f"<#{table.origin['channel']}>"))
