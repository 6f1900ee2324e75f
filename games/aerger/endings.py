"""How a game ends, and the places."""

from typing import NamedTuple

from games.aerger.agenda import Play, action_for
from games.aerger.board import Board
from games.aerger.state import State
from games.engine import Outcome, places_by

_TEAM_GOAL = 4
_COLOUR_GOAL = 3


class Progress(NamedTuple):
    """How far a side has come. The greater one is placed ahead."""

    in_goal: int
    covered: int


def progress(board: Board) -> list[Progress]:
    """By seat."""
    scores, covered = board.scores(), [sum(place + 1 for place in places) for places in board.pawns]
    teams = map(board.team, range(board.players))
    return [Progress(sum(scores[at] for at in team), sum(covered[at] for at in team)) for team in teams]


def pawn_came_in(step: Play, seat: int) -> None:
    state = step.state
    board, teams = state.board, state.options["teams"]
    if teams == "off":
        has_won = board.in_goal(seat) == board.layout.pawns_each
    else:
        has_won = teams == "four" and progress(board)[seat].in_goal >= _TEAM_GOAL
    if has_won or seat in state.overtime:
        state.winners = board.team(seat)
    elif teams == "three" and board.in_goal(seat) >= _COLOUR_GOAL:
        state.winners = _leaders(board)


def time_up(step: Play) -> None:
    state = step.state
    leaders = _leaders(state.board)
    if leaders == state.board.team(leaders[0]):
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
    step.report({"type": "turns_out", "covered": [each.covered for each in progress(state.board)]})
    state.winners = [seat for seat, place in enumerate(standing(state).places) if place == 1]


def standing(state: State) -> Outcome:
    board, seats = state.board, range(len(state.pawns))
    keys = [
        (0, 0, 0) if seat in state.winners else (1, -each.in_goal, -each.covered)
        for seat, each in enumerate(progress(board))
    ]
    tallies = [{"hits": state.hits[seat], "losses": state.losses[seat]} for seat in seats]
    return Outcome(places_by(keys), board.scores(), tallies, [board.side(seat) for seat in seats])


def is_last(board: Board, seat: int) -> bool:
    """Whether nobody would be placed behind the seat if the game were stopped here."""
    keys = progress(board)
    return keys[seat] == min(keys)


def _leaders(board: Board) -> list[int]:
    counts = [each.in_goal for each in progress(board)]
    return [seat for seat, count in enumerate(counts) if count == max(counts)]


def leading(board: Board) -> list[int]:
    """The seats that would win if the game ended here. There are none while all are level."""
    keys = progress(board)
    return [seat for seat, key in enumerate(keys) if key == max(keys) > min(keys)]
