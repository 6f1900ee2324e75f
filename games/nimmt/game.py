"""6 nimmt! as the engine sees it."""

import json
from random import Random
from typing import Any

from games.engine import (
    Ask,
    BadOptions,
    Event,
    Game,
    Level,
    Move,
    Options,
    Outcome,
    Step,
    check_options,
    places_by,
)
from games.nimmt import computer, rules
from games.nimmt.cards import HAND_SIZE, ROWS
from games.nimmt.state import VARIANTS, State, View, view_of

TARGET = 66
MAX_TARGET = 1000
MAX_ROUNDS = 100


class Nimmt(Game[State, View]):
    name = "nimmt"
    seats = range(2, 11)
    state_type = State

    def options(self, given: Options, players: int | None) -> Options:
        check_options(
            given,
            {
                "variant": tuple(VARIANTS),
                "target": range(1, MAX_TARGET + 1),
                "rounds": range(1, MAX_ROUNDS + 1),
            },
        )
        if "target" in given and "rounds" in given:
            raise BadOptions('give "target" or "rounds", not both', "nimmt-target-or-rounds")
        return {"variant": "classic", **({} if "rounds" in given else {"target": TARGET}), **given}

    def setup(self, players: int, options: Options) -> State:
        seats = range(players)
        return State(options, [0] * players, [[] for _ in seats], [None] * players, [[] for _ in seats])

    def begin(self, step: Step[State]) -> None:
        rules.begin_round(step)

    def asks(self, state: State) -> list[Ask]:
        return rules.asks(state)

    def apply(self, step: Step[State], seat: int, move: Move) -> None:
        match move:
            case {"play": card}:
                rules.pick(step, seat, card)
            case {"take": row}:
                rules.take(step, row)
            case {"draft": card}:
                rules.draft(step, seat, card)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        tallies = [{"bullheads": score, "rounds": len(state.rounds)} for score in state.scores]
        return Outcome(places_by(state.scores), list(state.scores), tallies)

    def summary(self, state: State) -> dict[str, Any]:
        return {"scores": state.scores, "rows": state.rows, "rounds": state.rounds}

    def choose(self, view: View, ask: Ask, level: Level, rng: Random, effort: float) -> Move | None:
        return computer.choose(view, level, rng, effort) if ask.awaited else None

    def recent(self, events: list[Event]) -> list[Event]:
        drafts = [at for at, event in enumerate(events) if event["type"] == "drafted"]
        reveals = [at for at, event in enumerate(events) if event["type"] == "reveal"]
        if reveals and (not drafts or drafts[0] > reveals[-1]) and len(drafts) < self.seats[-1]:
            # The tenth turn plays itself, so nobody has had time to read the ninth.
            with_ninth = events[reveals[-1]]["turn"] == HAND_SIZE and len(reveals) > 1
            return events[reveals[-2 if with_ninth else -1] :]
        if reveals and reveals[-1] > drafts[-1]:
            return events[reveals[-1] :]
        return events[-self.seats[-1] :]

    def why_illegal(self, state: State, ask: Ask, move: Move) -> str:
        if list(move) != [ask.kind]:
            return f'seat {ask.seat} must make a "{ask.kind}" move here'
        given = json.dumps(move[ask.kind])[:20]
        return {
            "play": f"card {given} is not in the hand of seat {ask.seat}",
            "take": f"there is no row {given}; rows count from 0 to {ROWS - 1}",
            "draft": f"card {given} is not on the table to be drafted",
        }[ask.kind]


NIMMT = Nimmt()
