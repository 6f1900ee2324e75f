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
    # Of the whole table.
    taps: int
    counters: int
    slowest: float


def play(subject: str, others: str, seed: int, deck: str = "standard", as_people: bool = False) -> Played:
    """With `as_people`, the counters play themselves, as a person's do by default."""
    rng, seat = Random(f"players {seed}"), seed % _SEATS
    step = engine.start(AERGER, _SEATS, {"deck": PRESETS[deck]}, RandomChance(Random(seed)))
    taps, counters, slowest = 0, 0, 0.0

    def move_for(ask: Ask) -> Move | None:
        level = subject if ask.seat == seat else others
        if level == "random":
            return _random_move(ask, rng)
        return AERGER.choose(AERGER.view(step.state, ask.seat), ask, cast(Level, level), rng, 1)

    while asks := AERGER.asks(step.state):
        for ask in sorted(asks, key=lambda ask: ask.awaited):
            began, unasked = process_time(), ask.routine or (ask.reflex() if as_people else None)
            move = unasked or move_for(ask)
            if ask.seat == seat:
                slowest = max(slowest, process_time() - began)
            if move:
                taps += 0 if unasked else _taps(ask, move)
                counters += ask.reflexes is not None and "card" in move
                engine.advance(AERGER, step, ask.seat, move)
                break
    winners = step.state.winners
    return Played((seat in winners) / len(winners), step.state.turns, taps, counters, slowest)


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
    for subject, others, as_people in (
        ("expert", "normal", True),
        ("expert", "normal", False),
        ("normal", "random", False),
        ("easy", "normal", False),
    ):
        label = f"{subject} against three {others}, {'ready counters' if as_people else 'all are asked'}"
        game = partial(play, subject, others, deck=arguments.deck, as_people=as_people)
        games = over_seeds(game, seeds, label, arguments.jobs)
        print(
            f"{label}: wins {interval([game.win for game in games], 100)} %, "
            f"median {statistics.median(game.turns for game in games):.0f} turns a game "
            f"and {statistics.median(game.taps for game in games):.0f} taps a table, "
            f"{statistics.fmean(game.counters for game in games):.1f} counters a game, "
            f"slowest decision {1000 * max(game.slowest for game in games):.0f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()
