"""What mypy cannot see of a card's definition."""

import pytest

from cogs.text.catalogue import LANGUAGES, _bundle
from games.aerger import sofort_cards, turn_cards
from games.aerger.card import Card
from games.aerger.counters import READY
from games.aerger.deck import CARDS
from games.aerger.turn_cards import HAND_CARDS

# It can be aimed at any square, so there is never a reason why it cannot be played.
ALWAYS_PLAYABLE = ("bombe",)


def test_every_card_that_is_defined_is_in_the_deck_under_a_name_and_a_face_of_its_own():
    defined = [
        each
        for module in (sofort_cards, turn_cards)
        for each in vars(module).values()
        if isinstance(each, type) and each.__module__ == module.__name__ and Card in each.__mro__
    ]
    assert [type(card) for card in CARDS.values()] == defined
    assert len({card.face for card in CARDS.values()}) == len(CARDS)


def test_a_computer_never_wavers_over_which_card_to_give_away():
    assert len({card.worth for card in HAND_CARDS.values()}) == len(HAND_CARDS)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", CARDS)
def test_every_card_has_its_texts(name, language):
    texts = ["card", "effect", "gist"]
    texts += ["why"] if CARDS[name].kind == "turn" and name not in ALWAYS_PLAYABLE else []
    texts += ["ready"] if name in READY else []
    assert [text for text in texts if not _bundle(language).has_message(f"aerger-{text}-{name}")] == []
