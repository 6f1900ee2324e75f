"""The table and the hand of 6 nimmt!."""

from cogs.buttons import menu_id
from cogs.nimmt.positions import numbers
from cogs.screens import GREEN, GREY, MAX_OPTIONS, Component, Option, button, lines, rows, select
from cogs.tables.kit import Page, Scene
from cogs.words import Words
from games.engine import Options
from games.nimmt.cards import HAND_SIZE, bullheads, cost
from games.nimmt.state import View

_MOST_DRAFT_BUTTONS = 20


def goal(words: Words, options: Options) -> str:
    if "rounds" in options:
        return words("nimmt-goal-rounds", rounds=options["rounds"])
    return words("nimmt-goal-target", target=options["target"])


def table(scene: Scene) -> Page:
    view: View = scene.view
    return Page(
        f"{scene.words('nimmt-name')} · {_stage(scene)}",
        lines(_scores(scene), f"-# {goal(scene.words, view.options)}"),
        _chooser(scene) if view.unplaced else "",
    )


def hand(scene: Scene) -> Page:
    words, ask = scene.words, scene.ask
    view: View = scene.view
    held = words("nimmt-holding", cards=numbers(view.hand)) if view.hand else None
    controls: list[Component] = []
    if ask is None:
        prompt = lines(_chooser(scene) if view.unplaced else words("nimmt-draft-wait"), held)
    elif ask.kind == "take":
        reason = "no-end" if view.variant.both_ends else "too-low"
        prompt = lines(words(f"nimmt-take-{reason}", card=view.unplaced[0][0]), held)
        labels = [
            words("nimmt-button-row", row=at + 1, bullheads=cost(row)) for at, row in enumerate(view.rows)
        ]
        controls = rows(
            [button(label, scene.move_id(move)) for label, move in zip(labels, ask.moves, strict=True)], 2
        )
    elif ask.kind == "draft":
        prompt, controls = (
            lines(words("nimmt-draft-now", left=HAND_SIZE - len(view.hand)), held),
            _draft(scene),
        )
    else:
        picked = ask.chosen["play"] if ask.chosen else None
        prompt = words("nimmt-picked", card=str(picked)) if picked else words("nimmt-pick")
        controls = rows([_card_button(scene, "play", card, card == picked) for card in view.hand])
    return Page(f"{words('hand-title')} · {_stage(scene)}", _scores(scene), prompt, controls)


def _stage(scene: Scene) -> str:
    view: View = scene.view
    return scene.words(
        "nimmt-stage-draft" if view.pool else "nimmt-stage", round=len(view.rounds) + 1, turn=view.turn
    )


def _scores(scene: Scene) -> str:
    view: View = scene.view
    order = sorted(range(view.players), key=view.scores.__getitem__)
    # No-break spaces keep a score beside its name where a phone wraps the line.
    scores = (
        f"{scene.names[seat]}{scene.marks[seat]} **{view.scores[seat]}**".replace(" ", "\xa0")
        for seat in order
    )
    return " · ".join(scores)


def _chooser(scene: Scene) -> str:
    card, seat = scene.view.unplaced[0]
    return scene.words("nimmt-choosing", name=scene.names[seat], card=card)


def _card_button(scene: Scene, kind: str, card: int, picked: bool = False) -> Component:
    label = f"{card} ✓" if picked else str(card)
    return button(label, scene.move_id({kind: card}), GREEN if picked else GREY)


def _draft(scene: Scene) -> list[Component]:
    pool = scene.view.pool
    if len(pool) <= _MOST_DRAFT_BUTTONS:
        return rows([_card_button(scene, "draft", card) for card in pool])
    menus = -(-len(pool) // MAX_OPTIONS)
    parts = [pool[len(pool) * at // menus : len(pool) * (at + 1) // menus] for at in range(menus)]
    return [
        select(
            menu_id(at),
            scene.words("nimmt-draft-menu", first=part[0], last=part[-1]),
            [Option(f"{card} · {bullheads(card)} 🐮", scene.move_id({"draft": card})) for card in part],
        )
        for at, part in enumerate(parts)
    ]
