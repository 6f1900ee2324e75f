"""The table and the hand of 6 nimmt!."""

from cogs.core.screens.components import (
    BLUE,
    GREEN,
    GREY,
    MAX_OPTIONS,
    RED,
    Button,
    Component,
    Menu,
    MenuOption,
    rows,
)
from cogs.nimmt import fan_cards
from cogs.nimmt.buffalo.telling import as_counted
from cogs.nimmt.illustrations import numbers
from cogs.nimmt.scene import NimmtScene
from cogs.tables.scene import Page
from cogs.text.catalogue import Words
from cogs.text.lines import lines
from games.nimmt.cards import HAND_SIZE, bullheads, cost
from games.nimmt.fan_cards.flip import swapped
from games.nimmt.moves import Move, played
from games.nimmt.state import Options

_MOST_DRAFT_BUTTONS = 10
_FLIP = "flip"


def goal(words: Words, options: Options) -> str:
    if "rounds" in options:
        return words("nimmt-goal-rounds", rounds=options["rounds"])
    return words("nimmt-goal-target", target=options["target"])


def table(scene: NimmtScene) -> Page:
    view = scene.view
    return Page(
        f"{scene.words('nimmt-name')} · {stage(scene)}",
        lines(
            None if scene.has_picture and not view.pool else _scores(scene),
            fan_cards.reminder(scene.words, view),
            _flips_used(scene),
            f"-# {goal(scene.words, view.options)}",
        ),
        _chooser(scene) if view.unplaced else "",
    )


def hand(scene: NimmtScene) -> Page:
    words, view, ask = scene.words, scene.view, scene.ask
    held = words("nimmt-holding", cards=numbers(view.hand)) if view.hand else None
    controls: list[Component] = []
    is_flipping = scene.path == (_FLIP,) and bool(_flippable(scene))
    if ask is None:
        waiting = _chooser(scene) if view.unplaced else words("nimmt-draft-wait")
        prompt = lines(waiting if scene.awaited else None, held)
    elif ask.kind == "take":
        card = fan_cards.waiting_name(view, view.unplaced[0][0])
        prompt = lines(words(f"nimmt-take-{fan_cards.why_no_row(view)}", card=card), held)
        controls = rows([_row_button(scene, move["take"]) for move in ask.moves if "take" in move], 2)
    elif ask.kind == "draft":
        prompt = lines(words("nimmt-draft-now", left=HAND_SIZE - len(view.hand)), held)
        controls = _draft(scene)
    else:
        prompt, controls = _flipping(scene) if is_flipping else _picking(scene)
    scores = "" if scene.has_picture and not (view.pool and view.rounds) else _scores(scene)
    prompt = lines(fan_cards.reminder(words, view), prompt)
    return Page(stage(scene), scores, prompt, controls, is_step=is_flipping)


def _picking(scene: NimmtScene) -> tuple[str, list[Component]]:
    words, view = scene.words, scene.view
    chosen = scene.ask.chosen if scene.ask else None
    buttons = [_card_button(scene, card, played(card)) for card in view.hand]
    if chosen and "play" in chosen:
        card = fan_cards.card_name(chosen["play"], "flip" in chosen)
        prompt = words("nimmt-picked-for-you" if scene.chosen_for_me else "nimmt-picked", card=card)
    else:
        is_warned = scene.has_picture and any(each.style == RED for each in buttons)
        prompt = words("nimmt-pick", warned=int(is_warned))
    if _flippable(scene):
        buttons.append(Button(words("nimmt-button-flip"), scene.step_id(_FLIP), BLUE))
    return prompt, rows(buttons, 3)


def _flipping(scene: NimmtScene) -> tuple[str, list[Component]]:
    buttons = [_card_button(scene, card, played(card, is_flipped=True)) for card in _flippable(scene)]
    back = Button(scene.words("nimmt-button-back"), scene.step_id())
    return scene.words("nimmt-flip-which"), rows([*buttons, back], 3)


def _flippable(scene: NimmtScene) -> list[int]:
    return scene.view.flippable if scene.ask and scene.ask.kind == "play" else []


def _flips_used(scene: NimmtScene) -> str | None:
    names = [scene.names[seat] for _, seat in scene.view.flips]
    return scene.words("nimmt-flips-used", names=scene.words.listed(names)) if names else None


def stage(scene: NimmtScene) -> str:
    message = "nimmt-stage-draft" if scene.view.pool else "nimmt-stage"
    return scene.words(message, round=len(scene.view.rounds) + 1, turn=scene.view.turn)


def _scores(scene: NimmtScene) -> str:
    view = scene.view
    order = sorted(range(view.players), key=view.scores.__getitem__)
    scores = (f"{scene.names[seat]}{scene.marks[seat]} **{view.scores[seat]}**" for seat in order)
    # No-break spaces keep a score beside its name where a phone wraps the line.
    return " · ".join(each.replace(" ", "\xa0") for each in scores)


def _chooser(scene: NimmtScene) -> str:
    card, seat = scene.view.unplaced[0]
    waiting = fan_cards.waiting_name(scene.view, card)
    return scene.words("nimmt-choosing", name=scene.names[seat], card=waiting)


def _row_button(scene: NimmtScene, row: int) -> Button:
    view = scene.view
    price = as_counted(view, scene.seat or 0, view.row_rule.row_costs(view.unplaced[0][0])[row])
    label = scene.words("nimmt-button-row", row=row + 1, bullheads=price)
    return Button(label, scene.move_id({"take": row}))


def _card_button(scene: NimmtScene, card: int, move: Move) -> Button:
    """A card that would take a row as the rows lie now says what that costs."""
    view, is_picked, is_flipped = scene.view, bool(scene.ask and scene.ask.chosen == move), "flip" in move
    taken = view.row_rule.copy().place(card, swapped(card) if is_flipped else card) if "play" in move else []
    price = as_counted(view, scene.seat or 0, cost(taken))
    name, heads = fan_cards.card_name(card, is_flipped), bullheads(card)
    emoji = scene.emoji.get(f"bullheads{heads}", "")
    if scene.is_spoken:
        label = scene.words("nimmt-card-spoken", card=name, heads=heads, price=price, picked=int(is_picked))
    else:
        # With their bullheads, three flipped cards would not fit a phone's row.
        label = name + f" 🐮{heads}" * (not (emoji or is_flipped))
        label += f" 💥{price}" * bool(price) + " ✓" * is_picked
    return Button(label, scene.move_id(move), GREEN if is_picked else RED if price else GREY, emoji=emoji)


def _draft(scene: NimmtScene) -> list[Component]:
    pool = scene.view.pool
    if len(pool) <= _MOST_DRAFT_BUTTONS:
        return rows([_card_button(scene, card, {"draft": card}) for card in pool], 3)
    menus = -(-len(pool) // MAX_OPTIONS)
    parts = [pool[len(pool) * at // menus : len(pool) * (at + 1) // menus] for at in range(menus)]
    return [
        Menu(
            scene.words("nimmt-draft-menu", first=part[0], last=part[-1]),
            [MenuOption(f"{card} · {bullheads(card)} 🐮", scene.move_id({"draft": card})) for card in part],
            at,
        )
        for at, part in enumerate(parts)
    ]
