"""The table and the hand against the buffalo. Picking a card and a row are as in every game."""

from cogs.core.screens.components import lines
from cogs.nimmt import pages
from cogs.nimmt.buffalo import conferring, telling
from cogs.nimmt.illustrations import numbers
from cogs.nimmt.scene import NimmtScene
from cogs.tables.scene import Page


def table(scene: NimmtScene) -> Page:
    words, page = scene.words, pages.table(scene)
    scores = lines(_standing(scene), telling.face_up(words, scene.view), f"-# {words('buffalo-goal')}")
    return page._replace(scores=scores, prompt=_waiting(scene) or page.prompt)


def hand(scene: NimmtScene) -> Page:
    title, ask = pages.stage(scene), scene.ask
    if ask and ask.kind in ("confer", "next"):
        prompt, controls, is_step = conferring.question(scene, ask)
        held = scene.words("nimmt-holding", cards=numbers(scene.view.hand)) if scene.view.hand else None
        return Page(title, _standing(scene), lines(held, prompt), controls, is_step=is_step)
    if waiting := _waiting(scene):
        return Page(title, _standing(scene), waiting)
    return pages.hand(scene)._replace(
        scores=lines(_standing(scene), telling.face_up(scene.words, scene.view))
    )


def _standing(scene: NimmtScene) -> str:
    return lines(telling.score(scene.words, scene.view), telling.reminder(scene.words, scene.view))


def _waiting(scene: NimmtScene) -> str | None:
    buffalo, words = scene.view.buffalo, scene.words
    if not (buffalo and buffalo.is_conferring):
        return None
    if buffalo.sorting:
        return lines(telling.outlook(scene), words("buffalo-sorting", name=scene.names[buffalo.sorting[0]]))
    return lines(telling.outlook(scene), words("buffalo-conferring"))
