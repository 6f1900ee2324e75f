"""The table and the hand against the buffalo. Picking a card and a row are as in every game."""

from collections.abc import Sequence
from itertools import starmap

from cogs.core.screens.components import BLUE, GREEN, Button, Component, Menu, MenuOption, rows
from cogs.nimmt import pages
from cogs.nimmt.buffalo import telling
from cogs.nimmt.illustrations import numbers
from cogs.nimmt.scene import NimmtScene
from cogs.tables.scene import Page
from cogs.text.lines import lines
from games.engine import Ask
from games.nimmt.buffalo.rules import PASS
from games.nimmt.moves import Move, UseSpecial

_MOST_BUTTONS = 10


def table(scene: NimmtScene) -> Page:
    words, page = scene.words, pages.table(scene)
    scores = lines(_standing(scene), telling.face_up(words, scene.view), f"-# {words('buffalo-goal')}")
    return page._replace(scores=scores, prompt=_waiting(scene) or page.prompt)


def hand(scene: NimmtScene) -> Page:
    if scene.ask and scene.ask.kind in ("confer", "next"):
        return _conferring(scene, scene.ask)
    if waiting := _waiting(scene):
        return Page(pages.stage(scene), _standing(scene), waiting)
    scores = lines(_standing(scene), telling.face_up(scene.words, scene.view))
    return pages.hand(scene)._replace(scores=scores)


def _standing(scene: NimmtScene) -> str:
    return lines(telling.score(scene.words, scene.view), telling.reminder(scene.words, scene.view))


def _waiting(scene: NimmtScene) -> str | None:
    buffalo, words = scene.view.buffalo, scene.words
    if not (buffalo and buffalo.is_conferring):
        return None
    if buffalo.sorting:
        return lines(telling.outlook(scene), words("buffalo-sorting", name=scene.names[buffalo.sorting[0]]))
    return lines(telling.outlook(scene), words("buffalo-conferring"))


def _conferring(scene: NimmtScene, ask: Ask[Move]) -> Page:
    """Between the reveal and the placing: passing, or the steps to a special card."""
    if ask.kind == "next":
        return _sorting(scene, ask)
    uses = [move for move in ask.moves if "use" in move]
    chosen = [move for move in uses if (move["use"], str(move.get("card")))[: len(scene.path)] == scene.path]
    return _step(scene, chosen) if scene.path and chosen else _overview(scene, ask, uses)


def _overview(scene: NimmtScene, ask: Ask[Move], uses: Sequence[UseSpecial]) -> Page:
    words = scene.words
    specials = dict.fromkeys(move["use"] for move in uses if move["use"] != "lift")
    buttons = [Button(words(f"buffalo-special-{each}"), scene.step_id(each)) for each in specials]
    for lift in (move for move in uses if move["use"] == "lift"):
        buttons.append(Button(words("buffalo-button-lift", row=lift.get("row", 0) + 1), scene.move_id(lift)))
    label = words("buffalo-button-pass") + " ✓" * bool(ask.chosen)
    passing = Button(label, scene.move_id(PASS), GREEN if ask.chosen else BLUE)
    asked = "buffalo-passed" if ask.chosen else "buffalo-confer" if specials else "buffalo-confer-lift"
    prompt = lines(words(asked), *(f"-# {telling.special(words, each)}" for each in specials))
    return _asking(scene, prompt, rows([passing, *buttons], 3))


def _step(scene: NimmtScene, uses: Sequence[UseSpecial]) -> Page:
    """First the card, if the special card names one, and then the row."""
    words, first = scene.words, uses[0]
    special = first["use"]
    if special == "sort":
        asked, ids = words("buffalo-effect-sort"), {words("buffalo-button-sort"): scene.move_id(first)}
    elif "card" in first and len(scene.path) == 1:
        asked = words(f"buffalo-which-{special}")
        by_card = {str(move.get("card")): move for move in uses}
        ids = {
            card: scene.step_id(special, card) if "row" in move else scene.move_id(move)
            for card, move in by_card.items()
        }
    else:
        asked = words("buffalo-which-row", card=first.get("card", 0), named=int("card" in first))
        ids = {words("nimmt-hint-row", row=move.get("row", 0) + 1): scene.move_id(move) for move in uses}
    back = Button(words("nimmt-button-back"), scene.step_id(*scene.path[:-1]))
    if len(ids) <= _MOST_BUTTONS:
        controls = rows([*starmap(Button, ids.items()), back], 4)
    else:
        controls = [Menu(asked, [*starmap(MenuOption, ids.items())]), *rows([back])]
    named = "" if special == "lift" else f"**{words(f'buffalo-special-{special}')}:** "
    return _asking(scene, named + asked, controls, is_step=True)


def _sorting(scene: NimmtScene, ask: Ask[Move]) -> Page:
    words, waiting, owners = scene.words, scene.view.unplaced, telling.with_buffalo(scene).labels
    done = len(waiting) - len(ask.moves)
    buttons = [
        Button(f"{card} · {owners[seat]}", scene.move_id({"next": card})) for card, seat in waiting[done:]
    ]
    so_far = ", ".join(str(card) for card, _ in waiting[:done])
    asked = words("buffalo-sort-next", cards=so_far) if done else words("buffalo-sort-first")
    return _asking(scene, asked, rows(buttons, 2))


def _asking(scene: NimmtScene, asked: str, controls: list[Component], is_step: bool = False) -> Page:
    held = scene.words("nimmt-holding", cards=numbers(scene.view.hand)) if scene.view.hand else None
    prompt = lines(held, telling.outlook(scene), asked)
    return Page(pages.stage(scene), _standing(scene), prompt, controls, is_step=is_step)
