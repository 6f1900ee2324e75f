"""SOFORT cards, carried out as soon as they are drawn (rule 14)."""

from collections.abc import Sequence
from typing import Any

from games.aerger.agenda import Play, action_for, then
from games.aerger.board import Way
from games.aerger.card import SofortCard, by_name
from games.aerger.hands import SecretPicks, hand_over, keep_diets, right_of, secret_picks
from games.aerger.moving import PASS, THROW, advance, choice, roll_die
from games.aerger.state import State
from games.aerger.tasks import Advance, AskInSecret, TakeChance, UseCardDice
from games.chance import BadOutcome

_BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


class Champion(SofortCard):
    name = "champion"
    face = "🏆"
    _DICE = 2

    def carry_out(self, step: Play, drawer: int) -> None:
        order = step.state.board.in_turn(drawer)
        dice = {seat: [roll_die(step, seat) for _ in range(self._DICE)] for seat in order}
        highest = [seat for seat in order if sum(dice[seat]) == max(map(sum, dice.values()))]
        step.report({"type": "champion", "highest": highest})
        is_sole = len(highest) == 1
        movers = highest if is_sole else [seat for seat in order if seat not in highest]
        otherwise = PASS if is_sole else None
        uses = [
            UseCardDice(do="use_card_dice", seat=seat, dice=dice[seat], owners=[seat], otherwise=otherwise)
            for seat in movers
        ]
        then(step, *uses)


class Diaet(SofortCard):
    name = "diaet"
    face = "🥕"

    def carry_out(self, step: Play, drawer: int) -> None:
        step.state.on_diet[drawer] = True
        keep_diets(step)


class BigChance(SofortCard):
    name = "chance"
    face = "🍀"

    def carry_out(self, step: Play, drawer: int) -> None:
        board = step.state.board
        square, order = (board.entries[drawer] - 1) % board.track, board.in_turn(drawer)
        then(step, *(TakeChance(do="take_chance", seat=seat, square=square) for seat in order))


@action_for("take_chance")
def take_chance(step: Play, seat: int, square: int) -> None:
    board = step.state.board
    pawns = board.distinct(pawn for pawn in board.pawns_of(seat) if board.place(pawn) < board.track)
    then(step, choice(seat, [Way(*pawn, board.place_at(seat, square)) for pawn in pawns]))


class Gesetz(SofortCard):
    name = "gesetz"
    face = "⚖️"

    def carry_out(self, step: Play, drawer: int) -> None:
        step.state.bound = [True] * len(step.state.bound)


class Gib(SofortCard):
    name = "gib"
    face = "🤲"

    def carry_out(self, step: Play, drawer: int) -> None:
        state = step.state
        receivers = [right_of(state, seat) for seat in range(len(state.hands))]
        then(step, secret_picks(state, "give", state.holders, to=receivers))


class Grossmut(SofortCard):
    name = "grossmut"
    face = "😇"
    _STEPS = 12

    def carry_out(self, step: Play, drawer: int) -> None:
        advance(step, drawer, self._STEPS, step.state.board.in_turn(drawer)[1:], otherwise=THROW)


class Knobelrunde(SofortCard):
    name = "knobelrunde"
    face = "✊"
    NUMBERS = range(6)
    BONUS = 5
    DUEL_STEPS = 11
    MOST_TIES = 3

    def carry_out(self, step: Play, drawer: int) -> None:
        order = step.state.board.in_turn(drawer)
        then(step, secret_picks(step.state, "sign" if len(order) == 2 else "number", order))


class Numbers(SecretPicks, name="number"):
    def options(self, state: State, seat: int) -> Sequence[str | int]:
        return Knobelrunde.NUMBERS

    def unanswered(self, step: Play, task: AskInSecret) -> None:
        picks = task["picks"]
        alone = [seat for seat in task["seats"] if picks.count(picks[seat]) == 1]
        step.report({"type": "numbers", "picks": picks, "alone": alone})
        _move_own(step, {seat: picks[seat] + Knobelrunde.BONUS for seat in alone})


class Signs(SecretPicks, name="sign"):
    def options(self, state: State, seat: int) -> Sequence[str | int]:
        return list(_BEATS)

    def unanswered(self, step: Play, task: AskInSecret) -> None:
        picks = task["picks"]
        step.report({"type": "signs", "picks": picks})
        if picks[0] != picks[1]:
            _move_own(step, {0 if _BEATS[picks[0]] == picks[1] else 1: Knobelrunde.DUEL_STEPS})
        elif "turns" not in step.state.options:
            Knobelrunde().carry_out(step, task["seats"][0])
        elif (ties := task.get("ties", 0) + 1) < Knobelrunde.MOST_TIES:
            again = secret_picks(step.state, "sign", task["seats"])
            again["ties"] = ties
            then(step, again)
        else:
            # Two players could agree to tie for ever, and this game has promised to end.
            step.report({"type": "signs_tied"})


def _move_own(step: Play, steps: dict[int, int]) -> None:
    then(step, *(Advance(do="advance", seat=seat, steps=steps[seat], owners=[seat]) for seat in steps))


class Nimm(SofortCard):
    name = "nimm"
    face = "🧲"

    def carry_out(self, step: Play, drawer: int) -> None:
        state, hands = step.state, step.state.hands
        pairs = [(right_of(state, taker), taker) for taker in state.board.in_turn(drawer)]
        gifts = [(giver, taker, _blind_pick(step, hands[giver])) for giver, taker in pairs if hands[giver]]
        hand_over(step, gifts)


def _blind_pick(step: Play, hand: list[str]) -> str:
    def check(card: Any) -> None:
        if card not in hand:
            raise BadOutcome("the neighbour holds no such card")

    return step.by_chance("taken", lambda rng: rng.choice(hand), check)


SOFORT_CARDS: dict[str, SofortCard] = by_name(
    Champion(), Diaet(), BigChance(), Gesetz(), Gib(), Grossmut(), Knobelrunde(), Nimm()
)
