"""Sticks, the smallest game that uses the engine: take one or two, and whoever takes the last wins."""

from dataclasses import dataclass

from games.chance import BadOutcome
from games.engine import Ask, Game, Outcome, check_options, is_whole


@dataclass
class State:
    taken: list[int]
    left: int = 0
    moves: int = 0


def check_heap(sticks):
    if not is_whole(sticks, range(9, 13)):
        raise BadOutcome("a heap has 9 to 12 sticks")


class Sticks(Game):
    name = "sticks"
    seats = range(2, 4)
    state_type = State

    def options(self, given, players):
        check_options(given, {})
        return {}

    def setup(self, players, options):
        return State([0] * players)

    def begin(self, step):
        step.state.left = step.by_chance("heap", lambda rng: rng.randint(9, 12), check_heap)

    def asks(self, state):
        moves = [{"take": count} for count in (1, 2) if count <= state.left]
        return [Ask(state.moves, state.moves % len(state.taken), "take", moves)] if moves else []

    def apply(self, step, seat, move):
        step.state.left -= move["take"]
        step.state.taken[seat] += move["take"]
        step.state.moves += 1
        step.report({"type": "took", "seat": seat, "count": move["take"]})

    def view(self, state, seat):
        return state.left

    def outcome(self, state):
        if state.left or not state.moves:
            return None
        winner = (state.moves - 1) % len(state.taken)
        places = [1 if seat == winner else 2 for seat in range(len(state.taken))]
        return Outcome(places, state.taken, [{"sticks": count} for count in state.taken])

    def summary(self, state):
        return {"scores": state.taken}

    def choose(self, view, ask, level, rng, effort):
        return {"take": view % 3 or 1}
