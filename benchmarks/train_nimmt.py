"""Train the 6 nimmt! network by self-play. Needs PyTorch: `pip install torch`.

Q-learning over all cards at once: every card in a hand is tried against the picks that the others really
made, and its target is that turn's bullheads plus the network's own estimate of the position after it.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from benchmarks.reporting import progress
from games.nimmt import search
from games.nimmt.cards import HAND_SIZE, HIGHEST_CARD, ROWS
from games.nimmt.search import network
from games.nimmt.search.features import CARD_SLOTS, Positions, describe
from games.nimmt.search.lanes import Bytes, Floats, Lanes, shuffled
from games.nimmt.search.network import Weights

Batch = tuple[Floats, Floats, Floats]

_WIDTH = 96
_SEATS_A_ROUND = 640
_BATCH = 160
_BATCHES_A_STEP = 8
_STEPS_A_ROUND = 10
_MEMORY = 1200
_RATE = 5e-3
_ALONE = 0.25
_PLAYERS = (2, 2, 3, 3, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 6, 6, 7, 8, 9, 10, 10)


def self_play(weights: Weights, both_ends: bool, rng: np.random.Generator) -> Iterator[Batch]:
    """One round at many tables. Lanes run seat by seat, and within a seat table by table."""
    players = int(rng.choice(_PLAYERS))
    # Either every seat learns, or one does and the others pick at random.
    learners = 1 if rng.random() < _ALONE else players
    tables = _SEATS_A_ROUND // learners
    seats, dealt = learners * tables, ROWS + HAND_SIZE * players
    highest = dealt if rng.random() < 0.15 else HIGHEST_CARD
    deal = shuffled(range(1, highest + 1), dealt, tables, rng)
    rows = Lanes.started_with(deal[:ROWS], both_ends).repeated(learners)
    hands = deal[ROWS:].reshape(HAND_SIZE, players, tables)
    hand = np.sort(hands[:, :learners].reshape(HAND_SIZE, seats), axis=0)
    lanes = np.arange(seats)
    unseen = np.zeros((seats, CARD_SLOTS), bool)
    unseen[:, 1 : highest + 1] = True
    unseen[lanes, hand] = unseen[lanes, rows.last] = False
    is_random = rng.random((learners, tables)) < rng.choice([0, 0, 0.4] if learners > 1 else [0], tables)
    careless = ((is_random.sum(axis=0) - is_random + players - learners) / (players - 1)).ravel()
    slips = np.where(is_random, 1000, rng.uniform(0.05, 0.6, is_random.shape)).ravel()
    for size in range(HAND_SIZE, 0, -1):
        cards, table = describe(Positions(rows, hand, unseen, lanes, players, careless))
        costs = network.estimate(weights, cards, table)
        chosen = (network.net_costs(costs, careless) - rng.gumbel(size=hand.shape) * slips).argmin(axis=0)
        picks = _own_first(hand[chosen, lanes], learners)
        if learners < players:
            picks = np.vstack([picks, hands[size - 1, learners:]])
        unseen[lanes, picks] = False

        tried = np.tile(picks, size)
        tried[0] = hand.ravel()
        after = rows.repeated(size)
        taken = after.turn(tried)
        targets = np.stack([taken[0], taken[1:].mean(axis=0)]).astype(np.float32)
        rest = np.concatenate([np.delete(hand, card, axis=0) for card in range(size)], axis=1)
        if size > 1:
            following = Positions(after, rest, unseen, np.tile(lanes, size), players, np.tile(careless, size))
            targets += network.position_costs(weights, following)
        targets = targets.reshape(2, size, seats)
        for part in np.array_split(rng.permutation(seats), round(seats / _BATCH)):
            yield cards.take(part, axis=2), table.take(part, axis=1), targets.take(part, axis=2)
        rows, hand = after.only(chosen * seats + lanes), rest[:, chosen * seats + lanes]


def _own_first(picks: Bytes, players: int) -> Bytes:
    by_seat = picks.reshape(players, -1)
    return np.stack([np.roll(by_seat, -shift, axis=0).ravel() for shift in range(players)])


def _new_weights(both_ends: bool) -> dict[str, Any]:
    rows = Lanes.of([[[1], [2], [3], [4]]], both_ends)
    unseen = np.arange(CARD_SLOTS)[None] > 5
    cards, table = describe(Positions(rows, np.array([[5]], np.uint8), unseen, np.zeros(1, np.intp), 2, 0))
    shapes = {
        "card": (_WIDTH, len(cards)),
        "table": (_WIDTH, len(table)),
        "deep": (_WIDTH, _WIDTH),
        "hand": (2 * _WIDTH, _WIDTH),
        "hand_table": (2 * _WIDTH, len(table)),
        "choice": (_WIDTH, _WIDTH),
        "choice_hand": (_WIDTH, 2 * _WIDTH),
        "out": (2, _WIDTH),
        "out_hand": (2, 2 * _WIDTH),
    }
    weights = {
        name: torch.randn(shape) / (8 * shape[1] if "out" in name else shape[1] ** 0.5)
        for name, shape in shapes.items()
    }
    weights |= {f"{name}_bias": torch.zeros(shapes[name][0], 1) for name in ("table", "deep", "hand")}
    return {name: values.requires_grad_() for name, values in weights.items()}


def train(both_ends: bool, rounds: int, seed: int, start: Path | None, out: Path) -> None:
    torch.manual_seed(seed)
    rng, sampler = np.random.default_rng(seed), Random(seed)
    learning = _new_weights(both_ends)
    if start:
        with np.load(start) as stored:
            learning = {name: torch.tensor(stored[name]).float().requires_grad_() for name in learning}
    # Play and targets use a running mean of the weights, which is steadier than the latest.
    steady = {name: values.detach().numpy().copy() for name, values in learning.items()}
    # Muon is for the hidden layers only.
    hidden = {name for name in learning if "out" not in name and "bias" not in name}
    optimisers = [
        torch.optim.Muon(
            [learning[name] for name in learning if name in hidden],
            _RATE,
            0.02,
            adjust_lr_fn="match_rms_adamw",
        ),
        torch.optim.Adam([learning[name] for name in learning if name not in hidden], _RATE / 2, fused=True),
    ]
    steps = rounds * _STEPS_A_ROUND
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 100, 1 - step / steps))
        for optimiser in optimisers
    ]
    memory: list[Batch] = []
    for number in progress(range(rounds), rounds, "training"):
        memory = [*memory, *self_play(steady, both_ends, rng)][-_MEMORY:]
        for _ in range(_STEPS_A_ROUND):
            for batch in sampler.sample(memory, _BATCHES_A_STEP):
                cards, table, targets = map(torch.from_numpy, batch)
                error = network.forward(learning, cards, table, torch.relu_) - targets
                # Cards of one hand share the luck of the deal, so their differences teach the most.
                (error.square().mean() + (error - error.mean(1, keepdim=True)).square().mean()).backward()
            torch.nn.utils.clip_grad_norm_(learning.values(), 100)
            for optimiser, schedule in zip(optimisers, schedules, strict=True):
                optimiser.step()
                optimiser.zero_grad()
                schedule.step()
        for name, values in learning.items():
            steady[name] += 0.15 * (values.detach().numpy() - steady[name])
        if number % 100 == 0 or number == rounds - 1:
            halves: dict[str, Any] = {name: values.astype(np.float16) for name, values in steady.items()}
            np.savez_compressed(out, **halves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--professional", action="store_true")
    parser.add_argument("--rounds", type=int, default=5500, help=f"of {_SEATS_A_ROUND} hands each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, help="default: the weights that the bot plays with")
    arguments = parser.parse_args()
    out = arguments.out or Path(search.__file__).with_name(network.weights_file(arguments.professional))
    torch.set_num_threads(1)
    with threadpool_limits(1):
        train(arguments.professional, arguments.rounds, arguments.seed, arguments.start, out)


if __name__ == "__main__":
    main()
