"""Positions as the numbers that the network reads. Any change here needs newly trained weights."""

from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.nimmt.cards import HIGHEST_CARD, ROW_LIMIT, ROWS
from games.nimmt.search.lanes import Bytes, Floats, Lanes, bullheads_of

CARD_SLOTS = HIGHEST_CARD + 2


@dataclass
class Positions:
    """One seat's knowledge, in each of many lanes. All lanes have equally many unseen cards."""

    rows: Lanes
    # (card, lane), ascending.
    hand: Bytes
    # (pool, card number): the cards that others may hold. Each lane names its pool.
    unseen: NDArray[np.bool_]
    pool: NDArray[np.intp]
    players: int
    # The share of the others who pick at random; one number, or one a lane.
    careless: Any


def describe(positions: Positions) -> tuple[Floats, Floats]:
    """Features of each card as (feature, card, lane), and of each table as (feature, lane)."""
    rows, hand, others = positions.rows, positions.hand, positions.players - 1
    counts = positions.unseen.cumsum(axis=1, dtype=np.uint8)
    unseen, offsets = int(counts[0, -1]), positions.pool * CARD_SLOTS

    def below(cards: Bytes) -> Bytes:
        return counts.ravel().take(offsets + cards)

    rank = below(hand)
    cheapest = rows.heads.min(axis=0)
    picks_a_card = np.float32(others / unseen)
    odds = _odds(others, unseen)

    ends = _in_order(rows.last, below(rows.last), rows, unseen)
    passed = (hand > rows.last[:, None]).sum(axis=0, dtype=np.uint8)
    under, target, above = (_row_at(ends, passed + step) for step in range(3))
    between = rank - target[2]
    fits_none = passed == 0
    room = (ROW_LIMIT - target[1]) % 5
    sixth, after_sixth = odds.take(room * np.intp(CARD_SLOTS) + between, axis=1) * ~fits_none
    lowest = odds[0].take(rank)
    own_under, own_above = np.empty_like(rank), np.empty_like(rank)
    own_under[0], own_under[1:] = rank[0], rank[1:] - rank[:-1]
    own_above[-1], own_above[:-1] = unseen - rank[-1], own_under[1:]
    follows_own = np.zeros(hand.shape, bool)
    follows_own[1:] = passed[1:] == passed[:-1]
    cards = [
        (rank, 1 / unseen),
        (bullheads_of(hand), 1 / 4),
        *((target[1] == length, 1) for length in range(ROW_LIMIT + 1)),
        (target[0], 1 / 8),
        (between * picks_a_card, 1 / 2),
        (_nearness(between, picks_a_card), 1),
        (sixth, 2),
        (sixth * target[0], 1 / 3),
        (after_sixth, 2),
        (lowest, 1),
        (lowest * fits_none * cheapest, 1 / 3),
        (_nearness(unseen - rank, picks_a_card), 1),
        (_nearness(own_under, picks_a_card), 1),
        (_nearness(own_above, picks_a_card), 1),
        (follows_own, 1),
        (passed == ROWS, 1),
        (_nearness(above[2] - rank, picks_a_card), 1),
        (above[1], 1 / 4),
        (under[1], 1 / 4),
        (target[0] == cheapest, 1),
    ]
    by_last, scales = _unpacked(ends[2 : 2 + ROWS]), (1 / 8, 1 / 4, 1 / unseen)
    table = [
        (len(hand), 1 / 5),
        (1 / len(hand), 1),
        (others, 1 / 4),
        (1 / others, 1),
        (others * len(hand) / unseen, 1),
        (positions.careless, 1),
        (cheapest, 1 / 4),
        *((row, scale) for fact, scale in zip(by_last, scales, strict=False) for row in fact),
        *((row == ROW_LIMIT, 1) for row in by_last[1]),
    ]
    if rows.first is not None:
        starts = _in_order(rows.first, below(rows.first), rows, unseen)
        left = _row_at(starts, (hand > rows.first[:, None]).sum(axis=0, dtype=np.uint8) + 2)
        to_left = np.where(left[1] > 0, left[3] - hand, 255)
        to_right = np.where(fits_none, 255, hand - target[3])
        goes_left = to_left < to_right
        cards += [
            (goes_left, 1),
            (fits_none & ~goes_left, 1),
            *(((left[1] == length) & goes_left, 1) for length in range(3, ROW_LIMIT + 1)),
            (left[1], 1 / 4),
            (left[0], 1 / 8),
            (_nearness(left[2] - rank, picks_a_card), 1),
            (_nearness(to_left, np.float32(0.1)), 1),
            (_nearness(to_right, np.float32(0.1)), 1),
            (sixth * target[0] * ~goes_left, 1 / 3),
        ]
        by_first = _unpacked(starts[2 : 2 + ROWS])
        table += [(row, 1 / 4) for row in by_first[1]] + [(row, 1 / unseen) for row in by_first[2]]
    return _stacked(cards, hand.shape), _stacked(table, hand.shape[1:])


def _in_order(cards: Bytes, ranks: Bytes, rows: Lanes, unseen: int) -> NDArray[np.uint32]:
    """The rows sorted by one end, each packed into a word, between empty rows that stand for "none"."""
    packed = np.zeros((ROWS + 3, cards.shape[1]), np.uint32)
    words = cards.astype(np.uint32) << 24 | ranks.astype(np.uint32) << 16 | rows.length.astype(np.uint32) << 8
    packed[2:-1] = np.sort(words | rows.heads, axis=0)
    packed[-1] = unseen << 16
    return packed


def _row_at(packed: NDArray[np.uint32], places: Any) -> list[Bytes]:
    lanes = packed.shape[1]
    return _unpacked(packed.ravel().take(places * np.intp(lanes) + np.arange(lanes)))


def _unpacked(words: NDArray[np.uint32]) -> list[Bytes]:
    """Bullheads, length, unseen cards below the end, and the end's card."""
    return [(words >> shift).astype(np.uint8) for shift in (0, 8, 16, 24)]


def _nearness(cards_between: Any, picks_a_card: np.float32) -> Any:
    return 1 / (1 + cards_between * (3 * picks_a_card))


@lru_cache(maxsize=256)
def _odds(others: int, unseen: int) -> Floats:
    """By a row's room and the unseen cards in a gap: the chance that picks just fill it, or overfill it."""
    odds = np.zeros((2, ROW_LIMIT, CARD_SLOTS), np.float32)
    for gap in range(unseen + 1):
        landing = [
            comb(gap, k) * comb(unseen - gap, others - k) / comb(unseen, others) for k in range(others + 1)
        ]
        for room in range(min(ROW_LIMIT, others + 1)):
            odds[:, room, gap] = landing[room], sum(landing[room + 1 :])
    return odds.reshape(2, -1)


def _stacked(features: list[tuple[Any, float]], shape: tuple[int, ...]) -> Floats:
    stack = np.empty((len(features), *shape), np.float32)
    for slot, (values, _) in zip(stack, features, strict=True):
        slot[...] = values
    stack *= np.array([scale for _, scale in features], np.float32).reshape(-1, *[1] * len(shape))
    return stack
