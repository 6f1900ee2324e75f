"""What a move does on the board, as facts that a hint can give."""

from typing import Literal, NamedTuple

from games.aerger.board import BASE, SIX, Board, Pawn, Way
from games.aerger.counters import is_counter
from games.aerger.moves import CardPlay, Move, is_card_play, is_pawn_move
from games.aerger.moving import way_of
from games.aerger.state import View
from games.aerger.turn_cards import AS_SIX, TURN_CARDS, ghost_drive, player_in

Kind = Literal[
    "hits", "home", "out", "escapes", "advances", "sets-back", "blasts", "duels", "runs", "sweeps", "defends"
]
_MOST_TELLING_FIRST: tuple[Kind, ...] = ("hits", "home", "out", "escapes", "advances", "sets-back")


class Fact(NamedTuple):
    kind: Kind
    pawns: tuple[Pawn, ...]
    # Squares, or for a blast or a sweep the lowest roll that is needed.
    number: int = 0


def facts_about(view: View, seat: int, move: Move) -> list[Fact]:
    """The most telling first. There are none where the move changes nothing on the board for certain."""
    board = view.board
    if is_pawn_move(move) and view.task["do"] == "move":
        return _of_ways(board, seat, [way_of(view.task, move)], move.get("hit", False))
    if not is_card_play(move) or is_counter(move):
        return []
    if move == AS_SIX:
        return _of_ways(board, seat, board.entering(seat), True)
    if view.task["do"] == "strike":
        return [Fact("defends", (Pawn(*view.task["attacker"]),))]
    card = TURN_CARDS[move["card"]]
    ways = card.ways(player_in(view, seat), move)
    return _of_ways(board, seat, ways, card.may_hit) or _of_gamble(board, seat, move)


def threats_to(board: Board, pawn: Pawn) -> list[Pawn]:
    """The rivals' pawns that one roll could land on it."""
    ways = (
        way
        for rival in board.opponents(pawn.owner)
        for pips in range(1, SIX + 1)
        for way in board.die_ways(rival, pips)
    )
    return sorted({Pawn(way.owner, way.number) for way in ways if pawn in board.met(way)})


def _of_ways(board: Board, seat: int, ways: list[Way], hits: bool) -> list[Fact]:
    facts, before, rivals = [], board, board.opponents(seat)
    for way in ways:
        met = board.met(way) if hits else []
        # Where only a partner stands, nobody would hit.
        victims = tuple(pawn for pawn in met if pawn.owner in rivals)
        facts += [Fact("hits", victims)] if victims else []
        board = board.after([way], met if victims else ())
    for pawn in dict.fromkeys(Pawn(way.owner, way.number) for way in ways):
        start, end = before.place(pawn), board.place(pawn)
        if pawn.owner in rivals:
            facts += [Fact("sets-back", (pawn,), start - end)] if BASE < end < start else []
        elif start < board.track <= end:
            facts.append(Fact("home", (pawn,)))
        elif start == BASE:
            facts.append(Fact("out", (pawn,)))
        elif threats_to(before, pawn) and not threats_to(board, pawn):
            facts.append(Fact("escapes", (pawn,)))
        elif end > start:
            facts.append(Fact("advances", (pawn,), end - start))
    return sorted(facts, key=lambda fact: _MOST_TELLING_FIRST.index(fact.kind))


def _of_gamble(board: Board, seat: int, play: CardPlay) -> list[Fact]:
    if play["card"] == "duell":
        return [Fact("duels", (Pawn(*play["other"]),), board.place(play["other"]))]
    if play["card"] == "marathon":
        return [Fact("runs", (Pawn(*play["pawn"]),))]
    for pips in range(1, SIX + 1) if play["card"] == "geisterfahrer" else ():
        _, swept = ghost_drive(board, play["pawn"], pips)
        if victims := tuple(pawn for pawn in swept if pawn.owner in board.opponents(seat)):
            return [Fact("sweeps", victims, pips)]
    for pips in range(1, SIX + 1) if play["card"] == "bombe" else ():
        near = board.near(play["square"], pips)
        if victims := tuple(pawn for pawn in near if pawn.owner in board.opponents(seat)):
            return [Fact("blasts", victims, pips)]
    return []
