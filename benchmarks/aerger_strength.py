"""Nichts als Ärger: the computer players' strength and speed, and the length of a game."""

import argparse
import statistics
from functools import partial
from random import Random
from time import process_time
from typing import NamedTuple, cast

from benchmarks.reporting import interval, over_seeds
from games import engine
from games.aerger.deck import PRESETS
from games.aerger.game import AERGER
from games.chance import RandomChance
from games.engine import Ask, Level, Move

_SEATS = 4
_FIRST_SEED = 1_000_000


class Played(NamedTuple):
    win: float
    turns: int
    # Of the whole table: with secret counters, by default, and with auto-roll.
    taps: tuple[int, int, int]
    slowest: float


def play(subject: str, others: str, seed: int, deck: str = "standard") -> Played:
    rng, seat = Random(f"players {seed}"), seed % _SEATS
    step = engine.start(AERGER, _SEATS, {"deck": PRESETS[deck]}, RandomChance(Random(seed)))
    taps, idle, rolls, slowest = 0, 0, 0, 0.0

    def move_for(ask: Ask) -> Move | None:
        level = subject if ask.seat == seat else others
        if level == "random":
            return _random_move(ask, rng)
        return AERGER.choose(AERGER.view(step.state, ask.seat), ask, cast(Level, level), rng, 1)

    while asks := AERGER.asks(step.state):
        for ask in sorted(asks, key=lambda ask: ask.awaited):
            began = process_time()
            move = ask.routine or move_for(ask)
            if ask.seat == seat:
                slowest = max(slowest, process_time() - began)
            if move:
                taps += 0 if ask.routine else _taps(ask, move)
                idle += ask.is_idle
                rolls += ask.chore is not None
                engine.advance(AERGER, step, ask.seat, move)
                break
    winners = step.state.winners
    return Played(
        (seat in winners) / len(winners), step.state.turns, (taps, taps - idle, taps - idle - rolls), slowest
    )


def _random_move(ask: Ask, rng: Random) -> Move | None:
    """First a card, then its target: a Bombe's 40 squares count as one choice."""
    cards = dict.fromkeys(move.get("card") for move in ask.moves)
    card = rng.choice(list(cards))
    return (
        rng.choice([move for move in ask.moves if move.get("card") == card])
        if ask.awaited or rng.random() < 0.5
        else None
    )


def _taps(ask: Ask, move: Move) -> int:
    """A card takes a tap to look at it and one to play it, and one more where a first target is chosen."""
    if "card" not in move or move.get("as") == "counter" or ask.kind == "strike":
        return 1
    return 3 if "other" in move or "square" in move else 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--deck", choices=PRESETS, default="standard")
    arguments = parser.parse_args()
    seeds = range(_FIRST_SEED, _FIRST_SEED + arguments.games)
    for subject, others in (("normal", "random"), ("expert", "normal"), ("easy", "normal")):
        label = f"{subject} against three {others}"
        games = over_seeds(partial(play, subject, others, deck=arguments.deck), seeds, label, arguments.jobs)
        taps = ", ".join(f"{statistics.median(game.taps[way] for game in games):.0f}" for way in range(3))
        print(
            f"{label}: wins {interval([game.win for game in games], 100)} %, "
            f"median {statistics.median(game.turns for game in games):.0f} turns a game "
            f"and {taps} taps a table (secret counters, default, auto-roll), "
            f"slowest decision {1000 * max(game.slowest for game in games):.0f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()
