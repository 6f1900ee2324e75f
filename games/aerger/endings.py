"""How a game ends, and the places."""

from collections.abc import Iterable

from games.aerger.agenda import Play, action_for
from games.aerger.board import Board
from games.aerger.state import State
from games.engine import Outcome, places_by

_TEAM_GOAL = 4
_COLOUR_GOAL = 3


def pawn_came_in(step: Play, seat: int) -> None:
    state = step.state
    board, teams = state.board, state.options["teams"]
    if teams == "off":
        has_won = board.in_goal(seat) == board.layout.pawns_each
    else:
        has_won = teams == "four" and _in_goals(board, seat) >= _TEAM_GOAL
    if has_won or seat in state.overtime:
        state.winners = _side(board, seat)
    elif teams == "three" and board.in_goal(seat) >= _COLOUR_GOAL:
        state.winners = _leaders(board)


def time_up(step: Play) -> None:
    state = step.state
    leaders = _leaders(state.board)
    if leaders == _side(state.board, leaders[0]):
        state.winners, state.agenda = leaders, []
    else:
        state.overtime = leaders
    step.report({"type": "time_up", "tied": state.overtime})


@action_for("deck_ran_out")
def deck_ran_out(step: Play) -> None:
    step.report({"type": "deck_out"})
    step.state.winners = _leaders(step.state.board)


def turns_ran_out(step: Play) -> None:
    state = step.state
    board, seats = state.board, range(len(state.pawns))
    step.report({"type": "turns_out", "covered": [_covered(board, _side(board, seat)) for seat in seats]})
    state.winners = [seat for seat, place in enumerate(standing(state).places) if place == 1]


def outcome(state: State) -> Outcome | None:
    return standing(state) if state.winners else None


def standing(state: State) -> Outcome:
    board, seats = state.board, range(len(state.pawns))
    keys = [
        (0, 0, 0)
        if seat in state.winners
        else (1, -_in_goals(board, seat), -_covered(board, _side(board, seat)))
        for seat in seats
    ]
    tallies = [{"hits": state.hits[seat], "losses": state.losses[seat]} for seat in seats]
    return Outcome(
        places_by(keys),
        [board.in_goal(seat) for seat in seats],
        tallies,
        [board.side(seat) for seat in seats],
    )


def is_last(board: Board, seat: int) -> bool:
    """Whether nobody would be placed behind the seat if the game were stopped here."""
    keys = [(_in_goals(board, each), _covered(board, _side(board, each))) for each in range(board.players)]
    return keys[seat] == min(keys)


def _side(board: Board, seat: int) -> list[int]:
    return [other for other in range(board.players) if board.side(other) == board.side(seat)]


def _in_goals(board: Board, seat: int) -> int:
    return sum(map(board.in_goal, _side(board, seat)))


def _covered(board: Board, seats: Iterable[int]) -> int:
    return sum(place + 1 for seat in seats for place in board.pawns[seat])


def _leaders(board: Board) -> list[int]:
    counts = [_in_goals(board, seat) for seat in range(board.players)]
    return [seat for seat, count in enumerate(counts) if count == max(counts)]


def covered_by(board: Board) -> list[int]:
    """By seat: the squares that its side has covered."""
    return [_covered(board, _side(board, seat)) for seat in range(board.players)]


def leading(board: Board) -> list[int]:
    """The seats that would win if the game ended here. There are none while all are level."""
    keys = [(_in_goals(board, seat), squares) for seat, squares in enumerate(covered_by(board))]
    return [seat for seat, key in enumerate(keys) if key == max(keys) > min(keys)]
