"""Cards changing hands, secret picks, and the Diät's limit."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Literal, cast

from games.aerger.agenda import Play, Question, done, then
from games.aerger.moves import Move, picked
from games.aerger.state import State
from games.aerger.tasks import AskInSecret, AskSeat
from games.engine import Ask

HAND_LIMIT = 5
DIET_LIMIT = 2


def hand_limit(on_diet: bool) -> int:
    return DIET_LIMIT if on_diet else HAND_LIMIT


def kinds(hand: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(hand))


def discard(state: State, seat: int, card: str) -> None:
    state.hands[seat].remove(card)
    state.discards.append(card)


def hand_over(step: Play, gifts: Sequence[tuple[int, int, str]]) -> None:
    """(giver, taker, card), all at once. Only those two learn which card it was."""
    hands = step.state.hands
    for giver, _, card in gifts:
        hands[giver].remove(card)
    step.report({"type": "handed", "count": len(gifts)})
    for giver, taker, card in gifts:
        hands[taker].append(card)
        step.report({"type": "gave", "only": giver, "to": taker, "card": card})
        step.report({"type": "got", "only": taker, "giver": giver, "card": card})
    keep_diets(step)


def keep_diets(step: Play) -> None:
    dieting = [seat for seat, on_diet in enumerate(step.state.on_diet) if on_diet]
    then(step, *(AskSeat(do="discard", seat=seat) for seat in dieting))


class Discard(Question[AskSeat], name="discard"):
    def asks(self, state: State, task: AskSeat) -> list[Ask[Move]]:
        seat = task["seat"]
        if len(state.hands[seat]) <= DIET_LIMIT:
            return []
        moves: list[Move] = [{"discard": card} for card in kinds(state.hands[seat])]
        return [Ask(state.ask_id, seat, "discard", moves, continues=True)]

    def answer(self, step: Play, task: AskSeat, seat: int, move: Move) -> None:
        done(step)
        discard(step.state, seat, str(picked(move)))
        step.report({"type": "discarded", "seat": seat})
        # Asked anew, so that a double tap cannot cost a second card.
        then(step, task.copy())


def secret_picks(
    state: State, name: Literal["give", "number", "sign"], seats: Iterable[int], to: list[int] | None = None
) -> AskInSecret:
    asking: AskInSecret = {"do": name, "seats": list(seats), "picks": [None] * len(state.hands)}
    if to is not None:
        asking["to"] = to
    return asking


class SecretPicks(Question[AskInSecret]):
    """Several players answer at once, and nothing shows until the last has."""

    @abstractmethod
    def options(self, state: State, seat: int) -> Sequence[str | int]: ...

    def is_forced(self, state: State, seat: int) -> bool:
        return False

    def asks(self, state: State, task: AskInSecret) -> list[Ask[Move]]:
        def ask(seat: int) -> Ask[Move]:
            moves = [cast(Move, {task["do"]: option}) for option in self.options(state, seat)]
            return Ask(state.ask_id, seat, task["do"], moves, forced=self.is_forced(state, seat))

        return [ask(seat) for seat in task["seats"] if task["picks"][seat] is None]

    def answer(self, step: Play, task: AskInSecret, seat: int, move: Move) -> None:
        task["picks"][seat] = picked(move)


class Give(SecretPicks, name="give"):
    """Each gives a card; `to` names each seat's receiver."""

    def options(self, state: State, seat: int) -> Sequence[str | int]:
        return kinds(state.hands[seat])

    def is_forced(self, state: State, seat: int) -> bool:
        # Not for two cards of a kind: being quick would show that they are.
        return len(state.hands[seat]) == 1

    def unanswered(self, step: Play, task: AskInSecret) -> None:
        hand_over(step, [(seat, task["to"][seat], task["picks"][seat]) for seat in task["seats"]])


def right_of(state: State, seat: int) -> int:
    """Play goes clockwise, so the right-hand neighbour is the player before."""
    return (seat - 1) % len(state.hands)
