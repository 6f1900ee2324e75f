"""Runs one tournament.

After each change and each restart, the `Steward` compares the stored tournament with the tables and
threads that exist, and creates the missing ones. That way a crash neither loses nor duplicates a table.
"""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.tables.directory import TableDirectory
from cogs.tables.flow import clocks
from cogs.tables.flow.change import Change
from cogs.tournaments import flow, schedule, starts, threads
from cogs.tournaments.calls import TournamentCalls
from cogs.tournaments.message import TournamentMessage
from cogs.tournaments.running import RunningTournament
from data.kinds import OfTournament
from data.models import Seat, Table
from data.series import Series
from data.stores.tournaments import Scored
from data.tournament import Pairing, Tournament

# Added to the first turn, for finding the table.
_WALK_SECONDS = 60


class Steward:
    def __init__(
        self,
        tables: TableDirectory,
        scored: Scored,
        all_series: Mapping[int, Series],
        let_go: Callable[["Steward"], None],
    ) -> None:
        self.running = running = RunningTournament(
            tables, scored, all_series, self._changed, lambda: self.message.is_reachable()
        )
        self.calls = TournamentCalls(running)
        self.message = TournamentMessage(running, self.calls)
        self._let_go = let_go
        self._tables = tables.in_memory
        self._keeping_up = KeepingUp(running.services.tasks, running, self._do_what_is_missing)
        self._archiving = KeepingUp(
            running.services.tasks, running, partial(threads.archive_threads, running)
        )
        self._stage = self._stage_now()

    def look(self) -> None:
        if not self.running.services.tasks.stopping:
            self._keeping_up.poke()
            self.calls.refresh()
            self.message.refresh()

    def _changed(self) -> None:
        if self.running.tournament.is_retired and self.message.is_final:
            self._let_go(self)
            return
        if (stage := self._stage_now()) != self._stage:
            self._stage = stage
            self.message.wants_repost |= self.message.buried and self.running.tournament.is_open
        self.running.services.client.dispatch("tournament_changed", self.running.tournament)
        self.look()

    def _stage_now(self) -> object:
        """A new stage is a reason to post a buried message anew."""
        tournament = self.running.tournament
        return len(tournament.rounds), tournament.called_at, tournament.no_start

    async def _do_what_is_missing(self) -> float | None:
        running = self.running
        await self._count_tables()
        if running.tournament.is_open and running.is_held:
            return None
        await self._see_to_paused_tables()
        await self._open_tables()
        await threads.give_threads(running)
        await self._call_off_stray_tables()
        if running.tournament.threads and not self._archiving.failures:
            self._archiving.poke()
        if not self.message.is_final:
            return None
        if (until := schedule.revision_matters_until(running.tournament)) > clock.now():
            return until
        async with running.change() as tournament:
            tournament.is_retired |= not (tournament.threads or tournament.calls or running.live_tables)
        return None

    async def _count_tables(self) -> None:
        running = self.running
        # List ended tables before reading verdicts, or one that ends in between would seem to have none.
        gone = {
            pairing.table_id
            for pairing in running.tournament.tables_at_play
            if not ((live := self._tables.by_id.get(pairing.table_id)) and live.table.is_open)
        }
        if not gone or not running.tournament.is_open:
            return
        left = {
            live.table.id: [
                at for at, seat in enumerate(live.table.seats) if seat.gone and seat.exit != "kicked"
            ]
            for live in running.live_tables
        }
        await running.read_verdicts()
        async with running.change() as tournament:
            for pairing in tournament.tables_at_play if tournament.is_open else ():
                if pairing.table_id in gone and (pairing.is_opened or pairing.table_id in running.verdicts):
                    flow.count(
                        tournament, pairing, running.verdicts, clock.now(), left.get(pairing.table_id, ())
                    )

    async def _see_to_paused_tables(self) -> None:
        """One to which nobody has come holds up no evening that the others are still playing."""
        running = self.running
        open_ones = [live for live in running.live_tables if live.table.is_open]
        blocked = [live for live in open_ones if live.table.is_blocked]
        if blocked:
            self.message.note_permissions_changed()
        for live in () if self.message.obstacle else blocked:
            # The hold on the tournament itself may have been lost in a restart.
            async with running.change() as changed:
                starts.after_outage(changed, clock.now() - (live.table.paused_at or 0), clock.now())
            await live.unblock()
        tournament = running.tournament
        this_game = [
            running.verdicts.get(each.table_id, ()) for game in tournament.rounds[-1:] for each in game
        ]
        others_wait = any(placing.has_played for placings in this_game for placing in placings)
        if others_wait and not tournament.was_interrupted:
            for live in open_ones if all(each.table.reason == "unanswered" for each in open_ones) else ():
                async with live.change() as change:
                    if change.table.reason == "unanswered":
                        change.abandon("abandoned")

    async def _open_tables(self) -> None:
        # Under the tournament's lock, so that neither its end nor /forget-me can come in between.
        async with self.running.change() as tournament:
            missing = [
                each for each in tournament.tables_at_play if tournament.is_open and not each.is_opened
            ]
            opening = [
                self._open(tournament, each) for each in missing if each.table_id not in self._tables.by_id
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
            game=tournament.game,
            options=flow.options_of(tournament, self.running.ui, self.running.house),
            timer=tournament.timer,
            rated=tournament.rated,
            level="normal",
            locale=tournament.locale,
            host_id=None,
            seats=(),
            kind=OfTournament(tournament.id, tournament.channel_id),
        )
        entrants = [tournament.entrants[number] for number in pairing.entrants]

        def begin(change: Change) -> None:
            missing = range(change.game.seats[0] - len(entrants))
            change.table.seats = (
                # Somebody may have been forgotten since they were seated.
                *(
                    Seat(each.name, each.user_id, locale=each.locale, gone=not each.user_id)
                    for each in entrants
                ),
                *(Seat(str(at + 1), level="normal") for at in missing),
            )
            change.begin()
            for at, seat in enumerate(change.table.seats):
                if seat.gone:
                    change.put_out(at, "unplayed")
            if clocks.is_long(change.now - (pairing.dealt_at or change.now), tournament.timer):
                # An outage has come between the start and its tables.
                change.call(range(len(entrants)), is_silent=True)
            clocks.start_turn(change.table, change.asks, change.now + _WALK_SECONDS)

        await self._tables.open(table, begin)

    async def _call_off_stray_tables(self) -> None:
        """Calls off an ended tournament's tables. Those past their first turns play on if they can."""
        is_lost = self.message.obstacle == "vanished"
        for live in () if self.running.tournament.is_open else self.running.live_tables:
            async with live.change() as change:
                if change.table.is_open and (change.is_opening or is_lost):
                    change.call_off("ended")
