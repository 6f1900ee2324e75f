"""A table's next version, worked out in memory: moves, pauses and the end."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from typing import Any

from cogs.core.runtime.clock import is_due
from cogs.tables.flow import attendance, chance, clocks
from cogs.tables.flow.events import SeatEvent, SeatNews, is_seat_event
from data.kinds import Kind
from data.models import (
    Attendance,
    Closed,
    CloseReason,
    Finished,
    Paused,
    PauseReason,
    Playing,
    Seat,
    Table,
    TableUpdate,
)
from games import engine, results
from games.achievements import earned_by
from games.chance import Entry
from games.engine import AnyGame, Ask, Move, Outcome, Step
from games.records import Chooser
from games.results import Ending, Exit

OPENING_TURNS = 3
_MISSES_UNTIL_AWAY = 2
# The story keeps this many events at most, which is more than a hand has room to tell.
_LONGEST_STORY = 300


class Change:
    """A change takes effect only once the live table has stored its `update`."""

    def __init__(self, game: AnyGame, table: Table, state: Any, asks: list[Ask], now: float) -> None:
        self.game = game
        self.table = copy(table)
        self.state = state
        self.now = now
        self.update = TableUpdate(self.table, now)
        self.events: list[engine.Event] = []
        self.asks = asks

    @property
    def is_opening(self) -> bool:
        return not self.table.in_game or self.game.turn_number(self.state) <= OPENING_TURNS

    def ask_of(self, seat: int) -> Ask | None:
        return engine.ask_for(seat, self.asks)

    def begin(self) -> None:
        table = self.table
        table.options = self.game.options(table.options, len(table.seats))
        table.stage, table.play.attendance = Playing(), (Attendance(),) * len(table.seats)
        is_asked = self.game.asks_everybody(table.options)
        table.seats = tuple(replace(seat, is_asked=is_asked) for seat in table.seats)
        self._absorb(engine.start(self.game, len(table.seats), table.options, chance.for_next_step(table)))
        if limit := self.game.time_limit(self.state):
            table.clock.time_up_at = self.now + limit

    def play(self, seat: int, move: Move, by: Chooser | None = None) -> None:
        table, ask = self.table, self.ask_of(seat)
        if not by:
            self.note_own_move(seat)
        step = engine.play(self.game, self.state, seat, move, chance.for_next_step(table), self.asks)
        if by:
            step.entries[0]["by"] = by
        else:
            table.note_action(seat)
        if ask and table.seats[seat].is_person:
            counts = attendance.after_move(table.play.attendance[seat], ask, by, table.seats[seat].is_unaware)
            table.set_attendance(seat, counts)
        self._absorb(step)

    def note_own_move(self, at: int) -> None:
        """Whoever begins only after being away is a latecomer, so that nobody can wait and see."""
        table, seat = self.table, self.table.seats[at]
        was_away = table.play.attendance[at].missed >= _MISSES_UNTIL_AWAY
        if was_away and not (seat.has_moved or seat.since or seat.exit):
            self.log({"in": at})
            table.change_seat(at, since=table.play.log_length)
        table.change_seat(at, has_moved=True, has_new_terms=False)

    def tell(self, kind: SeatNews, seat: int) -> None:
        self.events.append(SeatEvent(type=kind, seat=seat))

    def log(self, *entries: Entry) -> None:
        self.update.entries += entries
        self.table.play.log_length += len(entries)

    def put_out(self, seat: int, why: Exit) -> None:
        """The seat's place no longer depends on its score. Only never moving undoes a forfeit."""
        exit = self.table.seats[seat].exit
        if exit != why and (why == "unplayed" or not results.is_forfeit(exit)):
            self.table.change_seat(seat, exit=why)
            self.log({"out": seat, "why": why})

    def pause(self, reason: PauseReason) -> None:
        self.table.stage = Paused(reason, self.now)
        clocks.pause(self.table, self.now)

    def resume(self, by: int | None = None) -> None:
        """Ends a pause. After a long one, all but that seat are called."""
        is_long = self.table.unaware or self.now - (self.table.paused_at or 0) >= clocks.PATIENCE
        self._unpause()
        if is_long:
            self.wait_for(at for at in range(len(self.table.seats)) if at != by)

    def wait_for(self, seats: Iterable[int], is_silent: bool = False) -> None:
        """The game goes on after these seats have stopped waiting, so it pings them and waits.

        With `is_silent`, somebody else pings them.
        """
        table = self.table
        people = [at for at in seats if table.seats[at].is_person and table.kind.has_clock]
        for at in people:
            if table.seats[at].away:
                self.tell("table-called-back", at)
            table.change_seat(at, is_unaware=True, away=False, misses=0)
        if people:
            table.stage = Playing() if table.phase == "playing" else table.stage
            table.clock.called_at = None if is_silent else self.now
            clocks.wait_for_the_unaware(table, self.now)

    def after_outage(self, seconds: float) -> None:
        """Nobody could play for so long."""
        table = self.table
        if seconds < clocks.PATIENCE or not table.kind.has_clock:
            return
        if table.phase == "paused" and table.reason == "briefly":
            # Or computers would finish the game before its players know that they can come back.
            self._unpause()
            self.wait_for(range(len(table.seats)))
        elif table.phase == "playing" and clocks.is_long(seconds, table.timer):
            self.wait_for(range(len(table.seats)))
        elif table.phase == "playing":
            # Whoever came in vain just before their time ran out needs more than those last minutes.
            table.clock.deadline = max(table.clock.deadline or 0, self.now + seconds)

    def move(self, kind: Kind, channel_id: int) -> None:
        """The table goes on in another channel, where it has no message yet."""
        self.table.kind, self.table.channel_id = kind, channel_id

    def call_off(self, reason: CloseReason) -> None:
        """Close without a result. After the opening, though, whoever forfeited still loses."""
        self._close(reason, "cut", self._has_forfeits())

    def abandon(self, reason: CloseReason) -> None:
        """Close a game that nobody came back to. Whoever stayed away far longer than another loses."""
        table = self.table
        if table.reason in ("access", "deleted"):
            table.seats = tuple(replace(seat, is_unaware=seat.is_person) for seat in table.seats)
        people = {at: seat for at, seat in enumerate(table.seats) if seat.is_person}
        aware = {at: seat for at, seat in people.items() if seat.has_moved and not seat.is_unaware}
        if not self.is_opening:
            # One person or one team has no rival to agree a stop with, so staying away counts as resigning.
            is_team = self.game.is_cooperative(table.options)
            for at, seat in aware.items():
                if (table.is_against_computers and not seat.since) or (is_team and seat.away):
                    self.put_out(at, "left")
        too_low = {table.play.attendance[at].is_too_low for at in aware if table.in_game}
        self._close(reason, "abandoned", table.kind.must_finish or self._has_forfeits() or len(too_low) > 1)

    def judge(self, seats: Iterable[int]) -> None:
        """Log what the verdict makes of these seats' missed turns, so that the record has it."""
        placings = self.table.verdict(board_of(self.game, self.state)).placings
        for seat in seats:
            if exit := placings[seat].exit:
                self.put_out(seat, exit)

    def stop(self, ending: Ending) -> None:
        """End here, with places by the position."""
        self.log({"stop": ending})
        self.table.play.ending = ending
        self._finish()

    def expire(self) -> None:
        """Do whatever is due."""
        table = self.table
        if table.phase != "playing" or not table.kind.has_clock:
            if table.is_open and is_due(table.clock.deadline, self.now):
                self._stop_waiting()
        elif is_due(table.clock.time_up_at, self.now):
            table.clock.time_up_at = None
            step = self._next_step()
            engine.call_time(self.game, step)
            self._absorb(step)
        elif is_due(table.clock.deadline, self.now):
            self._time_out()
        elif is_due(table.clock.nudge_at, self.now):
            clocks.nudge(table, self.asks, self.now)

    def play_on(self, is_automatic: Callable[[Seat], bool]) -> None:
        """Ends every change: plays the moves that need nobody, and updates phase, host and deadline."""
        table, play = self.table, self.table.play
        if play.finish_votes and play.votes_until and self.game.turn_number(self.state) > play.votes_until:
            play.finish_votes = ()
        if table.phase == "playing" and table.play.finish_votes and self._all_agree():
            self._finish_early()
        while table.phase == "playing" and (unasked := self._unasked_move(is_automatic)):
            self.play(*unasked)
        if table.in_game and self.game.outcome(self.state):
            self._finish()
        elif table.is_open and not any(seat.is_person for seat in table.seats):
            self.call_off("empty")
        elif table.stage == Playing() and not any(seat.is_present for seat in table.seats):
            self.pause("briefly" if table.kind.must_finish else "away")
        elif table.phase == "playing" and table.clock.ask_id != self.asks[0].id:
            clocks.start_turn(table, self.asks, self.now)
        if table.clock.waits_until and not table.unaware:
            clocks.stop_waiting(table, self.now)
        self._pass_host_on()
        if self.events:
            self._extend_story()
        if self.update.entries or (table.play.state is None and self.state is not None):
            table.play.state = self.game.dump(self.state)

    def _extend_story(self) -> None:
        """It keeps the game's latest chapter, and all that some person has not acted on yet."""
        table = self.table
        table.play.story = [*table.play.story, *sorted(self.events, key=is_seat_event)]
        table.play.told += len(self.events)
        unseen = [table.unseen_by(at) for at, seat in enumerate(table.seats) if seat.is_person]
        kept = max(len(self.game.chapter(table.play.story)), *unseen, len(self.events))
        table.play.story = table.play.story[-min(kept, _LONGEST_STORY) :]

    def _next_step(self) -> Step[Any]:
        return Step(engine.clone(self.state), chance.for_next_step(self.table))

    def _absorb(self, step: Step[Any]) -> None:
        self.state = step.state
        self.asks = self.game.asks(step.state)
        self.events += step.events
        self.log(*step.entries)
        for at, seat in enumerate(self.table.seats):
            if seat.kept_back:
                held = self.game.reflexes_still_held(step, at)
                self.table.change_seat(at, kept_back=tuple(each for each in seat.kept_back if each in held))
        for event in filter(engine.is_round_end, step.events):
            self.update.rounds[event["round"]] = event["points"]

    def _unasked_move(self, is_automatic: Callable[[Seat], bool]) -> tuple[int, Move, Chooser] | None:
        for ask in (ask for ask in self.asks if ask.awaited):
            seat = self.table.seats[ask.seat]
            if ask.forced or (ask.is_idle and ask.may_skip):
                return ask.seat, ask.moves[0], "table"
            if seat.is_present and not seat.is_asked and (reflex := ask.reflex(seat.kept_back)):
                return ask.seat, reflex, "table"
            if ask.routine and is_automatic(seat):
                return ask.seat, ask.routine, "table"
            if ask.chore and seat.auto_chores and seat.is_present and seat.has_moved and not seat.misses:
                return ask.seat, ask.chore, "table"
            if ask.continues and seat.misses and seat.is_person:
                # One time-out covers the whole turn.
                return ask.seat, self._default(ask), "timeout"
        return None

    def _time_out(self) -> None:
        if self.table.unaware and all(seat.is_unaware for seat in self.table.seats if seat.is_present):
            self.pause("unanswered")
            return
        for missed in [ask for ask in self.asks if ask.awaited]:
            seat, ask = self.table.seats[missed.seat], self.ask_of(missed.seat)
            if ask and ask.id == missed.id:
                self.play(ask.seat, self._default(ask), "timeout")
            if seat.is_present and not missed.lapse:
                away = seat.is_unaware or seat.misses + 1 >= _MISSES_UNTIL_AWAY
                self.table.change_seat(missed.seat, misses=seat.misses + 1, away=away)
                self.tell("table-went-away" if away else "table-timed-out", missed.seat)
        self.table.clock.ask_id = None

    def _default(self, ask: Ask) -> Move:
        view = self.game.view(self.state, ask.seat)
        move: Move = self.game.default(view, ask, chance.for_answer(self.table, ask))
        return move

    def _all_agree(self) -> bool:
        return bool(self.table.voters) and set(self.table.voters) <= set(self.table.play.finish_votes)

    def _finish_early(self) -> None:
        table = self.table
        for at, seat in enumerate(table.seats):
            table.change_seat(at, is_overruled=seat.is_person and at not in table.play.finish_votes)
        table.play.finish_votes, table.play.ending = (), "agreed"
        step = self._next_step()
        if self.game.finish_soon(step):
            step.entries.append(engine.FINISH_SOON)
            self._absorb(step)
        else:
            self.stop("agreed")

    def _finish(self) -> None:
        self.judge(range(len(self.table.seats)))
        self.table.stage = Finished()
        game, state = self.game, self.state
        self.update.outcome = board_of(game, state)
        self.update.feats = lambda at, facts: earned_by({**facts, **game.feats(state, at)}, game.achievements)

    def _close(self, reason: CloseReason, ending: Ending, needs_result: bool) -> None:
        table = self.table
        if not needs_result or (self.is_opening and "call-off" in table.kind.ways_out):
            table.stage = Closed(reason)
            return
        # The first turns decide nothing for those who stayed.
        for at, seat in enumerate(table.seats):
            if seat.is_person and self.is_opening:
                self.put_out(at, "prevented")
        self.stop(ending)

    def _unpause(self) -> None:
        clocks.resume(self.table, self.now)
        self.table.stage = Playing()

    def _has_forfeits(self) -> bool:
        """Where others wait for the result, leaving before the first move is one too."""
        table = self.table
        return any(
            (results.is_forfeit(seat.exit) and seat.has_moved and not seat.since)
            or (seat.exit == "unplayed" and table.kind.must_finish)
            for seat in table.sitters
        )

    def _stop_waiting(self) -> None:
        if self.table.reason == "briefly":
            self._unpause()
            self.table.stage = Playing(is_unattended=True)
        else:
            self.abandon("idle" if self.table.phase == "lobby" else "abandoned")

    def _pass_host_on(self) -> None:
        present = [seat.user_id for seat in self.table.seats if seat.is_present]
        people = present or [seat.user_id for seat in self.table.seats if seat.is_person]
        if self.table.host_id not in people and self.table.kind.has_host:
            self.table.host_id = people[0] if people else None
            if self.table.in_game and present:
                self.tell("table-new-host", self.table.seat_of(present[0] or 0) or 0)


def board_of(game: AnyGame, state: Any) -> Outcome:
    """How the seats stand, whoever played them."""
    return game.outcome(state) or game.standing(state)
