"""Whether the coach's accuracy orders the players, its lessons have reasons, and its chances come true."""

import argparse
import math
from collections import Counter, defaultdict
from functools import partial
from random import Random
from typing import NamedTuple, cast

from benchmarks.reporting import interval, over_seeds
from games import engine, records
from games.chance import RandomChance
from games.engine import LEVELS, Level
from games.nimmt import review
from games.nimmt.game import NIMMT
from games.nimmt.moves import Move
from games.nimmt.search.this_turn import FITTED, RAW, Calibration, Danger, ThisTurn, calibrated
from games.nimmt.state import State

_BANDS = 5
_FIRST_SEED_TO_FIT = 1_000_000
_PLAYERS = ("random", "row-1", *LEVELS)


class Trial(NamedTuple):
    """A card that could have been played: its uncalibrated dangers, and which of them came true."""

    dangers: list[Danger]
    careless: float
    came_true: int | None


class Round(NamedTuple):
    accuracy: float
    causes: list[str]
    trials: list[Trial]


def play(level: str, others: str, seats: int, has_review: bool, seed: int) -> Round:
    """One round. Chances are tried from every seat whose rivals all play at the level `others`."""
    rng, options = Random(seed), NIMMT.options({"rounds": 1}, seats)
    players, trials = [level, *[others] * (seats - 1)], []
    step = engine.start(NIMMT, seats, options, RandomChance(Random(seed)))
    while asks := NIMMT.asks(step.state):
        moves = [_move(step.state, ask, players[ask.seat], rng) for ask in asks]
        if asks[0].kind == "play" and not asks[0].forced:
            for seat in range(seats if level == others else 1):
                trials += _trials(step.state, seat, moves, others, rng)
        for ask, move in zip(asks, moves, strict=True):
            engine.advance(NIMMT, step, ask.seat, move)
    record = records.Record(NIMMT, options, [""] * seats, step.entries)
    causes = [str(each.comparison.cause) for each in review.mistakes(record, 0)] if has_review else []
    return Round(review.accuracy(record, 0) or 0, causes, trials)


def _move(state: State, ask: engine.Ask[Move], player: str, rng: Random) -> Move:
    if player == "random":
        return rng.choice(ask.moves)
    if player == "row-1" and ask.kind == "take":
        return {"take": 0}
    level = cast(Level, "expert" if player == "row-1" else player)
    return NIMMT.choose(NIMMT.view(state, ask.seat), ask, level, rng, 1) or ask.moves[0]


def _trials(state: State, seat: int, moves: list[Move], others: str, rng: Random) -> list[Trial]:
    """Each card of the hand meets the others' real picks and row choices, by the real rules."""
    turn, trials = ThisTurn(NIMMT.view(state, seat)), []
    for card in state.hands[seat]:
        if not (dangers := turn.dangers(card, RAW)):
            continue
        step = engine.Step(engine.clone(state), RandomChance(rng))
        for at, move in enumerate(moves):
            engine.advance(NIMMT, step, at, {"play": card} if at == seat else move)
        while step.state.unplaced and step.state.unplaced[0][0] <= card:
            [ask] = NIMMT.asks(step.state)
            engine.advance(NIMMT, step, ask.seat, _move(step.state, ask, others, rng))
        took = [
            event["row"] if event["why"] == "sixth" else None
            for event in step.events
            if event["type"] == "took" and event["card"] == card
        ]
        came_true = next((at for at, danger in enumerate(dangers) if danger.row in took), None)
        trials.append(Trial(dangers, turn.careless, came_true))
    return trials


def fit(trials: list[Trial]) -> Calibration:
    """By maximum likelihood, one number at a time."""

    def calibration(numbers: list[float]) -> Calibration:
        rounded = tuple(round(number, 2) for number in numbers)
        return Calibration(rounded[:3], rounded[3:])

    def surprise(numbers: list[float]) -> float:
        total, tried = 0.0, calibration(numbers)
        for dangers, careless, came_true in trials:
            chances = [each.chance for each in calibrated(dangers, careless, tried)]
            total -= math.log(max(1e-4, 1 - sum(chances) if came_true is None else chances[came_true]))
        return total

    best = [*RAW.slopes, *RAW.shifts]
    for stride in (0.4, 0.2, 0.2, 0.1, 0.1, 0.05):
        for at in range(len(best)):
            nearby = ([*best[:at], best[at] + way * stride, *best[at + 1 :]] for way in (0, -1, 1))
            best = min(nearby, key=surprise)
    return calibration(best)


def report_chances(trials: list[Trial], calibration: Calibration) -> None:
    bands: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for dangers, careless, came_true in trials:
        stated = calibrated(dangers, careless, calibration)
        at, worst = max(enumerate(stated), key=lambda each: each[1].chance * each[1].bullheads)
        bands[min(int(worst.chance * _BANDS), _BANDS - 1)].append((worst.chance, at == came_true))
    for _, band in sorted(bands.items()):
        mean = 100 * sum(chance for chance, _ in band) / len(band)
        print(
            f"{len(band)} cards: stated {mean:.1f} %, came true {interval([came for _, came in band], 100)} %"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seats", type=int, default=5)
    parser.add_argument("--others", choices=("random", *LEVELS), default="expert")
    parser.add_argument("--chances", action="store_true", help="only the chances, from every seat")
    parser.add_argument("--fit", action="store_true", help="fit the calibration, on seeds of its own")
    arguments = parser.parse_args()
    has_review = not (arguments.chances or arguments.fit)
    played: list[Round] = []
    for at, level in enumerate(_PLAYERS if has_review else [arguments.others]):
        first = _FIRST_SEED_TO_FIT if arguments.fit else at * arguments.rounds
        work = partial(play, level, arguments.others, arguments.seats, has_review)
        rounds = over_seeds(work, range(first, first + arguments.rounds), level, arguments.jobs)
        print(f"{level}: accuracy {interval([each.accuracy for each in rounds])}", flush=True)
        played += rounds
    if causes := Counter(cause for each in played for cause in each.causes):
        specific = 100 * (1 - causes["None"] / causes.total())
        print(f"{causes.total()} lessons: {specific:.1f} % with a specific reason, {dict(causes)}")
    trials = [trial for each in played for trial in each.trials]
    calibration = fit(trials) if arguments.fit else FITTED
    print(calibration)
    report_chances(trials, calibration)


if __name__ == "__main__":
    main()
