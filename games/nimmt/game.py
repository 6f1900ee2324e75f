"""6 nimmt! as the engine sees it."""

import json
from random import Random
from typing import Any, ClassVar, cast

from games import engine
from games.achievements import Definitions, at_least
from games.engine import Allowed, Ask, BadOptions, Game, Level, Outcome, Step, check_options, places_by
from games.nimmt import computer, rules
from games.nimmt.buffalo import partner, pieces
from games.nimmt.buffalo import rules as buffalo
from games.nimmt.cards import HAND_SIZE, ROWS, cost
from games.nimmt.events import Event
from games.nimmt.fan_cards.flip import has_flipped
from games.nimmt.moves import Move
from games.nimmt.state import VARIANTS, Options, State, View, view_of

TARGET = 66
MAX_TARGET = 1000
MAX_ROUNDS = 100
_LENGTHS = {"target": range(1, MAX_TARGET + 1), "rounds": range(1, MAX_ROUNDS + 1)}
_ALLOWED: Allowed = {"variant": tuple(VARIANTS), **_LENGTHS}


class Nimmt(Game[State, View, Move, Event, Options]):
    name = "nimmt"
    seats = range(2, 11)
    state_type = State
    achievements: ClassVar[Definitions] = {
        "clean-round": {"best_round": 0},
        "stampede": {"worst_round": at_least(30)},
        "untouched": {"rounds": at_least(3), "bullheads": range(11)},
        "comeback": {"won": 1, "worst_round": at_least(20)},
        "logician": {"won": 1, "drafted": 1},
        "professional": {"won": 1, "both_ends": 1},
    }

    def options(self, given: engine.Options, players: int | None) -> Options:
        check_options(given, _ALLOWED)
        if "target" in given and "rounds" in given:
            raise BadOptions('give "target" or "rounds", not both', "nimmt-target-or-rounds")
        if self.is_cooperative(given):
            if players is not None and players not in pieces.SEATS:
                raise BadOptions("one to six players can take on the buffalo", "buffalo-too-many")
            return {"variant": "buffalo", "rounds": 1}
        length = {} if "rounds" in given else {"target": TARGET}
        return cast(Options, {"variant": "classic", **length, **given})

    def seats_for(self, options: engine.Options) -> range:
        return pieces.SEATS if self.is_cooperative(options) else self.seats

    def is_cooperative(self, options: engine.Options) -> bool:
        return options.get("variant") == "buffalo"

    def setup(self, players: int, options: Options) -> State:
        seats = range(players)
        return State(options, [0] * players, [[] for _ in seats], [None] * players, [[] for _ in seats])

    def begin(self, step: Step[State, Event]) -> None:
        (buffalo.begin if step.state.variant.has_buffalo else rules.begin_round)(step)

    def asks(self, state: State) -> list[Ask[Move]]:
        return (buffalo.asks(state) if state.buffalo else None) or rules.asks(state)

    def apply(self, step: Step[State, Event], seat: int, move: Move) -> None:
        if step.state.buffalo:
            buffalo.apply(step, seat, move)
        elif "play" in move:
            rules.pick(step, seat, move["play"], "flip" in move)
        elif "take" in move:
            rules.take(step, move["take"])
        elif "draft" in move:
            rules.draft(step, seat, move["draft"])

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        return self.standing(state) if state.over else None

    def standing(self, state: State) -> Outcome:
        if state.buffalo:
            return buffalo.standing(state)
        tallies = [{"bullheads": score, "rounds": len(state.rounds)} for score in state.scores]
        return Outcome(places_by(state.scores), list(state.scores), tallies)

    def feats(self, state: State, seat: int) -> dict[str, int]:
        taken = [points[seat] for points in state.rounds]
        rounds = {"best_round": min(taken), "worst_round": max(taken)} if taken else {}
        return {**rounds, "drafted": int(state.variant.drafted), "both_ends": int(state.variant.both_ends)}

    def turn_number(self, state: State) -> int:
        return HAND_SIZE * len(state.rounds) + state.turn

    def finish_soon(self, step: Step[State, Event]) -> bool:
        state = step.state
        if state.buffalo:
            return False
        state.options = {"variant": state.options["variant"], "rounds": len(state.rounds) + 1}
        return True

    def summary(self, state: State) -> dict[str, Any]:
        his = {"buffalo": cost(state.buffalo["taken"])} if state.buffalo else {}
        return {"scores": state.scores, "rows": state.rows, "rounds": state.rounds, **his}

    def choose(self, view: View, ask: Ask[Move], level: Level, rng: Random, effort: float) -> Move | None:
        if view.buffalo and ask.awaited:
            return partner.choose(view, ask, level, rng, effort)
        return computer.choose(view, level, rng, effort) if ask.awaited else None

    def recent(self, events: list[Event]) -> list[Event]:
        drafts = [at for at, event in enumerate(events) if event["type"] == "drafted"]
        reveals = [at for at, event in enumerate(events) if event["type"] == "reveal"]
        if reveals and (not drafts or drafts[0] > reveals[-1]) and len(drafts) < self.seats[-1]:
            # The tenth turn plays itself, so nobody has had time to read the ninth.
            last = events[reveals[-1]]
            with_ninth = last["type"] == "reveal" and last["turn"] == HAND_SIZE and len(reveals) > 1
            return events[reveals[-2 if with_ninth else -1] :]
        if reveals and reveals[-1] > drafts[-1]:
            return events[reveals[-1] :]
        return events[-self.seats[-1] :]

    def chapter(self, events: list[Event]) -> list[Event]:
        """The latest round in which a card has been played."""
        revealed = max((at for at, event in enumerate(events) if event["type"] == "reveal"), default=0)
        starts = [at for at in range(revealed) if events[at]["type"] in ("round_start", "draft_end")]
        return events[max(starts, default=0) :]

    def why_illegal(self, state: State, ask: Ask[Move], move: engine.Move) -> str:
        if state.buffalo and ask.kind != "play":
            return super().why_illegal(state, ask, move)
        if ask.kind == "play" and move.keys() == {"play", "flip"}:
            if not state.variant.has_flips:
                return 'only the variant "flip" lets a card be flipped'
            if move["flip"] is not True:
                return '"flip" must be true, or be left out'
            if has_flipped(ask.seat, state.flips):
                return f"seat {ask.seat} has flipped a card in this round already"
            return f"seat {ask.seat} can flip only a card of its hand that is below 100"
        if list(move) != [ask.kind]:
            return f'seat {ask.seat} must make a "{ask.kind}" move here'
        given = json.dumps(move[ask.kind])[:20]
        return {
            "play": f"card {given} is not in the hand of seat {ask.seat}",
            "take": f"there is no row {given}; rows count from 0 to {ROWS - 1}",
            "draft": f"card {given} is not on the table to be drafted",
        }[ask.kind]


NIMMT = Nimmt()
