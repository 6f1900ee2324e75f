"""The deck as data: each card's kind, count and distances. All counts are ours."""

from typing import Literal, NamedTuple

HAND_LIMIT = 5
DIET_LIMIT = 2
BOTTOM_HALF = ("nimm", "gib", "gesetz")

CHAMPION_DICE = 2
GROSSMUT_STEPS = 12
GROSSMUT_DICE = 3
KNOBEL_NUMBERS = range(6)
KNOBEL_BONUS = 5
KNOBEL_DUEL_STEPS = 11
TRIO_PAWNS = 3
TRIO_STEPS = 3
STIEFEL_STEPS = (7, 14)
POLONAISE_STEPS = 5
RUECKWAERTS_STEPS = -4
STARTSCHUSS_STEPS = (5, -5)


class Card(NamedTuple):
    kind: Literal["sofort", "anytime", "turn"]
    copies: int
    # The effect is ours, not the published one.
    house: bool = False
    most_players: int = 6


CARDS = {
    "champion": Card("sofort", 1),
    "diaet": Card("sofort", 1),
    "chance": Card("sofort", 1),
    "gesetz": Card("sofort", 1),
    "gib": Card("sofort", 1),
    "grossmut": Card("sofort", 1),
    "knobelrunde": Card("sofort", 1),
    "nimm": Card("sofort", 1),
    "aetsch": Card("anytime", 3),
    "denkste": Card("anytime", 4),
    "bombe": Card("turn", 3),
    "duell": Card("turn", 4, house=True),
    "marathon": Card("turn", 5, house=True),
    "trio": Card("turn", 4, house=True, most_players=4),
    "siebenmeilenstiefel": Card("turn", 6, house=True),
    "geburtstag": Card("turn", 2, house=True),
    "polonaise": Card("turn", 4, house=True),
    "rueckwaertsgang": Card("turn", 4, house=True),
    "startschuss": Card("turn", 4, house=True),
    "tausch": Card("turn", 4, house=True),
}


def full_deck(players: int) -> list[str]:
    return [name for name, card in CARDS.items() if players <= card.most_players for _ in range(card.copies)]


def hand_limit(on_diet: bool) -> int:
    return DIET_LIMIT if on_diet else HAND_LIMIT
