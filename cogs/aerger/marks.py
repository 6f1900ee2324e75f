"""The moves that a screen offers, and the letters that mark on the board where they end."""

from string import ascii_uppercase

from cogs.aerger.picture import Mark
from cogs.aerger.scene import AergerScene
from games.aerger.board import SIX, Board, Way
from games.aerger.counters import is_counter
from games.aerger.moves import CardPlay, is_card_play, is_pawn_move
from games.aerger.moving import answers_to, way_of
from games.aerger.turn_cards import TURN_CARDS, is_possible, named_pawns, player_in


def marks_of(scene: AergerScene) -> list[Mark]:
    """In the order of the buttons. Moves that end on the same square share a letter."""
    view, board, seat = scene.view, scene.view.board, scene.seat or 0
    ends: list[tuple[int, int, bool]] = []
    if scene.path and scene.path[0] in view.hand:
        for play in plays_on_page(scene):
            if "square" in play:
                ends.append((seat, board.place_at(seat, play["square"]), False))
            elif "other" in play:
                ends.append((play["other"][0], board.place(play["other"]), play["card"] == "duell"))
            elif "steps" in play or "pawns" in play:
                ends += [(way.owner, way.to, bool(board.met(way))) for way in ways_of(scene, play)]
    elif scene.awaited and view.task["do"] == "move":
        ways = (way_of(view.task, move) for move in answers_to(view.task, board) if is_pawn_move(move))
        ends = [(way.owner, way.to, bool(board.met(way))) for way in ways]
    spots = {spot_of(board, owner, place): (owner, place, is_hit) for owner, place, is_hit in ends}
    return [Mark(letter, *end) for letter, end in zip(ascii_uppercase, spots.values(), strict=False)]


def spot_of(board: Board, owner: int, place: int) -> object:
    square = board.square(owner, place)
    return (owner, place) if square is None else square


def ways_of(scene: AergerScene, play: CardPlay) -> list[Way]:
    return TURN_CARDS[play["card"]].ways(player_in(scene.view, scene.seat or 0), play)


def plays_on_page(scene: AergerScene) -> list[CardPlay]:
    """The plays of the card that is being looked at. There are none while a first choice is open."""
    by_choice, chosen = first_choices(scene), "".join(scene.path[1:2])
    return next(iter(by_choice.values())) if len(by_choice) == 1 else by_choice.get(chosen, [])


def first_choices(scene: AergerScene) -> dict[str, list[CardPlay]]:
    """A card with too many targets for one step first asks for a pawn, or for a square to aim near."""
    moves, board = scene.ask.moves if scene.ask else (), scene.view.board
    plays = [move for move in moves if is_card_play(move) and move["card"] == scene.path[0]]
    if plays and "square" in plays[0]:
        # Opponents first. With nobody on the track, any square is as good as another.
        centres = board.squares(*board.in_turn((scene.seat or 0) + 1)).values() or [0]
        return {
            str(centre): [plays[(centre + offset) % board.track] for offset in range(-SIX, SIX + 1)]
            for centre in centres
        }
    groups: dict[str, list[CardPlay]] = {}
    for play in plays:
        groups.setdefault(str(play["pawn"][1]) if "other" in play else "", []).append(play)
    return groups


def targets_of(scene: AergerScene) -> tuple[int, ...]:
    """The squares that a card or a hit threatens while counters are asked for."""
    view, board = scene.view, scene.view.board
    pawns, squares = [*view.strike["pawns"]] if view.strike else [], []
    for window in (each for each in view.windows if not is_counter(each["play"])):
        play, player = window["play"], player_in(view, window["seat"])
        squares += [play["square"]] if "square" in play else []
        ways = TURN_CARDS[play["card"]].ways(player, play) if is_possible(player, play) else []
        touched = [*named_pawns(play), *([*pawn] for way in ways for pawn in board.met(way))]
        pawns += [pawn for pawn in touched if pawn[0] != window["seat"]]
    found = (board.square(pawn[0], board.place(pawn)) for pawn in pawns)
    return (*squares, *(square for square in found if square is not None))
