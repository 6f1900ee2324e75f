"""6 nimmt!: one player against a table of others, in games to 66. Each deal is played from every seat."""

import argparse
from functools import partial
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple, cast

import numpy as np

from benchmarks import nimmt_baseline, nimmt_released
from benchmarks.reporting import interval, over_seeds, percentile
from games import engine
from games.chance import RandomChance
from games.engine import LEVELS, Ask, Level
from games.nimmt.game import NIMMT
from games.nimmt.moves import Move
from games.nimmt.state import VARIANTS

# Tuning used seeds below this one.
_FIRST_SEED = 2_000_000
_PLAYERS = (*LEVELS, "hurried", "released", "baseline", "random", "random-cards")


class Played(NamedTuple):
    win: float
    bullheads: int
    rounds: int
    seconds: list[float]


def play(subject: str, others: str, seats: int, variant: str, seed: int) -> Played:
    rng, generator, seat = Random(f"players {seed}"), np.random.default_rng(seed), seed % seats
    step = engine.start(NIMMT, seats, {"variant": variant}, RandomChance(Random(seed // seats)))
    seconds, released = [], nimmt_released.Expert()

    def move_for(ask: Ask[Move], player: str) -> Move:
        view = NIMMT.view(step.state, ask.seat)
        if player == "random-cards" and view.unplaced:
            return {"take": view.row_rule.cheapest_row()}
        if player == "random-cards" and view.variant.has_flips:
            return {"play": rng.choice(view.hand)}
        if player.startswith("random") or (player == "baseline" and view.pool):
            return rng.choice(ask.moves)
        if player == "baseline":
            return nimmt_baseline.choose(view, generator)
        if player == "released":
            return released.choose(view, rng)
        level, effort = ("expert", 0) if player == "hurried" else (player, 1)
        return NIMMT.choose(view, ask, cast(Level, level), rng, effort) or ask.moves[0]

    while asks := NIMMT.asks(step.state):
        for ask in asks:
            began = process_time()
            move = move_for(ask, subject if ask.seat == seat else others)
            if ask.seat == seat and not ask.forced:
                seconds.append(process_time() - began)
            engine.advance(NIMMT, step, ask.seat, move)
    scores = step.state.scores
    return Played(
        (scores[seat] == min(scores)) / scores.count(min(scores)),
        scores[seat],
        len(step.state.rounds),
        seconds,
    )


def report(games: list[Played], seats: int) -> str:
    rounds = sum(game.rounds for game in games) / len(games)
    ratio = sum(game.bullheads for game in games) / len(games) / rounds
    # Games differ in length, so each counts by how far it lies from the overall ratio.
    per_round = [ratio + (game.bullheads - ratio * game.rounds) / rounds for game in games]
    times = [1000 * each for game in games for each in game.seconds]

    def by_deal(values: list[float]) -> list[float]:
        return [fmean(values[at : at + seats]) for at in range(0, len(values), seats)]

    return (
        f"wins {interval(by_deal([game.win for game in games]), 100)} %, "
        f"{interval(by_deal(per_round), digits=2)} bullheads a round, "
        f"a decision takes {sum(times) / len(times):.1f} ms "
        f"(p99 {percentile(times, 0.99):.0f}, most {max(times):.0f})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "subject", nargs="?", choices=_PLAYERS, default="expert", help="hurried: expert without search"
    )
    parser.add_argument(
        "others", nargs="?", choices=_PLAYERS, default="baseline", help="random-cards takes the cheapest row"
    )
    parser.add_argument("--seats", type=int, choices=NIMMT.seats, default=5)
    parser.add_argument(
        "--variant", choices=[name for name in VARIANTS if name != "buffalo"], default="classic"
    )
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=_FIRST_SEED, help="of the deals")
    parser.add_argument("--jobs", type=int, default=2)
    given = parser.parse_args()
    label = (
        f"{given.subject} against {given.others}, {given.seats} seats, {given.variant}, {given.games} games"
    )
    first = given.first_seed * given.seats
    seeds = range(first, first + given.games)
    games = over_seeds(
        partial(play, given.subject, given.others, given.seats, given.variant), seeds, label, given.jobs
    )
    print(f"{label}: {report(games, given.seats)}")


if __name__ == "__main__":
    main()
