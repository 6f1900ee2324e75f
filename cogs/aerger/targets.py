"""Looking at a card, and choosing its target in private steps. A path is (card,) or (card, first choice)."""

from collections.abc import Sequence

from cogs.aerger import ready
from cogs.aerger.marks import first_choices, plays_on_page
from cogs.aerger.phrases import Phrases, card_text
from cogs.core.screens.components import (
    BLUE,
    MAX_OPTIONS,
    Button,
    Component,
    Menu,
    MenuOption,
    lines,
    menu_id,
    rows,
)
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
    return [
        Menu(menu_id(at), placeholder, options[at : at + MAX_OPTIONS])
        for at in range(0, len(options), MAX_OPTIONS)
    ]


def card_page(say: Phrases) -> tuple[str, list[Component]]:
    scene, words = say.scene, say.words
    card, groups, plays = scene.path[0], first_choices(scene), plays_on_page(scene)
    back, about = scene.step_id(), lines(card_text(words, card), ready.told(say, [card]))
    switch = ready.switches(say, [card])
    if not groups:
        why = words("aerger-unplayable", why=words(f"aerger-why-{why_unplayable(say.view, scene.ask, card)}"))
        return lines(about, why), rows([*switch, Button(words("aerger-button-back"), back)])
    if not plays:
        question = words("aerger-choose-near" if card == "bombe" else "aerger-choose-own")
        options = [
            MenuOption(_label(say, key, each[0]), scene.step_id(card, key)) for key, each in groups.items()
        ]
    else:
        back = scene.step_id(card) if len(groups) > 1 else back
        question = words(_QUESTIONS.get(card, "aerger-choose-play") if len(plays) > 1 else "aerger-only-play")
        options = [
            MenuOption(
                say.play(scene.seat or 0, play),
                scene.move_id(play),
                say.blast(play["square"]) if "square" in play else "",
            )
            for play in plays
        ]
    controls = [
        *offer(options, words("aerger-choose-move")),
        *rows([*switch, Button(words("aerger-button-back"), back)]),
    ]
    return lines(about, f"**{question}**"), controls


def _label(say: Phrases, key: str, play: CardPlay) -> str:
    """For a first choice."""
    seat = say.scene.seat
    if "other" in play:
        return say.pawn(play["pawn"], seat) if say.scene.has_picture else say.standing(play["pawn"], seat)
    who = ", ".join(
        say.pawn(pawn, seat) for pawn, square in say.board.squares().items() if square == int(key)
    )
    return f"{who} · {say.words('aerger-place-square', square=int(key) + 1)}"
