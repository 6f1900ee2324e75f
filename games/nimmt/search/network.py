"""A small network that tells what each card in a hand will cost by the end of the round.

benchmarks/train_nimmt.py trains it by self-play.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from games.nimmt.search.features import Positions, describe
from games.nimmt.search.lanes import Floats

Weights = Mapping[str, Any]
# So many cards' activations stay within the processor's cache.
_CARDS_AT_ONCE = 1200


def weights_file(both_ends: bool) -> str:
    return "professional.npz" if both_ends else "classic.npz"


@cache
def trained(both_ends: bool) -> Weights:
    with (files(__package__) / weights_file(both_ends)).open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def forward(weights: Weights, cards: Any, table: Any, relu: Callable[[Any], Any]) -> Any:
    """Works on NumPy arrays in play and on PyTorch tensors in training."""
    shape = (-1, *cards.shape[1:])

    def each_card(name: str, inputs: Any) -> Any:
        return (weights[name] @ inputs.reshape(len(inputs), -1)).reshape(shape)

    hidden = each_card("card", cards)
    hidden += (weights["table"] @ table + weights["table_bias"])[:, None]
    hidden = each_card("deep", relu(hidden))
    hidden += weights["deep_bias"][:, None]
    hidden = relu(hidden)
    hand = relu(weights["hand"] @ (hidden.sum(1) / 4) + weights["hand_table"] @ table + weights["hand_bias"])
    choice = each_card("choice", hidden)
    choice += (weights["choice_hand"] @ hand)[:, None]
    return 4 * (each_card("out", relu(choice)) + (weights["out_hand"] @ hand)[:, None])


def estimate(weights: Weights, cards: Floats, table: Floats) -> Floats:
    step = max(1, _CARDS_AT_ONCE // cards.shape[1])
    parts = [
        forward(weights, cards[:, :, at : at + step], table[:, at : at + step], _relu)
        for at in range(0, table.shape[1], step)
    ]
    return np.concatenate(parts, axis=2)


def card_costs(weights: Weights, positions: Positions) -> Floats:
    """As (2, card, lane): the seat's own bullheads from here on, and the mean of the others'."""
    return estimate(weights, *describe(positions))


def position_costs(weights: Weights, positions: Positions) -> Floats:
    """As (2, lane): the same, for the card that does best against the others."""
    costs = card_costs(weights, positions)
    best = net_costs(costs, positions.careless).argmin(axis=0)
    return costs[:, best, np.arange(len(best))]


def net_costs(costs: Floats, careless: Any) -> Floats:
    """What a player minimises. Careless rivals collect bullheads unaided, so theirs count for less."""
    net: Floats = costs[0] - (1 - careless**2) * costs[1]
    return net


def _relu(values: Floats) -> Floats:
    return np.maximum(values, np.zeros(1, np.float32), out=values)
