"""Flippin' Digits: once a round, each player may play a card with its two digits swapped."""

from collections.abc import Iterable

# This round's flipped cards, once revealed, as (card, seat).
Flips = Iterable[Iterable[int]]


def can_flip(card: int) -> bool:
    return card < 100


def swapped(card: int) -> int:
    return card % 10 * 10 + card // 10


def worth_flipping(hand: Iterable[int]) -> list[int]:
    """The rules allow 33 as 33 too, but that only spends the flip."""
    return [card for card in hand if can_flip(card) and swapped(card) != card]


def has_flipped(seat: int | None, flips: Flips) -> bool:
    return any(seat == owner for _, owner in flips)


def is_flipped(card: int, flips: Flips) -> bool:
    return any(card == flipped for flipped, _ in flips)


def number_of(card: int, flips: Flips) -> int:
    """What the card counts as until it lies."""
    return swapped(card) if is_flipped(card, flips) else card


def turn_order(card: int, flips: Flips) -> tuple[int, bool]:
    return number_of(card, flips), not is_flipped(card, flips)
