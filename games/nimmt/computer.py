"""The computer players: `easy` goes by rule of thumb, `normal` by play-outs, `expert` by search."""

from math import comb
from random import Random

import numpy as np

from games.engine import Level
from games.nimmt.cards import cost
from games.nimmt.fan_cards.flip import swapped
from games.nimmt.moves import Move, played
from games.nimmt.search import playouts
from games.nimmt.search.expert import Search
from games.nimmt.state import View

# By how many bullheads `easy` misjudges a card.
_EASY_SLIP = 2.0
_NORMAL_DEALS = 150
# Times seats, so that a big table takes no longer.
_EXPERT_FAN_HANDS = 5000
# The bullheads that a flip must save, by rule of thumb.
_FLIP_SAVES = 2.0
_AVERAGE_CARD = 171 / 104


def choose(view: View, level: Level, rng: Random, effort: float) -> Move:
    if level == "easy" or (level == "normal" and effort == 0):
        return _by_rule_of_thumb(view, rng, _EASY_SLIP if level == "easy" else 0)
    generator = np.random.default_rng(rng.getrandbits(64))
    if view.variant.is_fan_card:
        return _with_fan_card(view, level, generator, effort)
    if view.pool:
        return {"draft": Search(view, generator, effort if level == "expert" else 0).best_draft()}
    if view.unplaced and level == "expert":
        return {"take": Search(view, generator, effort).best_row()}
    if view.unplaced:
        return {"take": view.row_rule.cheapest_row()}
    if len(view.hand) == 1:
        return {"play": view.hand[0]}
    if level == "expert":
        return {"play": Search(view, generator, effort).best_card()}
    costs = playouts.round_costs(view, max(30, int(effort * _NORMAL_DEALS)), generator)
    return {"play": view.hand[(costs[0] - costs[1:].mean(axis=0)).argmin()]}


def _with_fan_card(view: View, level: Level, generator: np.random.Generator, effort: float) -> Move:
    deals = max(30, int(effort * (_EXPERT_FAN_HANDS / view.players if level == "expert" else _NORMAL_DEALS)))
    if not view.unplaced:
        return playouts.best_play(view, deals, generator)
    if level == "expert":
        return {"take": playouts.best_row(view, deals, generator)}
    return {"take": view.row_rule.cheapest_row()}


def _by_rule_of_thumb(view: View, rng: Random, slip: float) -> Move:
    if view.pool:
        # High cards are never too low.
        return {"draft": max(rng.sample(view.pool, 2))}
    if view.unplaced:
        return {"take": view.row_rule.cheapest_row()}
    unseen = view.unseen
    risks = {card: _risk(view, card, unseen) for card in view.hand}
    card = min(view.hand, key=lambda card: risks[card] + rng.random() * slip)
    flips = {each: _risk(view, swapped(each), unseen) for each in view.flippable}
    if flips and min(flips.values()) + _FLIP_SAVES < risks[card]:
        return played(min(flips, key=flips.__getitem__), is_flipped=True)
    return {"play": card}


def _risk(view: View, card: int, unseen: list[int]) -> float:
    """The bullheads that the card may take this turn, if the others play unseen cards at random."""
    others, row_rule = view.players - 1, view.row_rule
    end = row_rule.end_for(card)
    if end is None:
        # Somebody with a lower card may take a row first and make room.
        lower = sum(other < card for other in unseen) / len(unseen)
        return cost(view.rows[row_rule.cheapest_row()]) * (0.3 + 0.7 * (1 - lower) ** others)
    row = view.rows[end.row]
    between = 0 if end.left else sum(row[-1] < other < card for other in unseen) / len(unseen)
    room = row_rule.room(end.row)
    if room and view.marks and (set_off := row_rule.place(card)):
        # It fits, but sends the marker to a row that it must then take.
        return cost(set_off)
    if room > others:
        return between / 10
    fills_up = comb(others, room) * between**room * (1 - between) ** (others - room)
    return fills_up * (cost(row) + room * _AVERAGE_CARD) + between / 10
