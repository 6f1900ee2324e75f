"""A table's next version, worked out in memory: moves, time-outs, deadlines and the end."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from random import SystemRandom
from typing import Any

from cogs.tables.flow.events import SeatEvent, SeatNews
from data.models import Seat, Table, TableUpdate
from games import engine
from games.chance import RandomChance
from games.engine import AnyGame, Ask, Move, Outcome, Step, Wait

MIN_TIMER = 15
MAX_TIMER = 24 * 3600
PAUSE_SECONDS = 24 * 3600
MISSES_UNTIL_AWAY = 2

_SHORTEST_WAIT = 6
_LOBBY_SECONDS = 15 * 60
# Beyond this a hand no longer updates itself, and nobody is watching the channel.
_SLOW_WAIT = 15 * 60
_NUDGE_AFTER = 5 * 60
_NEARLY_OVERDUE = 10

_RANDOM = SystemRandom()
_CHANCE = RandomChance(_RANDOM)


class Change:
    """Nothing here is real until the live table has stored `update`."""

    def __init__(self, game: AnyGame, table: Table, state: Any, asks: list[Ask], now: float) -> None:
        self.game = game
        self.table = copy(table)
        self.state = state
        self.now = now
        self.update = TableUpdate(self.table, now)
        self.events: list[engine.Event] = []
        self.asks = asks

    def ask_of(self, seat: int) -> Ask | None:
        return engine.ask_for(seat, self.asks)

    def begin(self) -> None:
        self.table.phase = "playing"
        self._absorb(engine.start(self.game, len(self.table.seats), self.table.options, _CHANCE))
        if limit := self.game.time_limit(self.state):
            self.table.time_up_at = self.now + limit

    def play(self, seat: int, move: Move) -> None:
        self._absorb(engine.play(self.game, self.state, seat, move, _CHANCE, self.asks))

    def tell(self, kind: SeatNews, seat: int) -> None:
        self.events.append(SeatEvent(type=kind, seat=seat))

    def keep_lobby_open(self) -> None:
        self.table.deadline = self.now + min(max(_LOBBY_SECONDS, 4 * self.table.timer), MAX_TIMER)

    def pause(self, reason: str) -> None:
        table = self.table
        table.phase, table.reason, table.paused_at = "paused", reason, self.now
        table.deadline, table.nudge_at = self.now + PAUSE_SECONDS, None

    def resume(self) -> None:
        table = self.table
        if table.time_up_at and table.paused_at:
            table.time_up_at += self.now - table.paused_at
        table.phase, table.reason, table.paused_at, table.ask_id = "playing", "", None, None

    def close(self, reason: str) -> None:
        self.table.phase, self.table.reason = "closed", reason

    def grant_grace(self) -> None:
        """After an outage: nobody loses a turn, or a table, to time in which they could not tap."""
        table = self.table
        if not table.is_open or table.deadline is None or table.deadline > self.now + _NEARLY_OVERDUE:
            return
        if table.phase == "playing":
            table.ask_id = None
        else:
            self.keep_lobby_open()

    def expire(self) -> list[int]:
        """Do whatever is due. Returns the seats to nudge."""
        table = self.table
        if table.phase != "playing":
            if table.is_open and self._is_due(table.deadline):
                self.close("idle" if table.phase == "lobby" else "abandoned")
        elif self._is_due(table.time_up_at):
            table.time_up_at = None
            step: Step[Any] = Step(engine.clone(self.state), _CHANCE)
            engine.call_time(self.game, step)
            self._absorb(step)
        elif self._is_due(table.deadline):
            self._time_out()
        elif self._is_due(table.nudge_at):
            table.nudge_at = None
            return [ask.seat for ask in self.asks if ask.awaited and table.seats[ask.seat].is_present]
        return []

    def settle(self, is_automatic: Callable[[Seat], bool]) -> None:
        """Play what needs nobody, and bring phase, host and deadline in line. Ends every change."""
        table = self.table
        while table.phase == "playing" and (unasked := self._unasked_move(is_automatic)):
            self.play(*unasked)
        if table.in_game and (outcome := self.game.outcome(self.state)):
            table.phase, self.update.outcome = "finished", with_leavers_last(outcome, table.seats)
        elif table.is_open and not any(seat.is_person for seat in table.seats):
            self.close("empty")
        elif table.phase == "playing" and not any(seat.is_present for seat in table.seats):
            self.pause("away")
        elif table.phase == "playing" and table.ask_id != self.asks[0].id:
            self._start_clock()
        self._pass_host_on()
        if self.events:
            table.story = self.game.recent([*table.story, *self.events])
        if self.update.entries or (table.state is None and self.state is not None):
            table.state = self.game.dump(self.state)

    def _absorb(self, step: Step[Any]) -> None:
        self.state = step.state
        self.asks = self.game.asks(step.state)
        self.events += step.events
        self.update.entries += step.entries
        self.table.log_length += len(step.entries)
        self.update.rounds |= {
            event["round"]: event["points"] for event in step.events if engine.is_round_end(event)
        }

    def _unasked_move(self, is_automatic: Callable[[Seat], bool]) -> tuple[int, Move] | None:
        for ask in self.asks:
            if ask.awaited and (ask.forced or (ask.is_idle and self.table.seats[ask.seat].auto_pass)):
                return ask.seat, ask.moves[0]
            if ask.awaited and ask.routine and is_automatic(self.table.seats[ask.seat]):
                return ask.seat, ask.routine
        return None

    def _time_out(self) -> None:
        late = [ask for ask in self.asks if ask.awaited]
        for missed in late:
            ask = self.ask_of(missed.seat)
            if ask and ask.id == missed.id:
                self._play_default(ask)
                while not missed.lapse and (ask := self.ask_of(missed.seat)) and ask.continues:
                    self._play_default(ask)
        for missed in late:
            seat = self.table.seats[missed.seat]
            if seat.is_present and not missed.lapse:
                away = seat.misses + 1 >= MISSES_UNTIL_AWAY
                self.table.change_seat(missed.seat, misses=seat.misses + 1, away=away)
                self.tell("table-went-away" if away else "table-timed-out", missed.seat)
        self.table.ask_id = None

    def _play_default(self, ask: Ask) -> None:
        self.play(ask.seat, self.game.default(self.game.view(self.state, ask.seat), ask, _RANDOM))

    def _start_clock(self) -> None:
        table = self.table
        waits = {
            Wait.TURN: table.timer,
            Wait.WINDOW: max(_SHORTEST_WAIT, table.timer / 10),
            Wait.MOMENT: _SHORTEST_WAIT,
        }
        wait = max(waits[ask.wait] for ask in self.asks if ask.awaited)
        table.ask_id, table.deadline = self.asks[0].id, self.now + wait
        table.nudge_at = self.now + _NUDGE_AFTER if wait >= _SLOW_WAIT else None

    def _pass_host_on(self) -> None:
        present = [seat.user_id for seat in self.table.seats if seat.is_present]
        people = present or [seat.user_id for seat in self.table.seats if seat.is_person]
        if self.table.host_id not in people:
            self.table.host_id = people[0] if people else None

    def _is_due(self, time: float | None) -> bool:
        # A timer may fire a hair before the time of day gets there.
        return time is not None and time <= self.now + 0.05


def with_leavers_last(outcome: Outcome, seats: tuple[Seat, ...]) -> Outcome:
    last = len(seats) + 1
    keys = [last if seat.gone else place for seat, place in zip(seats, outcome.places, strict=True)]
    return replace(outcome, places=engine.places_by(keys))
