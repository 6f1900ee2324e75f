"""Cards that are played from the hand: what they may aim at, whom they concern, what they do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from games.aerger import deck
from games.aerger.agenda import Play, then
from games.aerger.board import SIX, Board, Pawn, Way
from games.aerger.hands import secret_picks
from games.aerger.moves import CardPlay, Target
from games.aerger.moving import choice, move_pawn, roll_die, send_home, use_pips

AS_SIX: CardPlay = {"card": "denkste", "as": "six"}


class Player(NamedTuple):
    """Whoever plays the card, and the public facts that a card looks at."""

    seat: int
    board: Board
    holders: Sequence[int]

    def own(self) -> list[Pawn]:
        return self.board.pawns_of(self.seat)


class TurnCard(ABC):
    may_hit = True

    @abstractmethod
    def targets(self, player: Player) -> Iterable[Target]:
        """Every way to carry the card out in full (rule 10)."""

    def ways(self, player: Player, play: Target) -> list[Way]:
        """The moves that are certain once the card is announced, in order."""
        way = player.board.way(play["pawn"], play["steps"]) if "steps" in play else None
        return [way] if way else []

    def concerns(self, player: Player, play: Target) -> set[int]:
        """Whose pawns or hands the card names, or could reach."""
        ways = self.ways(player, play)
        met = [pawn.owner for way in ways for pawn in player.board.met(way)] if self.may_hit else []
        return {*(way.owner for way in ways), *met}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        walks = [
            (way, play.get("steps", way.to - player.board.place(way))) for way in self.ways(player, play)
        ]
        if self.may_hit:
            then(step, *(choice(player.seat, [way], steps) for way, steps in walks))
            return
        for way, steps in walks:
            if not step.state.winners:
                move_pawn(step, player.seat, way, steps)


def _aimed(board: Board, pawns: Iterable[Pawn], lengths: Sequence[int]) -> list[Target]:
    return [
        {"pawn": list(pawn), "steps": steps} for pawn in pawns for steps in lengths if board.way(pawn, steps)
    ]


def _pairs(player: Player) -> list[tuple[Pawn, Pawn]]:
    board = player.board
    theirs = board.squares(*board.opponents(player.seat))
    return [(own, other) for own in board.squares(player.seat) for other in theirs]


class Bombe(TurnCard):
    def targets(self, player: Player) -> Iterable[Target]:
        return [{"square": square} for square in range(player.board.track)]

    def concerns(self, player: Player, play: Target) -> set[int]:
        return {pawn.owner for pawn in player.board.near(play["square"], SIX)}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        send_home(step, player.seat, player.board.near(play["square"], roll_die(step, player.seat)))


class Duell(TurnCard):
    def targets(self, player: Player) -> Iterable[Target]:
        return [{"pawn": list(own), "other": list(other)} for own, other in _pairs(player)]

    def concerns(self, player: Player, play: Target) -> set[int]:
        return {play["other"][0]}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        own, other = Pawn(*play["pawn"]), Pawn(*play["other"])
        while not (lead := roll_die(step, own.owner) - roll_die(step, other.owner)):
            pass
        winner, loser = (own, other) if lead > 0 else (other, own)
        send_home(step, winner.owner, [loser])


class Marathon(TurnCard):
    def targets(self, player: Player) -> Iterable[Target]:
        movable = (
            pawn for pawn in player.own() if any(player.board.way(pawn, pips) for pips in range(1, SIX))
        )
        return [{"pawn": list(pawn)} for pawn in movable]

    def concerns(self, player: Player, play: Target) -> set[int]:
        board, start = player.board, player.board.place(play["pawn"])
        return {
            pawn.owner
            for pawn, square in board.squares().items()
            if board.place_at(player.seat, square) > start
        }

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        run = 0
        while (pips := roll_die(step, player.seat)) != SIX and player.board.way(play["pawn"], run + pips):
            run += pips
        then(
            step, choice(player.seat, player.board.ways([Pawn(*play["pawn"])], run) if run else [], steps=run)
        )


class Trio(TurnCard):
    def targets(self, player: Player) -> Iterable[Target]:
        plays: list[Target] = [
            {"pawns": [pawn.number for pawn in three]}
            for three in combinations(player.own(), deck.TRIO_PAWNS)
        ]
        return [play for play in plays if len(self.ways(player, play)) == deck.TRIO_PAWNS]

    def ways(self, player: Player, play: Target) -> list[Way]:
        board, ways = player.board, []
        # The foremost goes first, and so makes room in the goal for the next.
        for number in sorted(play["pawns"], key=lambda number: -board.pawns[player.seat][number]):
            if way := board.way((player.seat, number), deck.TRIO_STEPS):
                ways.append(way)
                board = board.after([way])
        return ways


class Siebenmeilenstiefel(TurnCard):
    def targets(self, player: Player) -> Iterable[Target]:
        return _aimed(player.board, player.own(), deck.STIEFEL_STEPS)


class Geburtstag(TurnCard):
    def targets(self, player: Player) -> Iterable[Target]:
        return [{}] if self.concerns(player, {}) else []

    def concerns(self, player: Player, play: Target) -> set[int]:
        return set(player.holders) - {player.seat}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        givers = sorted(self.concerns(player, play))
        then(step, secret_picks(step.state, "give", givers, to=[player.seat] * player.board.players))


class Polonaise(TurnCard):
    may_hit = False

    def targets(self, player: Player) -> Iterable[Target]:
        return [{}] if any(way.owner == player.seat for way in self.ways(player, {})) else []

    def ways(self, player: Player, play: Target) -> list[Way]:
        board = player.board
        foremost = (
            max(board.squares(seat), key=board.place, default=None) for seat in board.in_turn(player.seat)
        )
        return board.ways(filter(None, foremost), deck.POLONAISE_STEPS)


class Rueckwaertsgang(TurnCard):
    def targets(self, player: Player) -> Iterable[Target]:
        return _aimed(player.board, player.board.squares(), [deck.RUECKWAERTS_STEPS])


class Startschuss(TurnCard):
    def targets(self, player: Player) -> Iterable[Target]:
        board = player.board
        on_entries = (pawn for pawn, square in board.squares().items() if square % board.layout.spacing == 0)
        return _aimed(board, on_entries, deck.STARTSCHUSS_STEPS)


class Tausch(TurnCard):
    may_hit = False

    def targets(self, player: Player) -> Iterable[Target]:
        squares = player.board.squares()
        return [
            {"pawn": list(own), "other": list(other)}
            for own, other in _pairs(player)
            if squares[own] != squares[other]
        ]

    def ways(self, player: Player, play: Target) -> list[Way]:
        board, squares = player.board, player.board.squares()
        own, other = Pawn(*play["pawn"]), Pawn(*play["other"])
        return [
            Way(*pawn, board.place_at(pawn.owner, squares[to])) for pawn, to in ((own, other), (other, own))
        ]

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        ways = self.ways(player, play)
        step.state.last_move = [*play["pawn"], player.board.place(play["pawn"]), ways[0].to]
        for owner, number, to in ways:
            step.state.pawns[owner][number] = to
        step.report({"type": "swapped", "seat": player.seat, "pawn": play["pawn"], "other": play["other"]})


class DenksteAsSix(TurnCard):
    def targets(self, player: Player) -> Iterable[Target]:
        return [{"as": "six"}]

    def concerns(self, player: Player, play: Target) -> set[int]:
        return {
            pawn.owner for way in player.board.die_ways(player.seat, SIX) for pawn in player.board.met(way)
        }

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        use_pips(step, player.seat, SIX)


TURN_CARDS: dict[str, TurnCard] = {
    "bombe": Bombe(),
    "duell": Duell(),
    "marathon": Marathon(),
    "trio": Trio(),
    "siebenmeilenstiefel": Siebenmeilenstiefel(),
    "geburtstag": Geburtstag(),
    "polonaise": Polonaise(),
    "rueckwaertsgang": Rueckwaertsgang(),
    "startschuss": Startschuss(),
    "tausch": Tausch(),
    "denkste": DenksteAsSix(),
}


def named_pawns(target: Target) -> list[list[int]]:
    return [pawn for pawn in (target.get("pawn"), target.get("other")) if pawn]


def plays(player: Player, card: str) -> list[CardPlay]:
    """The card's legal plays. Naming one or the other of two stacked pawns is the same play."""
    board = player.board
    first: dict[object, CardPlay] = {}
    for target in TURN_CARDS[card].targets(player):
        named = tuple((pawn[0], board.place(pawn)) for pawn in named_pawns(target))
        three = tuple(sorted(board.pawns[player.seat][number] for number in target.get("pawns", ())))
        first.setdefault((named, three, target.get("steps"), target.get("square")), {"card": card, **target})
    return list(first.values())


def is_possible(player: Player, play: CardPlay) -> bool:
    return any(
        {"card": play["card"], **target} == play for target in TURN_CARDS[play["card"]].targets(player)
    )
