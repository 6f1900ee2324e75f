"""What a card is. Each card is one subclass, which mypy refuses while a part is missing."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar

from games.aerger.agenda import Play, then
from games.aerger.board import Board, Pawn, Way
from games.aerger.judgement import Judge
from games.aerger.moves import Target
from games.aerger.moving import choice, move_pawn

Kind = Literal["sofort", "anytime", "turn"]
# Where an effect comes from: the published rules, reviews, or us.
Source = Literal["printed", "described", "house"]
FactKind = Literal[
    "hits", "home", "out", "escapes", "advances", "sets-back", "blasts", "duels", "runs", "sweeps", "defends"
]


class Player(NamedTuple):
    """Whoever plays the card, and the public facts that a card looks at."""

    seat: int
    board: Board
    holders: Sequence[int]
    hypnotised: Sequence[int] = ()
    snails: Sequence[int] = ()

    def own(self) -> list[Pawn]:
        return self.board.pawns_of(self.seat)


class Fact(NamedTuple):
    """Something that a hint can say about a move."""

    kind: FactKind
    pawns: tuple[Pawn, ...]
    # Squares, or for a blast or a sweep the lowest roll that is needed.
    number: int = 0


class Card(Protocol):
    # As records, saved games and the ids of its texts have it.
    name: str
    face: str
    kind: Kind
    source: Source
    # In the standard deck. All counts are ours.
    copies: int
    most_players: int = 6


class SofortCard(Card, Protocol):
    kind: Kind = "sofort"
    source: Source = "printed"
    copies: int = 1

    def carry_out(self, step: Play, drawer: int) -> None: ...


class HandCard(Card, Protocol):
    # A computer gives away the card of the lowest worth first.
    worth: int
    # As a counter, it is spent for this share of the gain that a computer usually asks.
    counter_price: float = 1


class TurnCard(HandCard, Protocol):
    """A card that does something of its own, and does not only counter."""

    kind: Kind = "turn"
    may_hit: bool = True

    def targets(self, player: Player) -> Iterable[Target]:
        """Every way to carry the card out in full (rule 10)."""

    def concerns(self, player: Player, play: Target) -> set[int]:
        """Whose pawns or hands the card names, or could reach."""

    def carry_out(self, step: Play, player: Player, play: Target) -> None: ...

    def value(self, judge: Judge, player: Player, play: Target) -> float:
        """What the judge expects the position to be worth afterwards, whoever plays the card."""

    def ways(self, player: Player, play: Target) -> list[Way]:
        """The moves that are certain once the card is announced, in order."""
        return []

    def threatens(self, player: Player, play: Target) -> set[int]:
        """Against whom it is played, so that their ready counters answer it."""
        return self.concerns(player, play)

    def gambles(self, player: Player, play: Target) -> list[Fact]:
        """What the dice might bring, for a hint."""
        return []


class MovingCard(TurnCard, Protocol):
    """A card that only moves pawns. Everything else follows from its `ways`."""

    def ways(self, player: Player, play: Target) -> list[Way]:
        way = player.board.way(play["pawn"], play["steps"])
        return [way] if way else []

    def concerns(self, player: Player, play: Target) -> set[int]:
        ways = self.ways(player, play)
        met = [pawn.owner for way in ways for pawn in player.board.met(way)] if self.may_hit else []
        return {*(way.owner for way in ways), *met}

    def threatens(self, player: Player, play: Target) -> set[int]:
        """Whose pawns the card would set back on balance, or could hit."""
        before = after = player.board
        for way in self.ways(player, play):
            after = after.after([way], after.met(way) if self.may_hit else ())
        return {seat for seat, places in enumerate(after.pawns) if sum(places) < sum(before.pawns[seat])}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        ways = self.ways(player, play)
        walks = [(way, play.get("steps", way.to - player.board.place(way))) for way in ways]
        if self.may_hit:
            then(step, *(choice(player.seat, [way], steps) for way, steps in walks))
            return
        for way, steps in walks:
            if not step.state.winners:
                move_pawn(step, player.seat, way, steps)

    def value(self, judge: Judge, player: Player, play: Target) -> float:
        board = player.board
        for way in self.ways(player, play):
            board = judge.moved(board, way, player.seat) if self.may_hit else board.after([way])
        return judge.value(board)


C = TypeVar("C", bound=Card)


def by_name(*cards: C) -> dict[str, C]:
    """A seeded shuffle starts from this order, so a new card goes last."""
    return {card.name: card for card in cards}
