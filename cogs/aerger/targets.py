"""Looking at a card, and choosing its target in private steps. A path is (card,) or (card, first choice)."""

from collections.abc import Sequence

from cogs.aerger import ready
from cogs.aerger.phrases import Phrases, card_text
from cogs.core.answers.buttons import menu_id
from cogs.core.screens.components import BLUE, MAX_OPTIONS, Button, Component, Menu, MenuOption, lines, rows
from games.aerger.board import SIX
from games.aerger.moves import CardPlay, is_card_play
from games.aerger.turns import why_unplayable

_MOST_BUTTONS = 4
# For cards whose buttons do not say by themselves what the choice is about.
_QUESTIONS = {
    "bombe": "aerger-choose-square",
    "hypnose": "aerger-choose-opponent",
    "polonaise-printed": "aerger-choose-line",
    "geisterfahrer": "aerger-choose-driver",
}


def offer(options: Sequence[MenuOption], placeholder: str) -> list[Component]:
    """Buttons for a few choices, menus for many."""
    if len(options) <= _MOST_BUTTONS and not any(option.detail for option in options):
        return rows([Button(option.label, option.button_id, BLUE) for option in options], 2)
    return [
        Menu(menu_id(at), placeholder, options[at : at + MAX_OPTIONS])
        for at in range(0, len(options), MAX_OPTIONS)
    ]


def card_page(say: Phrases) -> tuple[str, list[Component]]:
    scene, words = say.scene, say.words
    card, first = scene.path[0], "".join(scene.path[1:2])
    plays = (
        [move for move in scene.ask.moves if is_card_play(move) and move["card"] == card] if scene.ask else []
    )
    back, about = scene.step_id(), lines(card_text(words, card), ready.told(say, [card]))
    switch = ready.switches(say, [card])
    if not plays:
        why = words("aerger-unplayable", why=words(f"aerger-why-{why_unplayable(say.view, scene.ask, card)}"))
        return lines(about, why), rows([*switch, Button(words("aerger-button-back"), back)])
    groups = _groups(say, plays)
    if len(groups) > 1 and first not in groups:
        question = words("aerger-choose-near" if card == "bombe" else "aerger-choose-own")
        options = [MenuOption(label, scene.step_id(card, key)) for key, (label, _) in groups.items()]
    else:
        if len(groups) > 1:
            plays, back = groups[first][1], scene.step_id(card)
        elif groups:
            [(_, plays)] = groups.values()
        question = words(_QUESTIONS.get(card, "aerger-choose-play"))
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


def _groups(say: Phrases, plays: list[CardPlay]) -> dict[str, tuple[str, list[CardPlay]]]:
    """For cards with too many targets for one step: each first choice's label, and the plays it leads to."""
    board, seat = say.board, say.scene.seat
    groups: dict[str, tuple[str, list[CardPlay]]] = {}
    if "other" in plays[0]:
        for play in plays:
            groups.setdefault(str(play["pawn"][1]), (say.standing(play["pawn"], seat), []))[1].append(play)
    elif "square" in plays[0]:
        # Opponents first. With nobody on the track, any square is as good as another.
        squares = board.squares(*board.in_turn((seat or 0) + 1))
        for centre in dict.fromkeys(squares.values()) or [0]:
            who = ", ".join(say.pawn(pawn, seat) for pawn, square in squares.items() if square == centre)
            around = [plays[(centre + offset) % board.track] for offset in range(-SIX, SIX + 1)]
            groups[str(centre)] = (f"{who} · {say.words('aerger-place-square', square=centre + 1)}", around)
    return groups
