"""What a move does on the board, as facts that a hint can give."""

from games.aerger.board import BASE, PIPS, Board, Pawn, Way
from games.aerger.card import Fact, FactKind
from games.aerger.counters import is_counter
from games.aerger.moves import Move, is_card_play, is_pawn_move
from games.aerger.moving import way_of
from games.aerger.state import View
from games.aerger.turn_cards import AS_SIX, TURN_CARDS, player_in

_MOST_TELLING_FIRST: tuple[FactKind, ...] = ("hits", "home", "out", "escapes", "advances", "sets-back")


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
    card, player = TURN_CARDS[move["card"]], player_in(view, seat)
    return _of_ways(board, seat, card.ways(player, move), card.may_hit) or card.gambles(player, move)


def threats_to(board: Board, pawn: Pawn) -> list[Pawn]:
    """The rivals' pawns that one roll could land on it."""
    rivals = board.opponents(pawn.owner)
    ways = (way for rival in rivals for pips in PIPS for way in board.die_ways(rival, pips))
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
