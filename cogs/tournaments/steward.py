"""Runs one tournament.

After each change and each restart, the `Steward` compares the stored tournament with the tables, threads and
pings that exist, and creates the missing ones. That way a crash neither loses nor duplicates a table.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from cogs.core import clock
from cogs.core.errors import REQUEST_FAILED, cause_of
from cogs.core.timekeeper import is_due
from cogs.tables.flow import clocks
from cogs.tables.flow.change import Change
from cogs.tournaments import calls, flow, listing, schedule, starts
from cogs.tournaments.message import TournamentMessage
from cogs.tournaments.running import RunningTournament
from data.connection import StoreError
from data.kinds import OfTournament
from data.models import Seat, Table
from data.tournament import Pairing, Tournament

log = logging.getLogger(__name__)

_RETRY_SECONDS = 10
# Added to the first turn, for finding the table.
_WALK_SECONDS = 60


class Steward:
    def __init__(
        self, running: RunningTournament, open_next: Callable[[Tournament], Awaitable[None]]
    ) -> None:
        self._open_next = open_next
        self.running = running
        self.message = TournamentMessage(running)
        self._tables = running.tables.in_memory
        self._tasks = running.services.tasks
        self._task: asyncio.Task[None] | None = None
        self._is_behind = False

    @property
    def is_done(self) -> bool:
        return self.running.tournament.is_retired and self.message.is_final

    def look(self) -> None:
        self._is_behind = True
        if (self._task is None or self._task.done()) and not self._tasks.stopping:
            self._task = self._tasks.spawn(self._keep_up(), self.running)

    async def _keep_up(self) -> None:
        while self._is_behind and not self._tasks.stopping:
            self._is_behind = False
            # Schedule a retry first, so that it is in place if anything below fails.
            self.running.wake_at(clock.now() + _RETRY_SECONDS)
            try:
                if await self._do_what_is_missing():
                    self.running.wake_at(self._next_duty())
            except (StoreError, *REQUEST_FAILED) as error:
                log.warning("%s: trying again in %d s: %s", self.running, _RETRY_SECONDS, cause_of(error))
                self.running.wake_at(clock.now() + _RETRY_SECONDS)
                return

    async def _do_what_is_missing(self) -> bool:
        """Returns False if a step has to be tried again."""
        running = self.running
        await self._count_tables()
        if running.tournament.is_open and running.is_held:
            return True
        has_kept_time = await self._keep_time()
        await calls.ask_to_confirm(running)
        await self._see_to_paused_tables()
        await self._open_tables()
        has_threads = await calls.call_to_tables(running)
        await calls.tell_the_dropped(running)
        if has_threads:
            self._repost()
        await self._call_off_stray_tables()
        await calls.delete_old_pings(running)
        await listing.keep_listed(running)
        await self._go_on_with_series()
        is_tidy = await calls.archive_threads(running)
        async with running.change() as tournament:
            tournament.is_retired |= self.message.is_final and not (
                tournament.threads or tournament.next_id or running.live_tables
            )
        return has_kept_time and is_tidy

    def _next_duty(self) -> float | None:
        tournament = self.running.tournament
        if tournament.is_open:
            times = (
                ()
                if self.running.is_held
                else (
                    flow.next_duty(tournament),
                    tournament.calls_at,
                    tournament.deadline,
                    starts.asking_ends(tournament),
                )
            )
            return min(filter(None, times), default=None)
        tidy_at = (tournament.ended_at or 0) + calls.LINGER_SECONDS
        return tidy_at if tournament.threads and tidy_at > clock.now() else None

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
        await running.read_verdicts()
        async with running.change() as tournament:
            for pairing in tournament.tables_at_play if tournament.is_open else ():
                if pairing.table_id in gone and (pairing.is_opened or pairing.table_id in running.verdicts):
                    flow.count(tournament, pairing, running.verdicts, clock.now())

    async def _keep_time(self) -> bool:
        """Starts or announces whatever is due. Returns False if it must wait because the bot is cut off."""
        running = self.running
        async with running.change():
            # An empty change gives back the time lost in an outage, before anything counts as due.
            pass
        due = min(
            filter(None, (flow.next_duty(running.tournament), running.tournament.calls_at)), default=None
        )
        if is_due(due, clock.now()) and not await self.message.is_reachable():
            running.lose_time()
            return False
        async with running.change() as tournament:
            now, games, had_called = clock.now(), len(tournament.rounds), tournament.has_called
            if running.is_held:
                return True
            if is_due(starts.asking_ends(tournament), now):
                tournament.asked_at = None
            if is_missed := schedule.is_missed(tournament, now):
                flow.skip_start(tournament, "missed", now)
            elif tournament.calls_at and is_due(tournament.calls_at, now):
                schedule.call(tournament, now)
            elif (
                tournament.phase == "signup" and not tournament.starts_at and is_due(tournament.deadline, now)
            ):
                flow.cut_short(tournament, running.verdicts, now)
            else:
                running.go_on(tournament)
        has_called = tournament.has_called and not had_called
        if (len(tournament.rounds) > games or has_called or is_missed) and self.message.buried:
            self._repost()
        if has_called and not tournament.is_paused and starts.lateness(tournament, now) < 0:
            await calls.call_the_signed_up(running)
        return True

    async def _see_to_paused_tables(self) -> None:
        """One to which nobody has come holds up no evening that the others are still playing."""
        running, tournament = self.running, self.running.tournament
        open_ones = [live for live in running.live_tables if live.table.is_open]
        for live in open_ones:
            if live.table.is_blocked and not self.message.obstacle:
                await live.unblock()
        this_game = [
            running.verdicts.get(each.table_id, ()) for game in tournament.rounds[-1:] for each in game
        ]
        others_wait = any(placing.has_played for placings in this_game for placing in placings)
        if others_wait and not (tournament.is_league or tournament.was_interrupted):
            for live in open_ones if all(each.table.reason == "unanswered" for each in open_ones) else ():
                async with live.change() as change:
                    if change.table.reason == "unanswered":
                        change.abandon("abandoned")

    async def _go_on_with_series(self) -> None:
        """Once an evening's last message is shown, the next evening's sign-up follows it."""
        running, tournament = self.running, self.running.tournament
        if tournament.next_id and self.message.is_final:
            await self._open_next(
                schedule.next_evening(tournament, tournament.next_id, running.zone, clock.now())
            )
            async with running.change() as changed:
                changed.next_id = None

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
                    change.put_out(at, "left")
            is_late = clocks.is_long(change.now - (pairing.dealt_at or change.now), tournament.timer)
            unaware = [
                at for at, number in enumerate(pairing.entrants) if is_late or number in pairing.unaware
            ]
            change.call(unaware, is_silent=True)
            clocks.start_turn(change.table, change.asks, change.now + _WALK_SECONDS)

        await self._tables.open(table, begin)

    async def _call_off_stray_tables(self) -> None:
        """Calls off an ended tournament's tables. Those past their first turns play on if they can."""
        is_lost = self.message.obstacle == "vanished"
        for live in () if self.running.tournament.is_open else self.running.live_tables:
            async with live.change() as change:
                if change.table.is_open and (change.is_opening or is_lost):
                    change.call_off("ended")

    def _repost(self) -> None:
        self.message.wants_repost = True
        self.message.refresh()
