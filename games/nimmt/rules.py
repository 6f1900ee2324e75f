"""A round of 6 nimmt!, in the order of the rule book."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from games.engine import ROUND_END, Ask, Step
from games.nimmt import dealing
from games.nimmt.cards import ROWS, End, cost
from games.nimmt.events import Event, FanFacts, MarkerMoved, ScoredRound, Took
from games.nimmt.fan_cards import flip
from games.nimmt.moves import Move, played
from games.nimmt.state import State, remembered


def asks(state: State) -> list[Ask[Move]]:
    if state.over:
        return []
    if state.pool:
        return [Ask(state.ask_id, drafting_seat(state), "draft", [{"draft": card} for card in state.pool])]
    if state.unplaced:
        rows: list[Move] = [{"take": row} for row in range(ROWS)]
        return [Ask(state.ask_id, state.unplaced[0][1], "take", rows, continues=True)]
    return [_ask_to_play(state, seat) for seat in range(state.players)]


def _ask_to_play(state: State, seat: int) -> Ask[Move]:
    hand, pick = state.hands[seat], state.picks[seat]
    may_flip = state.variant.has_flips and not flip.has_flipped(seat, state.flips)
    moves: list[Move] = [{"play": card} for card in hand]
    if may_flip:
        moves += [played(card, is_flipped=True) for card in hand if flip.can_flip(card)]
    # A last card that cannot be flipped is asked for all the same, or the others could tell.
    forced = len(hand) == 1 and not may_flip
    chosen = None if pick is None else played(pick, seat in state.flipping)
    return Ask(state.ask_id, seat, "play", moves, awaited=pick is None, forced=forced, chosen=chosen)


def begin_round(step: Step[State, Event]) -> None:
    state = step.state
    deck = range(1, state.variant.highest_card(state.players) + 1)
    if state.variant.drafted:
        state.pool, starters = list(deck), []
    else:
        make = partial(dealing.deal, deck=deck, players=state.players)
        deal = step.by_chance("deal", make, partial(dealing.check, deck=deck, players=state.players))
        state.hands, starters = [sorted(hand) for hand in deal["hands"]], deal["rows"]
    state.rows = [[card] for card in starters]
    if starters:
        state.row_rule.lay_out()
    state.taken = [[] for _ in state.taken]
    state.just_placed = []
    state.flips = []
    state.turn = 1
    state.ask_id += 1
    step.report({"type": "round_start", "round": len(state.rounds) + 1, "rows": starters})


def drafting_seat(state: State) -> int:
    return (len(state.rounds) + sum(map(len, state.hands))) % state.players


def draft(step: Step[State, Event], seat: int, card: int) -> None:
    state = step.state
    state.pool.remove(card)
    state.hands[seat] = sorted([*state.hands[seat], card])
    state.ask_id += 1
    step.report({"type": "drafted", "seat": seat, "card": card})
    if len(state.pool) == ROWS:
        step.report({"type": "draft_end", "rows": state.pool})
        state.rows, state.pool = [[starter] for starter in state.pool], []
        state.row_rule.lay_out()


def pick(step: Step[State, Event], seat: int, card: int, is_flipped: bool = False) -> None:
    step.state.picks[seat] = card
    step.state.flipping = sorted({*step.state.flipping} - {seat} | ({seat} if is_flipped else set()))
    if None not in step.state.picks:
        _reveal(step)


def _reveal(step: Step[State, Event]) -> None:
    state = step.state
    size = len(state.hands[0])
    state.past = remembered(state.past, [[list(row) for row in state.rows], state.picks, size], size)
    cards = [card for card in state.picks if card]
    state.flips += [[cards[seat], seat] for seat in state.flipping]
    state.flipping = []
    state.unplaced = [[card, seat] for seat, card in enumerate(cards)]
    state.unplaced.sort(key=lambda waiting: flip.turn_order(waiting[0], state.flips))
    for card, seat in state.unplaced:
        state.hands[seat].remove(card)
    step.report({"type": "reveal", "turn": state.turn, "cards": cards})
    state.picks = [None] * state.players
    state.just_placed = []
    _place_cards(step)


def take(step: Step[State, Event], row: int) -> None:
    take_row(step, row, "chosen")
    _place_cards(step)


def _place_cards(step: Step[State, Event]) -> None:
    state = step.state
    state.ask_id += 1
    while state.unplaced:
        end = state.row_rule.end_for(flip.number_of(state.unplaced[0][0], state.flips))
        if end is None:
            return
        if state.row_rule.is_full(end.row):
            take_row(step, end.row, "sixth")
        else:
            add_to_row(step, end)
    if state.hands[0]:
        state.turn += 1
    else:
        _end_round(step)


def add_to_row(step: Step[State, Event], end: End) -> None:
    card, seat = step.state.unplaced.pop(0)
    facts = _fan_facts(step.state, card)
    step.state.row_rule.join(card, end)
    step.state.just_placed.append(card)
    step.report({"type": "placed", "seat": seat, "card": card, "row": end.row, "left": end.left, **facts})
    _follow_up(step, seat, end.row, was_taken=False)


def _collect(state: State, seat: int, cards: list[int]) -> None:
    state.taken[seat] += cards
    state.scores[seat] += cost(cards)


def take_row(
    step: Step[State, Event],
    row: int,
    why: Literal["sixth", "chosen"],
    collect: Callable[[State, int, list[int]], None] = _collect,
) -> None:
    state = step.state
    card, seat = state.unplaced.pop(0)
    facts = _fan_facts(state, card)
    cards = state.row_rule.restart(card, row)
    collect(state, seat, cards)
    state.just_placed.append(card)
    heads = cost(cards)
    took = Took(type="took", seat=seat, card=card, row=row, cards=cards, bullheads=heads, why=why, **facts)
    step.report(took)
    _follow_up(step, seat, row, was_taken=True)


def _fan_facts(state: State, card: int) -> FanFacts:
    row_rule = state.row_rule
    if flip.is_flipped(card, state.flips):
        return {"flipped_to": flip.swapped(card)}
    if (reason := row_rule.reason(card)) and row_rule.marked_row is not None:
        return {"because": reason, "marked": row_rule.marked_row}
    return {}


def _follow_up(step: Step[State, Event], seat: int, row: int, was_taken: bool) -> None:
    state = step.state
    for move in state.row_rule.after(row, was_taken):
        to, cards, last = move.row, list(move.taken), state.rows[move.row][-1]
        _collect(state, seat, cards)
        step.report(
            MarkerMoved(type="marker_moved", seat=seat, row=to, cards=cards, bullheads=cost(cards), last=last)
        )


def _end_round(step: Step[State, Event]) -> None:
    state = step.state
    points = [cost(pile) for pile in state.taken]
    state.rounds.append(points)
    step.report(ScoredRound(type=ROUND_END, round=len(state.rounds), points=points, scores=[*state.scores]))
    if "rounds" in state.options:
        state.over = len(state.rounds) >= state.options["rounds"]
    else:
        state.over = max(state.scores) >= state.options["target"]
    if not state.over:
        begin_round(step)
