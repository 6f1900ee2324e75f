"""What a hand says of the counters in it, and the tap that keeps one back."""

from collections.abc import Sequence

from cogs.aerger.phrases import Phrases, card_name
from cogs.core.screens.components import Button, lines
from games.aerger.counters import READY


def mark(say: Phrases, card: str) -> str:
    """For the card's button."""
    return " 🛡️" if _applies(say, card) and card not in say.scene.kept_back else ""


def told(say: Phrases, cards: Sequence[str]) -> str:
    return lines(
        *(
            say.words(
                "aerger-kept-back" if card in say.scene.kept_back else f"aerger-ready-{card}",
                card=card_name(say.words, card),
            )
            for card in cards
            if _applies(say, card)
        )
    )


def switches(say: Phrases, cards: Sequence[str]) -> list[Button]:
    scene = say.scene
    return [
        Button(
            say.words(
                "aerger-button-make-ready" if card in scene.kept_back else "aerger-button-keep-back",
                card=say.words(f"aerger-card-{card}"),
            ),
            scene.keep_back_id(card, card not in scene.kept_back),
        )
        for card in cards
        if _applies(say, card)
    ]


def _applies(say: Phrases, card: str) -> bool:
    return card in READY and card in say.view.hand and not say.scene.is_asked
