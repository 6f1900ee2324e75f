"""The deck as data: each card's kind, count and distances. All counts are ours."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from games.engine import BadOptions, is_whole

MOST_COPIES = 12
FEWEST_CARDS = 10
HAND_LIMIT = 5
DIET_LIMIT = 2
BOTTOM_HALF = ("nimm", "gib", "gesetz")

CHAMPION_DICE = 2
GROSSMUT_STEPS = 12
GROSSMUT_DICE = 3
KNOBEL_NUMBERS = range(6)
KNOBEL_BONUS = 5
KNOBEL_DUEL_STEPS = 11
KNOBEL_MOST_TIES = 3
TRIO_PAWNS = 3
TRIO_STEPS = 3
STIEFEL_STEPS = (7, 14)
POLONAISE_STEPS = 5
RUECKWAERTS_STEPS = -4
STARTSCHUSS_STEPS = (5, -5)
HYPNOSE_TURNS = 2
BONUS_PIPS = (5, 6)


class Card(NamedTuple):
    kind: Literal["sofort", "anytime", "turn"]
    # In the standard deck.
    copies: int
    # The effect is ours, not the published one.
    house: bool = False
    most_players: int = 6
    # The effect is known from reviews, not from the published rules.
    described: bool = False

    @property
    def source(self) -> Literal["printed", "described", "house"]:
        return "house" if self.house else "described" if self.described else "printed"


CARDS = {
    "champion": Card("sofort", 1),
    "diaet": Card("sofort", 1),
    "chance": Card("sofort", 1),
    "gesetz": Card("sofort", 1),
    "gib": Card("sofort", 1),
    "grossmut": Card("sofort", 1),
    "knobelrunde": Card("sofort", 1),
    "nimm": Card("sofort", 1),
    "aetsch": Card("anytime", 2),
    "denkste": Card("anytime", 4),
    "bombe": Card("turn", 2),
    "duell": Card("turn", 1, house=True),
    "marathon": Card("turn", 6, house=True),
    "trio": Card("turn", 2, house=True, most_players=4),
    "siebenmeilenstiefel": Card("turn", 6, house=True),
    "geburtstag": Card("turn", 1, house=True),
    "polonaise": Card("turn", 0, house=True),
    "rueckwaertsgang": Card("turn", 1, house=True),
    "startschuss": Card("turn", 1, house=True),
    "tausch": Card("turn", 2, house=True),
    # A seeded shuffle starts from this order, so new cards go last.
    "hypnose": Card("turn", 3, described=True),
    "polonaise-printed": Card("turn", 2, described=True),
    "schneckenbonus": Card("turn", 4, described=True),
    "karate": Card("anytime", 2, described=True),
    "geisterfahrer": Card("turn", 5, described=True),
}


# A game whose options name no deck has these copies for good, whatever CARDS comes to say.
_UNNAMED_DECK = {
    **dict.fromkeys(("champion", "diaet", "chance", "gesetz", "gib", "grossmut", "knobelrunde", "nimm"), 1),
    **dict.fromkeys(("denkste", "duell", "trio", "polonaise", "rueckwaertsgang", "startschuss", "tausch"), 4),
    "aetsch": 3,
    "bombe": 3,
    "marathon": 5,
    "siebenmeilenstiefel": 6,
    "geburtstag": 2,
}
PRESETS = {
    "standard": {name: card.copies for name, card in CARDS.items()},
    "published": {
        name: _UNNAMED_DECK[name] if card.source == "printed" else 0 for name, card in CARDS.items()
    },
    "classic": {name: _UNNAMED_DECK.get(name, 0) for name in CARDS},
}
# These undo so much that a deck full of them keeps a race from ending.
_SETBACKS = ("bombe", "duell")


def full_deck(players: int, copies: Mapping[str, int] | None = None) -> list[str]:
    copies = _UNNAMED_DECK if copies is None else copies
    return [
        name
        for name, card in CARDS.items()
        if players <= card.most_players
        for _ in range(copies.get(name, 0))
    ]


def preset_of(copies: Mapping[str, int] | None) -> str | None:
    """The preset with these copies. A deck that was stored earlier does not name the newer cards."""
    return next((name for name, each in PRESETS.items() if full_deck(2, each) == full_deck(2, copies)), None)


def check(copies: object) -> None:
    """Raises unless tables of every size can play with this deck."""
    if not isinstance(copies, dict) or not all(
        name in CARDS and is_whole(count, range(MOST_COPIES + 1)) for name, count in copies.items()
    ):
        raise BadOptions(f'option "deck" must give cards by name 0 to {MOST_COPIES} copies each')
    smallest = full_deck(6, copies)
    if len(smallest) < FEWEST_CARDS:
        raise BadOptions(f"a deck needs {FEWEST_CARDS} cards besides trio", "aerger-deck-too-small")
    if 2 * sum(card in BOTTOM_HALF for card in smallest) > len(smallest):
        raise BadOptions(f"{', '.join(BOTTOM_HALF)} must fit the bottom half", "aerger-deck-bottom-half")
    if 4 * sum(card in _SETBACKS for card in smallest) > len(smallest):
        raise BadOptions("bombe and duell may be a quarter of the deck at most", "aerger-deck-setbacks")


def hand_limit(on_diet: bool) -> int:
    return DIET_LIMIT if on_diet else HAND_LIMIT
