"""A tournament with its message, its calls, its tables and their threads.

After each change and each restart, it compares the stored tournament with the tables and
threads that exist, and creates the missing ones. That way a crash neither loses nor duplicates a table.
"""

import asyncio
from functools import partial

from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.tables.directory import TableDirectory
from cogs.tables.flow import clocks
from cogs.tables.flow.change import Change
from cogs.tournaments import flow, schedule, threads
from cogs.tournaments.calls import TournamentCalls
from cogs.tournaments.live_tournament import LiveTournament
from cogs.tournaments.message import TournamentMessage
from data.kinds import OfTournament
from data.models import Seat, Table
from data.stores.tournaments import Scored
from data.tournament import Pairing, Tournament

# Added to the first turn, for finding the table.
_WALK_SECONDS = 60


class ShownTournament(LiveTournament):
    def __init__(self, tables: TableDirectory, scored: Scored) -> None:
        super().__init__(tables, scored)
        self.message = TournamentMessage(self)
        self.calls = TournamentCalls(self, self.message)
        self._archiving = KeepingUp(self.services.tasks, self, partial(threads.archive_threads, self))

    def changed(self, before: Tournament, draft: Tournament) -> None:
        # A new stage is a reason to post a buried message anew.
        old, new = ((len(each.games), each.reminded_at, each.no_start) for each in (before, draft))
        self.message.wants_repost |= old != new and self.message.buried and draft.is_open
        self.refresh()

    async def is_reachable(self) -> bool:
        return await self.message.is_reachable()

    @property
    def owes(self) -> bool:
        return super().owes or bool(self.tournament.threads or self.live_tables)

    async def catch_up(self) -> float | None:
        await self._count_tables()
        await self._see_to_paused_tables()
        await self._open_tables()
        await threads.give_threads(self)
        await self._call_off_stray_tables()
        if self.tournament.threads and not self._archiving.failures:
            self._archiving.poke()
        for feature in self.tables.features:
            feature.tournament_changed(self.tournament)
        is_waiting = self.calls.refused and schedule.news_of(self.tournament, clock.now())
        return schedule.news_ends(self.tournament) if is_waiting else None

    async def _count_tables(self) -> None:
        # List ended tables before reading verdicts, or one that ends in between would seem to have none.
        gone = {pairing.table_id for pairing in self.tournament.tables_at_play}
        gone = {each for each in gone if not ((live := self.tables.find(each)) and live.table.is_open)}
        if not gone or not self.tournament.is_open:
            return
        left = {
            table.id: [at for at, seat in enumerate(table.seats) if seat.gone and seat.exit != "kicked"]
            for table in (live.table for live in self.live_tables)
        }
        await self.read_verdicts()
        async with self.change() as tournament:
            for pairing in tournament.tables_at_play if tournament.is_open else ():
                if pairing.table_id in gone and (pairing.is_opened or pairing.table_id in self.verdicts):
                    walked_out = left.get(pairing.table_id, ())
                    flow.count(tournament, pairing, self.verdicts, clock.now(), walked_out)

    async def _see_to_paused_tables(self) -> None:
        """One to which nobody has come holds up no evening that the others are still playing."""
        open_ones = [live for live in self.live_tables if live.table.is_open]
        blocked = [live for live in open_ones if live.table.is_blocked]
        for live in () if self.message.obstacle else blocked:
            # The hold on the tournament itself may have been lost in a restart.
            async with self.change() as changed:
                schedule.after_outage(changed, clock.now() - (live.table.paused_at or 0), clock.now())
            await live.unblock()
        tournament = self.tournament
        this_game = [self.verdicts.get(each.table_id, ()) for game in tournament.games[-1:] for each in game]
        others_wait = any(placing.has_played for placings in this_game for placing in placings)
        if others_wait and not tournament.outage.has_ended_the_evening:
            for live in open_ones if all(each.table.reason == "unanswered" for each in open_ones) else ():
                async with live.change() as change:
                    if change.table.reason == "unanswered":
                        change.abandon("abandoned")

    async def _open_tables(self) -> None:
        # Under the tournament's lock, so that neither its end nor /forget-me can come in between.
        async with self.change() as tournament:
            missing = [
                each for each in tournament.tables_at_play if tournament.is_open and not each.is_opened
            ]
            opening = [
                self._open(tournament, each) for each in missing if not self.tables.find(each.table_id)
            ]
            for failure in filter(None, await asyncio.gather(*opening, return_exceptions=True)):
                raise failure
            for pairing in missing:
                pairing.is_opened = True

    async def _open(self, tournament: Tournament, pairing: Pairing) -> None:
        table = Table(
            id=pairing.table_id,
            guild_id=tournament.guild_id,
            channel_id=tournament.channel_id,
            game=tournament.terms.game,
            options=flow.options_of(tournament, self.ui, self.house),
            timer=tournament.terms.timer,
            rated=tournament.terms.rated,
            level="normal",
            locale=tournament.locale,
            host_id=None,
            seats=(),
            kind=OfTournament(tournament.id, tournament.channel_id),
        )
        entrants = [tournament.entrants[number] for number in pairing.entrants]
        # Somebody may have been forgotten since they were seated.
        people = [
            Seat(each.name, each.user_id, locale=each.locale, gone=not each.user_id) for each in entrants
        ]

        def begin(change: Change) -> None:
            missing = range(change.game.seats[0] - len(entrants))
            change.table.seats = (*people, *(Seat(str(at + 1), level="normal") for at in missing))
            change.begin()
            for at, seat in enumerate(change.table.seats):
                if seat.gone:
                    change.put_out(at, "unplayed")
            if clocks.is_long(change.now - (pairing.dealt_at or change.now), tournament.terms.timer):
                # An outage has come between the start and its tables.
                change.wait_for(range(len(entrants)), is_silent=True)
            clocks.start_turn(change.table, change.asks, change.now + _WALK_SECONDS)

        await self.tables.open(table, begin)

    async def _call_off_stray_tables(self) -> None:
        """Calls off an ended tournament's tables. Those past their first turns play on if they can."""
        is_lost = self.message.obstacle == "vanished"
        for live in () if self.tournament.is_open else self.live_tables:
            async with live.change() as change:
                if change.table.is_open and (change.is_opening or is_lost):
                    change.call_off("ended")
