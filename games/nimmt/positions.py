"""Reading the positions that `advise` is given."""

import json
import operator
from itertools import chain
from typing import Any

from games.engine import is_whole
from games.nimmt.cards import HAND_SIZE, HIGHEST_CARD, ROW_LIMIT, ROWS
from games.nimmt.game import NIMMT
from games.nimmt.state import PastTurn, View, remembered
from games.reading import BadInput, parse_json

_NEEDED = ("seat", "scores", "hand", "rows", "seen")
_DECK = range(1, HIGHEST_CARD + 1)
_SCORES = range(100_000)


class Memory:
    """Positions carry no history, but where one follows another, the picks between them can be read off."""

    def __init__(self) -> None:
        self._last: dict[int | None, View] = {}

    def recall(self, view: View) -> View:
        last = self._last.get(view.seat)
        if last and last.players == view.players and all(map(operator.le, last.scores, view.scores)):
            past = last.past
            played, shown = set(last.hand) - set(view.hand), view.seen - last.seen
            if len(played) == 1 and played <= shown and len(shown) == view.players and last.seen <= view.seen:
                picks = sorted(shown - played)
                picks.insert(view.seat or 0, *played)
                size = len(last.hand)
                past = tuple(remembered(past, PastTurn(last.rows, tuple(picks), size), size))
            view = view._replace(past_turns=past)
        if not view.unplaced:
            self._last[view.seat] = view
        return view


def read_position(text: str) -> View:
    position = parse_json(text)
    if not isinstance(position, dict):
        raise BadInput("a position is one JSON object")
    for key in position.keys() - {*_NEEDED, "revealed"}:
        raise BadInput(f"unknown key {json.dumps(key[:40])}")
    for key in _NEEDED:
        if key not in position:
            raise BadInput(f'"{key}" is missing')
    seat, scores = position["seat"], position["scores"]
    is_by_seat = isinstance(scores, list) and len(scores) in NIMMT.seats
    if not (is_by_seat and all(is_whole(each, _SCORES) for each in scores)):
        raise BadInput(f'"scores" must list 2 to 10 whole numbers from 0 to {_SCORES[-1]}, one a seat')
    if not is_whole(seat, range(len(scores))):
        raise BadInput(f'"seat" must be a whole number from 0 to {len(scores) - 1}')
    rows = _rows(position["rows"])
    is_choosing = position.get("revealed") is not None
    revealed = _cards(position["revealed"], '"revealed"', len(scores), len(scores)) if is_choosing else []
    hand = _cards(position["hand"], '"hand"', 1 - is_choosing, HAND_SIZE - is_choosing)
    on_table = _cards([*chain(*rows), *revealed], '"rows" and "revealed"', 0, HIGHEST_CARD)
    seen = frozenset((*_cards(position["seen"], '"seen"', 0, HIGHEST_CARD), *on_table))
    for card in seen.intersection(hand):
        raise BadInput(f"card {card} is in the hand, but has been shown already")
    if HIGHEST_CARD - len(seen) < len(hand) * len(scores):
        raise BadInput("too few cards are unseen for everyone to hold a hand of that size")
    unplaced = tuple(sorted((card, owner) for owner, card in enumerate(revealed)))
    options = NIMMT.options({}, len(scores))
    view = View(seat, options, tuple(scores), tuple(sorted(hand)), rows, seen, unplaced)
    if revealed and (revealed[seat] != min(revealed) or view.row_rule.end_for(revealed[seat])):
        raise BadInput(f"seat {seat} has no row to choose: its card is not the lowest, or fits a row")
    return view


def _rows(given: Any) -> tuple[tuple[int, ...], ...]:
    if not isinstance(given, list) or len(given) != ROWS:
        raise BadInput(f'"rows" must list {ROWS} rows')
    rows = [_cards(row, "a row", 1, ROW_LIMIT) for row in given]
    if any(row != sorted(row) for row in rows):
        raise BadInput("a row's cards must ascend")
    return tuple(map(tuple, rows))


def _cards(given: Any, what: str, fewest: int, most: int) -> list[int]:
    if not isinstance(given, list) or not fewest <= len(given) <= most:
        raise BadInput(f"{what} must list {fewest if fewest == most else f'{fewest} to {most}'} cards")
    for card in given:
        if not is_whole(card, _DECK):
            shown = json.dumps(card)[:20]
            raise BadInput(f"{what}: cards are whole numbers from 1 to {HIGHEST_CARD}, not {shown}")
        if given.count(card) > 1:
            raise BadInput(f"{what}: card {card} stands twice")
    return given
