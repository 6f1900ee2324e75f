"""A hand between the reveal and the placing: passing, or the steps to a special card."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.core.screens.components import (
    BLUE,
    GREEN,
    Button,
    Component,
    Menu,
    MenuOption,
    lines,
    menu_id,
    rows,
)
from cogs.nimmt.buffalo import telling
from cogs.nimmt.scene import NimmtScene
from games.engine import Ask
from games.nimmt.buffalo.rules import PASS
from games.nimmt.moves import Move, UseSpecial

_MOST_BUTTONS = 10


class FollowUp(NamedTuple):
    prompt: str
    controls: list[Component]
    is_step: bool = False


def question(scene: NimmtScene, ask: Ask[Move]) -> FollowUp:
    if ask.kind == "next":
        return _sorting(scene, ask)
    uses = [move for move in ask.moves if "use" in move]
    chosen = [move for move in uses if (move["use"], str(move.get("card")))[: len(scene.path)] == scene.path]
    return _step(scene, chosen) if scene.path and chosen else _overview(scene, ask, uses)


def _overview(scene: NimmtScene, ask: Ask[Move], uses: Sequence[UseSpecial]) -> FollowUp:
    words = scene.words
    specials = dict.fromkeys(move["use"] for move in uses if move["use"] != "lift")
    buttons = [Button(words(f"buffalo-special-{each}"), scene.step_id(each)) for each in specials]
    buttons += [
        Button(words("buffalo-button-lift", row=move.get("row", 0) + 1), scene.move_id(move))
        for move in uses
        if move["use"] == "lift"
    ]
    passing = Button(
        words("buffalo-button-pass") + " ✓" * bool(ask.chosen),
        scene.move_id(PASS),
        GREEN if ask.chosen else BLUE,
    )
    prompt = lines(
        telling.outlook(scene),
        words("buffalo-passed" if ask.chosen else "buffalo-confer" if specials else "buffalo-confer-lift"),
        *(f"-# {telling.special(words, each)}" for each in specials),
    )
    return FollowUp(prompt, rows([passing, *buttons], 3))


def _step(scene: NimmtScene, uses: Sequence[UseSpecial]) -> FollowUp:
    """First the card, if the special card names one, and then the row."""
    words, first = scene.words, uses[0]
    special = first["use"]
    if special == "sort":
        asked, ids = words("buffalo-effect-sort"), {words("buffalo-button-sort"): scene.move_id(first)}
    elif "card" in first and len(scene.path) == 1:
        asked = words(f"buffalo-which-{special}")
        ids = {
            str(move.get("card")): scene.step_id(special, str(move.get("card")))
            if "row" in move
            else scene.move_id(move)
            for move in uses
        }
    else:
        asked = words("buffalo-which-row", card=first.get("card", 0), named=int("card" in first))
        ids = {words("nimmt-hint-row", row=move.get("row", 0) + 1): scene.move_id(move) for move in uses}
    back = Button(words("nimmt-button-back"), scene.step_id(*scene.path[:-1]))
    controls: list[Component] = (
        rows([*(Button(label, each) for label, each in ids.items()), back], 4)
        if len(ids) <= _MOST_BUTTONS
        else [Menu(menu_id(), asked, [MenuOption(label, each) for label, each in ids.items()]), *rows([back])]
    )
    named = "" if special == "lift" else f"**{words(f'buffalo-special-{special}')}:** "
    return FollowUp(lines(telling.outlook(scene), named + asked), controls, is_step=True)


def _sorting(scene: NimmtScene, ask: Ask[Move]) -> FollowUp:
    words, waiting, owners = scene.words, scene.view.unplaced, telling.with_buffalo(scene).labels
    done = len(waiting) - len(ask.moves)
    buttons = [
        Button(f"{card} · {owners[seat]}", scene.move_id({"next": card})) for card, seat in waiting[done:]
    ]
    so_far = ", ".join(str(card) for card, _ in waiting[:done])
    asked = words("buffalo-sort-next", cards=so_far) if done else words("buffalo-sort-first")
    return FollowUp(lines(telling.outlook(scene), asked), rows(buttons, 2))
