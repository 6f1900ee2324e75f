"""The special cards: every way in which each can be used, and what it then does."""

from collections.abc import Iterator
from typing import cast

from games.engine import Step
from games.nimmt.buffalo.pieces import BUFFALO, FACE_UP, BuffaloRule, BuffaloState, Special, factor
from games.nimmt.cards import ROW_LIMIT, ROWS, cost
from games.nimmt.events import Event
from games.nimmt.moves import UseSpecial
from games.nimmt.state import State


def herd(state: State) -> BuffaloState:
    assert state.buffalo is not None
    return state.buffalo


def row_rule_of(state: State) -> BuffaloRule:
    return cast(BuffaloRule, state.row_rule)


def collect(state: State, seat: int, cards: list[int]) -> None:
    """Every seat's score is the team's."""
    (herd(state)["taken"] if seat == BUFFALO else state.taken[seat]).extend(cards)
    state.scores = [factor(state.players) * sum(map(cost, state.taken))] * state.players


def uses(state: State, seat: int) -> list[UseSpecial]:
    row_rule = row_rule_of(state)
    face_up = dict.fromkeys(herd(state)["specials"][:FACE_UP])
    lifts: list[UseSpecial] = [
        {"use": "lift", "row": row} for row in range(ROWS) if 0 < row_rule.stopped_in(row) < state.turn
    ]
    return [*(use for special in face_up for use in _uses_of(special, state, seat)), *lifts]


def _uses_of(special: Special, state: State, seat: int) -> Iterator[UseSpecial]:
    """Those that would change nothing are left out."""
    row_rule, order = row_rule_of(state), [card for card, _ in state.unplaced]
    ours, rows = [card for card, owner in state.unplaced if owner != BUFFALO], row_rule.open_rows
    match special:
        case "take7":
            yield from (UseSpecial(use=special, row=row) for row in rows if row_rule.limit(row) == ROW_LIMIT)
        case "stop":
            yield from (UseSpecial(use=special, row=row) for row in rows)
        case "replace" if any(owner == seat for _, owner in state.unplaced):
            yield from (UseSpecial(use=special, card=card) for card in state.hands[seat])
        case "insert":
            yield from (UseSpecial(use=special, card=card, row=row) for card in ours for row in rows)
        case "push":
            for origin in (row for row in rows if len(state.rows[row]) > 1):
                for card in state.rows[origin]:
                    yield from (UseSpecial(use=special, card=card, row=row) for row in rows if row != origin)
        case "first" | "last":
            there = order[0 if special == "first" else -1]
            yield from (UseSpecial(use=special, card=card) for card in ours if card != there)
        case "sort" if len(order) > 1:
            yield {"use": special}


def use(step: Step[State, Event], seat: int, move: UseSpecial) -> None:
    state, special = step.state, move["use"]
    row_rule, card, row = row_rule_of(state), move.get("card", 0), move.get("row", 0)
    step.report({"type": "special", "seat": seat, "move": move})
    if special != "lift":
        herd(state)["specials"].remove(special)
    match special:
        case "take7":
            row_rule.widen(row)
        case "stop":
            row_rule.stop(row, state.turn)
        case "lift":
            row_rule.lift(row)
        case "replace":
            waiting = next(each for each in state.unplaced if each[1] == seat)
            state.hands[seat] = sorted({*state.hands[seat], waiting[0]} - {card})
            waiting[0] = card
        case "insert":
            state.unplaced = [each for each in state.unplaced if each[0] != card]
            _squeeze_in(step, seat, card, row)
        case "push":
            next(each for each in state.rows if card in each).remove(card)
            _squeeze_in(step, seat, card, row)
        case "first" | "last":
            state.unplaced.sort(key=lambda each: (each[0] == card) == (special == "last"))
        case "sort":
            herd(state)["sorting"] = [seat, 0]


def sort_next(step: Step[State, Event], card: int) -> None:
    """Sort names one card after another, until only one is left."""
    waiting, (seat, done) = step.state.unplaced, herd(step.state)["sorting"]
    waiting[done:] = sorted(waiting[done:], key=lambda each: each[0] != card)
    is_done = done + 2 == len(waiting)
    herd(step.state)["sorting"] = [] if is_done else [seat, done + 1]
    if is_done:
        step.report({"type": "sorted", "seat": seat, "cards": [each for each, _ in waiting]})


def _squeeze_in(step: Step[State, Event], seat: int, card: int, row: int) -> None:
    step.state.just_placed.append(card)
    if cards := row_rule_of(step.state).squeeze_in(card, row):
        collect(step.state, seat, cards)
        step.report({"type": "overfilled", "row": row, "cards": cards, "bullheads": cost(cards)})
