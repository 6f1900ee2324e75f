"""Cards that are played from the hand: what they may aim at, whom they concern, what they do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from games.aerger import deck
from games.aerger.agenda import Play, done, then
from games.aerger.board import BASE, SIX, Board, Pawn, Way
from games.aerger.endings import is_last
from games.aerger.hands import secret_picks
from games.aerger.moves import CardPlay, Target
from games.aerger.moving import choice, enter, move_pawn, roll_die, send_home, use_pips
from games.aerger.state import State, View

AS_SIX: CardPlay = {"card": "denkste", "as": "six"}


class Player(NamedTuple):
    """Whoever plays the card, and the public facts that a card looks at."""

    seat: int
    board: Board
    holders: Sequence[int]
    hypnotised: Sequence[int] = ()
    snails: Sequence[int] = ()

    def own(self) -> list[Pawn]:
        return self.board.pawns_of(self.seat)


def player_in(game: State | View, seat: int) -> Player:
    return Player(seat, game.board, game.holders, [trance["seat"] for trance in game.trances], game.snails)


class TurnCard(ABC):
    may_hit = True
    # What it does to those whom it concerns is not among its `ways`, but is never welcome.
    is_an_attack = False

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

    def threatens(self, player: Player, play: Target) -> set[int]:
        """Whose pawns the card would set back on balance, or could hit."""
        if self.is_an_attack:
            return self.concerns(player, play)
        before = after = player.board
        for way in self.ways(player, play):
            after = after.after([way], after.met(way) if self.may_hit else ())
        return {seat for seat, places in enumerate(after.pawns) if sum(places) < sum(before.pawns[seat])}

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
    is_an_attack = True

    def targets(self, player: Player) -> Iterable[Target]:
        return [{"square": square} for square in range(player.board.track)]

    def concerns(self, player: Player, play: Target) -> set[int]:
        return {pawn.owner for pawn in player.board.near(play["square"], SIX)}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        send_home(step, player.seat, player.board.near(play["square"], roll_die(step, player.seat)))


class Duell(TurnCard):
    is_an_attack = True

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


class Hypnose(TurnCard):
    is_an_attack = True

    def targets(self, player: Player) -> Iterable[Target]:
        opponents = player.board.opponents(player.seat)
        return [{"opponent": seat} for seat in opponents if seat not in player.hypnotised]

    def concerns(self, player: Player, play: Target) -> set[int]:
        return {play["opponent"]}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        step.state.trances.append(
            {"seat": play["opponent"], "master": player.seat, "turns": deck.HYPNOSE_TURNS}
        )


class PrintedPolonaise(TurnCard):
    may_hit = False

    def targets(self, player: Player) -> Iterable[Target]:
        plays: list[Target] = [{"pawn": list(pawn)} for pawn in player.board.squares(player.seat)]
        return [play for play in plays if self.ways(player, play)]

    def line(self, player: Player, play: Target) -> dict[Pawn, int]:
        """The other track pawns in order, each with its square in the line."""
        board = player.board
        # Those that share a square keep this order, which is rule 12's.
        squares = board.squares(*board.in_turn(player.seat))
        start = squares.pop(Pawn(*play["pawn"]))
        order = sorted(squares, key=lambda pawn: (squares[pawn] - start) % board.track)
        return {pawn: (start + at) % board.track for at, pawn in enumerate(order, start=1)}

    def ways(self, player: Player, play: Target) -> list[Way]:
        board, line = player.board, self.line(player, play)
        ways = (Way(*pawn, board.place_at(pawn.owner, square)) for pawn, square in line.items())
        return [way for way in ways if way.to != board.place(way)]

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        line = self.line(player, play)
        for owner, number, to in self.ways(player, play):
            step.state.pawns[owner][number] = to
        step.state.last_move = None
        step.report(
            {
                "type": "lined_up",
                "seat": player.seat,
                "pawn": play["pawn"],
                "pawns": [list(pawn) for pawn in line],
                "square": next(iter(line.values())),
            }
        )


class Schneckenbonus(TurnCard):
    def targets(self, player: Player) -> Iterable[Target]:
        return [{}] if player.seat not in player.snails and is_last(player.board, player.seat) else []

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        step.state.snails.append(player.seat)


class Karate(TurnCard):
    """Aimed at the attacker. Only a hit that waits offers it."""

    is_an_attack = True

    def targets(self, player: Player) -> Iterable[Target]:
        return [{"pawn": list(pawn)} for pawn in player.board.squares() if pawn.owner != player.seat]

    def concerns(self, player: Player, play: Target) -> set[int]:
        return {play["pawn"][0]}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        # The hit that it answers is next on the agenda, and never happens.
        done(step)
        step.state.last_move = None
        send_home(step, player.seat, [Pawn(*play["pawn"])])


class Geisterfahrer(TurnCard):
    is_an_attack = True

    def targets(self, player: Player) -> Iterable[Target]:
        return [{"pawn": list(pawn)} for pawn in player.own() if player.board.way(pawn, -1)]

    def concerns(self, player: Player, play: Target) -> set[int]:
        board = player.board
        swept = [pawn for pips in range(1, SIX + 1) for pawn in ghost_drive(board, play["pawn"], pips)[1]]
        met = [pawn for way in board.entering(player.seat) for pawn in board.met(way)]
        return {pawn.owner for pawn in (*swept, *met)}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        pips = roll_die(step, player.seat)
        way, swept = ghost_drive(player.board, play["pawn"], pips)
        if way:
            move_pawn(step, player.seat, way, -pips, sweeps=swept)
        elif _brings_out(player.board, player.seat, pips):
            enter(step, player.seat)
        else:
            step.report({"type": "stuck", "seat": player.seat})


def _brings_out(board: Board, seat: int, pips: int) -> bool:
    """Rule 13."""
    return pips == SIX and BASE in board.pawns[seat]


def ghost_drive(board: Board, pawn: Sequence[int], pips: int) -> tuple[Way | None, list[Pawn]]:
    """Where a roll takes a Geisterfahrer, if anywhere, and the pawns in its way, nearest first."""
    way = None if _brings_out(board, pawn[0], pips) else board.way(pawn, -pips)
    if way is None:
        return None, []
    passed = [board.square(way.owner, place) for place in board.path(way, -pips)[1:]]
    squares = board.squares()
    return way, [other for square in passed for other, at in squares.items() if at == square]


class DenksteAsSix(TurnCard):
    is_an_attack = True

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
    "hypnose": Hypnose(),
    "polonaise-printed": PrintedPolonaise(),
    "schneckenbonus": Schneckenbonus(),
    "karate": Karate(),
    "geisterfahrer": Geisterfahrer(),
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
        key = (named, three, target.get("steps"), target.get("square"), target.get("opponent"))
        first.setdefault(key, {"card": card, **target})
    return list(first.values())


def is_possible(player: Player, play: CardPlay) -> bool:
    return any(
        {"card": play["card"], **target} == play for target in TURN_CARDS[play["card"]].targets(player)
    )
