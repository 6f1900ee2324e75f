"""The one round against the buffalo: pick, reveal, confer, place."""

from random import Random
from typing import Any

from games.chance import BadOutcome
from games.engine import Ask, Outcome, Step
from games.nimmt import dealing
from games.nimmt.buffalo import specials
from games.nimmt.buffalo.pieces import BUFFALO, COPIES, SPECIALS, SPECIALS_DEALT
from games.nimmt.buffalo.specials import collect, herd, row_rule_of
from games.nimmt.cards import HIGHEST_CARD, cost
from games.nimmt.events import Event
from games.nimmt.moves import Move, Pass
from games.nimmt.rules import add_to_row, take_row
from games.nimmt.state import State

PASS: Pass = {"passes": True}
_DECK = range(1, HIGHEST_CARD + 1)


def begin(step: Step[State, Event]) -> None:
    state, players = step.state, step.state.players
    deal = step.by_chance("deal", lambda rng: _deal(rng, players), lambda given: _check_deal(given, players))
    state.hands, state.rows = [sorted(hand) for hand in deal["hands"]], [[card] for card in deal["rows"]]
    pile, dealt = deal["buffalo"], deal["specials"]
    state.buffalo = {"pile": pile, "taken": [], "specials": dealt, "passed": None, "sorting": []}
    state.row_rule.lay_out()
    state.turn, state.ask_id = 1, state.ask_id + 1
    step.report({"type": "round_start", "round": 1, "rows": deal["rows"]})


def asks(state: State) -> list[Ask[Move]] | None:
    """None while the cards are picked, which is as in every game."""
    if sorting := herd(state)["sorting"]:
        unsorted: list[Move] = [{"next": card} for card, _ in state.unplaced[sorting[1] :]]
        return [Ask(state.ask_id, sorting[0], "next", unsorted, continues=True)]
    if (passed := herd(state)["passed"]) is not None:
        return [_ask_to_confer(state, seat, seat in passed) for seat in range(state.players)]
    if state.unplaced:
        rows: list[Move] = [{"take": row} for row in row_rule_of(state).open_rows]
        return [Ask(state.ask_id, state.unplaced[0][1], "take", rows, continues=True)]
    return None


def apply(step: Step[State, Event], seat: int, move: Move) -> None:
    state = step.state
    if "play" in move:
        state.picks[seat] = move["play"]
        if None not in state.picks:
            _reveal(step)
    elif "take" in move:
        take_row(step, move["take"], "chosen", collect)
        _place_cards(step)
    elif "use" in move:
        specials.use(step, seat, move)
        _confer(step)
    elif "next" in move:
        specials.sort_next(step, move["next"])
        _confer(step)
    else:
        passed = herd(state)["passed"] = sorted({*(herd(state)["passed"] or ()), seat})
        if len(passed) == state.players:
            _place_cards(step)


def standing(state: State) -> Outcome:
    """A round that is stopped early is not won."""
    has_won = state.over and state.scores[0] < cost(herd(state)["taken"])
    seats = range(state.players)
    tallies = [{"team": state.players} for _ in seats]
    return Outcome([1 if has_won else 2 for _ in seats], list(state.scores), tallies, is_cooperative=True)


def _deal(rng: Random, players: int) -> dict[str, Any]:
    deal = dealing.deal(rng, _DECK, players + 1)
    pile = deal["hands"].pop()
    rng.shuffle(pile)
    return {**deal, "buffalo": pile, "specials": rng.sample(SPECIALS * COPIES, SPECIALS_DEALT[players])}


def _check_deal(deal: Any, players: int) -> None:
    if not isinstance(deal, dict) or deal.keys() != {"rows", "hands", "buffalo", "specials"}:
        raise BadOutcome('a deal against the buffalo has "rows", "hands", "buffalo" and "specials"')
    hands, dealt, count = deal["hands"], deal["specials"], SPECIALS_DEALT[players]
    if not isinstance(hands, list) or len(hands) != players:
        raise BadOutcome(f"a deal has one hand for each of the {players} players")
    dealing.check({"rows": deal["rows"], "hands": [*hands, deal["buffalo"]]}, _DECK, players + 1)
    if not isinstance(dealt, list) or len(dealt) != count:
        raise BadOutcome(f"a team of {players} gets {count} special cards")
    if not all(each in SPECIALS and dealt.count(each) <= COPIES for each in dealt):
        raise BadOutcome(f"there are two each of these special cards: {', '.join(SPECIALS)}")


def _ask_to_confer(state: State, seat: int, has_passed: bool) -> Ask[Move]:
    moves: list[Move] = [PASS, *specials.uses(state, seat)]
    ask = Ask(state.ask_id, seat, "confer", moves, lapse=PASS, may_skip=True)
    return ask._replace(awaited=False, chosen=PASS) if has_passed else ask


def _reveal(step: Step[State, Event]) -> None:
    state = step.state
    cards, his = [card for card in state.picks if card], herd(state)["pile"].pop(0)
    for hand, card in zip(state.hands, cards, strict=True):
        hand.remove(card)
    state.unplaced = sorted([[his, BUFFALO], *([card, seat] for seat, card in enumerate(cards))])
    state.picks, state.just_placed = [None] * state.players, []
    step.report({"type": "reveal", "turn": state.turn, "cards": [*cards, his]})
    _confer(step)


def _confer(step: Step[State, Event]) -> None:
    """After a special card everybody is asked again, since the table has changed."""
    state = step.state
    if herd(state)["sorting"] or any(specials.uses(state, seat) for seat in range(state.players)):
        herd(state)["passed"] = []
        state.ask_id += 1
    else:
        _place_cards(step)


def _place_cards(step: Step[State, Event]) -> None:
    state, row_rule = step.state, row_rule_of(step.state)
    herd(state)["passed"] = None
    state.ask_id += 1
    while state.unplaced:
        card, seat = state.unplaced[0]
        end = row_rule.end_for(card)
        if end is None and seat != BUFFALO:
            return
        if end is None:
            take_row(step, row_rule.cheapest_row(), "chosen", collect)
        elif row_rule.is_full(end.row):
            take_row(step, end.row, "sixth", collect)
        else:
            add_to_row(step, end)
    if state.hands[0]:
        state.turn += 1
    else:
        state.over = True
