"""What can stand on the agenda. Saved games hold these names: changing one needs a new state version."""

from typing import Any, Literal, NotRequired, TypedDict

from games.aerger.moves import CardPlay, Move


class ForSeat(TypedDict):
    do: Literal["begin_turn", "wear_off", "enter"]
    seat: int


class RollDie(TypedDict):
    do: Literal["roll"]
    seat: int
    extra: NotRequired[bool]
    # The hypnotised player who rolls for the seat.
    roller: NotRequired[int]


class Bonus(TypedDict):
    do: Literal["bonus"]
    seat: int
    steps: int


class Advance(TypedDict):
    do: Literal["advance"]
    seat: int
    steps: int
    owners: list[int]
    otherwise: NotRequired[Move | None]


class UseCardDice(TypedDict):
    do: Literal["use_card_dice"]
    seat: int
    dice: list[int]
    owners: list[int]
    otherwise: Move | None


class TakeChance(TypedDict):
    do: Literal["take_chance"]
    seat: int
    square: int


class DeckRanOut(TypedDict):
    do: Literal["deck_ran_out"]


class AskTurn(TypedDict):
    do: Literal["turn"]


class AskMove(TypedDict):
    do: Literal["move"]
    seat: int
    # Each [owner, number, the place where it lands].
    ways: list[list[int]]
    steps: int | None
    otherwise: Move | None


class AskCounters(TypedDict):
    do: Literal["window"]
    seat: int
    play: CardPlay
    concerns: list[int]
    passed: list[int]


class AskDefence(TypedDict):
    """A pawn has landed, and its hit waits for a Karate."""

    do: Literal["strike"]
    seat: int
    attacker: list[int]
    pawns: list[list[int]]
    passed: list[int]


class AskSeat(TypedDict):
    do: Literal["draw", "discard"]
    seat: int


class AskInSecret(TypedDict):
    do: Literal["give", "number", "sign"]
    seats: list[int]
    # By seat: a card, number or sign, or None so far. The one secret on the agenda, so views lack it.
    picks: NotRequired[list[Any]]
    # By seat: who gets the card that is given.
    to: NotRequired[list[int]]
    # The ties at rock-paper-scissors so far. Only a game with a number of turns counts them.
    ties: NotRequired[int]


class Nothing(TypedDict):
    """What a view shows once the game is over."""

    do: Literal["nothing"]


Action = ForSeat | RollDie | Advance | UseCardDice | TakeChance | DeckRanOut | Bonus
Task = Action | AskTurn | AskMove | AskCounters | AskDefence | AskSeat | AskInSecret | Nothing
