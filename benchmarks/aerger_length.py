"""Nichts als Ärger: what a game with a set number of turns decides, and how long it takes."""

import argparse
import statistics
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.reporting import over_seeds, percentile
from games import engine
from games.aerger.deck import PRESETS
from games.aerger.game import AERGER, MAX_TURNS
from games.aerger.state import State
from games.chance import RandomChance

_FIRST_SEED = 2_000_000
_SECONDS_A_WAIT = 6


class Ended(NamedTuple):
    leaders: list[int]
    has_pawn_home: bool
    by_race: bool
    waits: int


def _ended(state: State, waits: int) -> Ended:
    standing = AERGER.standing(state)
    leaders = [seat for seat, place in enumerate(standing.places) if place == 1]
    return Ended(leaders, standing.scores[leaders[0]] > 0, bool(state.winners), waits)


def play(players: int, lengths: list[int], seed: int, deck: str = "standard") -> list[Ended]:
    """One game as it stands at each length, and last as the race ends.

    The computers do not look at the limit, so a shorter game is the beginning of a longer one.
    """
    rng = Random(f"players {seed}")
    step = engine.start(
        AERGER, players, {"turns": MAX_TURNS, "deck": PRESETS[deck]}, RandomChance(Random(seed))
    )
    state = step.state
    found: list[Ended] = []
    waited: set[int] = set()
    while asks := AERGER.asks(state):
        while len(found) < len(lengths) and state.turns > lengths[len(found)] * players:
            found.append(_ended(state, len(waited)))
        # A table draws and counters by itself. Asks with one id are one wait.
        waited.update(ask.id for ask in asks if ask.awaited and not (ask.routine or ask.reflex()))
        for ask in sorted(asks, key=lambda ask: ask.awaited):
            if move := ask.reflex() or AERGER.choose(AERGER.view(state, ask.seat), ask, "normal", rng, 1):
                engine.advance(AERGER, step, ask.seat, move, asks)
                break
    return found + [_ended(state, len(waited))] * (len(lengths) + 1 - len(found))


def _row(games: list[Ended], races: list[Ended]) -> list[str]:
    shares: list[list[float]] = [
        [len(game.leaders) == 1 for game in games],
        [game.has_pawn_home for game in games],
        [game.by_race for game in games],
        [
            (race.leaders[0] in game.leaders) / len(game.leaders)
            for game, race in zip(games, races, strict=True)
        ],
    ]
    waits = [game.waits for game in games]
    mean = statistics.fmean(waits)
    return [
        *(f"{100 * statistics.fmean(share):.0f}" for share in shares),
        f"{mean:.0f}",
        *(f"{each * _SECONDS_A_WAIT / 60:.0f}" for each in (mean, percentile(waits, 0.95))),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4, 6])
    parser.add_argument("--turns", type=int, nargs="+", default=[10, 15, 20, 25, 30, 40, 50])
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--deck", choices=PRESETS, default="standard")
    arguments = parser.parse_args()
    seeds, lengths = range(_FIRST_SEED, _FIRST_SEED + arguments.games), sorted(arguments.turns)
    print(
        "Seats | Turns | Sole first, % | Pawn home, % | Race won, % | Same winner, % | Waits | Minutes | p95"
    )
    for players in arguments.seats:
        games = over_seeds(
            partial(play, players, lengths, deck=arguments.deck), seeds, f"{players} seats", arguments.jobs
        )
        races = [game[-1] for game in games]
        for at, length in enumerate([*lengths, "race"]):
            print(players, length, *_row([game[at] for game in games], races), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
