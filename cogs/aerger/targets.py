"""Looking at a card: choosing its target in private steps, or keeping a counter back.

A path is (card,) or (card, first choice).
"""

from collections.abc import Sequence

from cogs.aerger.marks import first_choices, plays_on_page
from cogs.aerger.phrases import Phrases, card_text
from cogs.core.screens.components import BLUE, MAX_OPTIONS, Button, Component, Menu, MenuOption, rows
from cogs.text.lines import lines
from games.aerger.counters import READY
from games.aerger.moves import CardPlay
from games.aerger.turns import why_unplayable

MOST_BUTTONS = 8
# For cards whose buttons do not say by themselves what the choice is about.
_QUESTIONS = {
    "bombe": "aerger-choose-square",
    "hypnose": "aerger-choose-opponent",
    "polonaise-printed": "aerger-choose-line",
    "geisterfahrer": "aerger-choose-driver",
}


def offer(options: Sequence[MenuOption], placeholder: str) -> list[Component]:
    """Buttons for a few choices, menus for many."""
    if len(options) <= MOST_BUTTONS and not any(option.detail for option in options):
        return rows([Button(option.label, option.button_id, BLUE) for option in options], 2)
    return menus(options, placeholder)


def menus(options: Sequence[MenuOption], placeholder: str) -> list[Component]:
    starts = range(0, len(options), MAX_OPTIONS)
    return [Menu(placeholder, options[at : at + MAX_OPTIONS], at) for at in starts]


def card_page(say: Phrases) -> tuple[str, list[Component]]:
    scene, words = say.scene, say.words
    card, groups, plays = scene.path[0], first_choices(scene), plays_on_page(scene)
    back, about = say.back(), lines(card_text(words, card), _readiness(say, card))
    switch = _keep_back_button(say, card)
    if not groups:
        why = words("aerger-unplayable", why=words(f"aerger-why-{why_unplayable(say.view, scene.ask, card)}"))
        return lines(about, why), rows([switch, back])
    if not plays:
        question = words("aerger-choose-near" if card == "bombe" else "aerger-choose-own")
        options = [
            MenuOption(_label(say, key, each[0]), scene.step_id(card, key)) for key, each in groups.items()
        ]
    else:
        back = say.back(card) if len(groups) > 1 else back
        question = words(_QUESTIONS.get(card, "aerger-choose-play") if len(plays) > 1 else "aerger-only-play")
        options = []
        for play in plays:
            detail = say.blast(play["square"]) if "square" in play else ""
            options.append(MenuOption(say.play(scene.seat or 0, play), scene.move_id(play), detail))
    controls = [*offer(options, words("aerger-choose-move")), *rows([switch, back])]
    return lines(about, f"**{question}**"), controls


def _label(say: Phrases, key: str, play: CardPlay) -> str:
    """For a first choice."""
    seat = say.scene.seat
    if "other" in play:
        return say.pawn(play["pawn"], seat) if say.scene.has_picture else say.standing(play["pawn"], seat)
    who = ", ".join(say.pawn(pawn, seat) for pawn in say.board.near(int(key), 0))
    return f"{who} · {say.words('aerger-place-square', square=int(key) + 1)}"


def ready_mark(say: Phrases, card: str) -> str:
    """For the card's button."""
    return " 🛡️" if _plays_itself(say, card) and card not in say.scene.kept_back else ""


def _readiness(say: Phrases, card: str) -> str | None:
    message = "aerger-kept-back" if card in say.scene.kept_back else f"aerger-ready-{card}"
    return say.words(message, card=say.card(card)) if _plays_itself(say, card) else None


def _keep_back_button(say: Phrases, card: str) -> Button | None:
    if not _plays_itself(say, card):
        return None
    is_kept, name = card in say.scene.kept_back, say.words(f"aerger-card-{card}")
    label = say.words("aerger-button-make-ready" if is_kept else "aerger-button-keep-back", card=name)
    return Button(label, say.scene.keep_back_id(card, not is_kept))


def _plays_itself(say: Phrases, card: str) -> bool:
    return card in READY and card in say.view.hand and not say.scene.is_asked
