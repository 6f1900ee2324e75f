"""The start, a turn, and the draw that ends it."""

from random import Random
from typing import Any

from games.aerger import endings
from games.aerger.agenda import Play, Question, action_for, done, then
from games.aerger.counters import COUNTERS, announce, sixes, why_no_counter
from games.aerger.deck import BOTTOM_HALF, CARDS, full_deck
from games.aerger.hands import hand_limit, kinds
from games.aerger.lasting import master_of
from games.aerger.moves import Move, is_card_play
from games.aerger.moving import PASS
from games.aerger.sofort_cards import SOFORT_CARDS
from games.aerger.state import State, View
from games.aerger.tasks import AskSeat, AskTurn
from games.aerger.turn_cards import AS_SIX, player_in, plays
from games.chance import BadOutcome
from games.engine import Ask, Wait, is_whole

ROLL: Move = {"roll": True}
DRAW: Move = {"draw": True}


def begin(step: Play) -> None:
    state = step.state
    seats = range(len(state.pawns))

    def check_first(seat: Any) -> None:
        if not is_whole(seat, seats):
            raise BadOutcome(f"the first player is a seat from 0 to {seats[-1]}")

    first = step.by_chance("first", lambda rng: rng.choice(seats), check_first)
    if state.options["cards"] == "on":
        cards = full_deck(len(seats), state.options.get("deck"))
        state.deck = step.by_chance(
            "deck", lambda rng: _stacked(rng, cards), lambda order: _check_stacked(order, cards)
        )
    begin_turn(step, first)


def _stacked(rng: Random, cards: list[str]) -> list[str]:
    """Rule 17."""
    free = [card for card in cards if card not in BOTTOM_HALF]
    rng.shuffle(free)
    half = min(len(free), (len(cards) + 1) // 2)
    bottom = [*free[half:], *(card for card in BOTTOM_HALF for _ in range(cards.count(card)))]
    rng.shuffle(bottom)
    return free[:half] + bottom


def _check_stacked(order: Any, cards: list[str]) -> None:
    _check_shuffle(order, cards)
    if set(order[: len(order) // 2]) & set(BOTTOM_HALF):
        raise BadOutcome(f"{', '.join(BOTTOM_HALF)} belong in the bottom half of the deck")


def _check_shuffle(order: Any, cards: list[str]) -> None:
    if not isinstance(order, list) or sorted(map(repr, order)) != sorted(map(repr, cards)):
        raise BadOutcome(f"the deck must hold exactly the {len(cards)} cards that are shuffled here")


@action_for("begin_turn")
def begin_turn(step: Play, seat: int) -> None:
    state = step.state
    if "turns" in state.options and state.turns >= state.options["turns"] * len(state.pawns):
        endings.turns_ran_out(step)
        return
    state.turn, state.under_gesetz, state.bound[seat] = seat, state.bound[seat], False
    state.turns += 1
    step.report({"type": "turn", "seat": seat})
    then(step, {"do": "turn"}, {"do": "begin_turn", "seat": (seat + 1) % len(state.pawns)})


class Turn(Question[AskTurn], name="turn"):
    """Roll or play one card, never both. Until then, anyone may play an ANYTIME card."""

    def asks(self, state: State, task: AskTurn) -> list[Ask[Move]]:
        seat, hand = state.turn, state.hands[state.turn]
        plain = PASS if state.under_gesetz else ROLL
        if master_of(state, seat) is not None:
            return [Ask(state.ask_id, seat, "turn", [plain], forced=True)]
        player = player_in(state, seat)
        cards = [play for card in kinds(hand) if CARDS[card].kind == "turn" for play in plays(player, card)]
        moves: list[Move] = [plain, *cards, *sixes(hand, state.under_gesetz)]
        # With cards in hand, rolling or sitting out by itself would show that none of them is playable.
        forced, chore = state.under_gesetz and not hand, None if hand or state.under_gesetz else ROLL
        asks = [Ask(state.ask_id, seat, "turn", moves, forced=forced, chore=chore)]
        for other in state.free_holders:
            if other != seat and (six := sixes(state.hands[other], state.under_gesetz)):
                asks.append(Ask(state.ask_id, other, "anytime", six, awaited=False))
        return asks

    def answer(self, step: Play, task: AskTurn, seat: int, move: Move) -> None:
        if move != AS_SIX:
            done(step)
        if (master := master_of(step.state, seat)) is not None:
            then(step, {"do": "wear_off", "seat": seat})
        if is_card_play(move):
            announce(step, seat, move)
        elif move == ROLL and master is not None:
            step.report({"type": "rolls_for", "seat": seat, "master": master})
            then(step, {"do": "roll", "seat": master, "roller": seat})
        elif move == ROLL:
            then(step, {"do": "roll", "seat": seat}, {"do": "draw", "seat": seat})
        else:
            step.report({"type": "sat_out", "seat": seat})


class Draw(Question[AskSeat], name="draw"):
    """Rule 5."""

    def asks(self, state: State, task: AskSeat) -> list[Ask[Move]]:
        seat = task["seat"]
        if not (state.deck or state.discards) or len(state.hands[seat]) >= hand_limit(state.on_diet[seat]):
            return []
        is_strict = state.options["drawing"] == "strict"
        wait, routine = (Wait.MOMENT, None) if is_strict else (Wait.TURN, DRAW)
        return [Ask(state.ask_id, seat, "draw", [DRAW, PASS], wait=wait, lapse=PASS, routine=routine)]

    def answer(self, step: Play, task: AskSeat, seat: int, move: Move) -> None:
        done(step)
        if move == DRAW:
            _draw(step, seat)
        else:
            step.report({"type": "no_draw", "seat": seat})


def _draw(step: Play, seat: int) -> None:
    state = step.state
    if not state.deck:
        pile = state.discards
        state.deck = step.by_chance(
            "deck", lambda rng: rng.sample(pile, len(pile)), lambda order: _check_shuffle(order, pile)
        )
        state.discards = []
        step.report({"type": "reshuffled"})
    card = state.deck.pop(0)
    if not state.deck and state.options["ending"] == "deck":
        then(step, {"do": "deck_ran_out"})
    if card in SOFORT_CARDS:
        state.discards.append(card)
        step.report({"type": "sofort", "seat": seat, "card": card})
        state.cause = card
        SOFORT_CARDS[card].carry_out(step, seat)
    else:
        state.hands[seat].append(card)
        step.report({"type": "drew", "seat": seat})
        step.report({"type": "drew_card", "only": seat, "seat": seat, "card": card})


def why_unplayable(view: View, ask: Ask[Move] | None, card: str) -> str:
    """For a card in the hand that no legal move plays: the reason, as a short key."""
    assert view.seat is not None
    task = view.task
    if any(trance["seat"] == view.seat for trance in view.trances):
        return "hypnotised"
    if card == "karate":
        return "passed-hit" if view.strike and view.seat in view.strike["passed"] else card
    if card not in COUNTERS:
        if ask and ask.kind == "turn":
            return card
        return "turn-begun" if view.turn == view.seat else "not-your-turn"
    if task["do"] == "window":
        if view.seat in task["passed"]:
            return "passed"
        return why_no_counter(task, view.seat, card) or "wait"
    if card == "aetsch":
        return "nothing-to-counter"
    return "gesetz" if task["do"] == "turn" else "wait"
