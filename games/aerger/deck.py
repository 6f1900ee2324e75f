"""All the cards, and the decks that can be made of them."""

from collections.abc import Mapping

from games.aerger.card import Card
from games.aerger.sofort_cards import SOFORT_CARDS
from games.aerger.turn_cards import HAND_CARDS
from games.engine import BadOptions, is_whole

MOST_COPIES = 12
FEWEST_CARDS = 10
BOTTOM_HALF = ("nimm", "gib", "gesetz")

CARDS: dict[str, Card] = {**SOFORT_CARDS, **HAND_CARDS}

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
    fitting = [name for name, card in CARDS.items() if players <= card.most_players]
    return [name for name in fitting for _ in range(copies.get(name, 0))]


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
