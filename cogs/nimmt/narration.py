"""Who played what, who took which row, and why."""

from typing import assert_never

from cogs.nimmt import fan_cards
from cogs.nimmt.buffalo import telling
from cogs.nimmt.illustrations import awaits_a_row, numbers
from cogs.nimmt.scene import NimmtScene
from cogs.tables.scene import Line
from games.nimmt.cards import ROW_LIMIT
from games.nimmt.events import Event, ScoredRound, Took


def story(scene: NimmtScene) -> list[str]:
    return [*filter(None, (_line(scene, event) for event in scene.events)), *_unplaced(scene)]


def news(scene: NimmtScene) -> list[Line]:
    """The picture shows where each card of the last turn went, and of a round's last two turns."""
    kinds = [event["type"] for event in scene.events]
    reveals = [at for at, kind in enumerate(kinds) if kind == "reveal"]
    is_sheet = "round_end" in kinds[max(reveals, default=0) :] and not scene.view.pool
    pictured_from = min(reveals[-1 - is_sheet :], default=0) if scene.has_picture else len(kinds)
    costly = {
        each["type"] for each in scene.events if each.get("bullheads") and each.get("seat") == scene.seat
    }
    # Beside what a card has cost, it is no news where it went.
    tells_places = not (costly or is_sheet) if scene.has_picture else "marker_moved" not in costly
    told = [_news(scene, each, tells_places, at >= pictured_from) for at, each in enumerate(scene.events)]
    if not scene.has_picture:
        told += map(Line, _unplaced(scene))
    elif awaits_a_row(scene):
        told.append(_still_to_place(scene))
    return [*filter(None, told)]


def _still_to_place(scene: NimmtScene) -> Line:
    cards = {
        fan_cards.waiting_name(scene.view, card): scene.names[seat] for card, seat in scene.view.unplaced
    }
    named = " · ".join(f"`{card}`\xa0{name}" for card, name in cards.items())
    brief = scene.words("nimmt-to-place-brief", cards=" ".join(cards))
    return Line(scene.words("nimmt-to-place", cards=named), "by me", brief)


def _news(scene: NimmtScene, event: Event, tells_places: bool, is_in_view: bool) -> Line | None:
    words, is_seated = scene.words, scene.seat is not None
    is_own = is_seated and event.get("seat") == scene.seat
    match event["type"]:
        case "took" if is_own or (scene.view.buffalo and is_seated):
            return Line(_took(scene, event, "nimmt-you-took" if is_own else "nimmt-took"), "to me")
        case "took" if scene.has_picture:
            name = scene.names[event["seat"]]
            heads = telling.as_counted(scene.view, event["seat"], event["bullheads"])
            return Line(words("nimmt-they-took", name=name, row=event["row"] + 1, bullheads=heads))
        case "marker_moved" if is_own and event["cards"]:
            return Line(words("nimmt-your-cow", bullheads=event["bullheads"]), "to me")
        case "placed" if is_own:
            card = fan_cards.card_name(event["card"], "flipped_to" in event)
            placed = words("nimmt-you-placed", card=card, row=event["row"] + 1)
            text = fan_cards.with_reason(words, placed, event)
            return Line(text, "by me") if tells_places or "because" in event else None
        case "round_end" if scene.seat is not None and scene.has_picture:
            text = words("nimmt-your-round", round=event["round"], bullheads=event["points"][scene.seat])
            return None if scene.places else Line(text, "by me")
    if (is_in_view and _is_pictured(event)) or not (told := _line(scene, event)):
        return None
    # What happens against the buffalo happens to the whole team.
    return Line(told, "to me" if is_seated and event["type"] in ("special", "overfilled") else "others")


def _is_pictured(event: Event) -> bool:
    match event["type"]:
        case "placed":
            # The picture shows where a card went, but not why a fan card sent it there.
            return "because" not in event and "flipped_to" not in event
        case "marker_moved":
            return not event["cards"]
    return event["type"] in ("reveal", "round_start", "draft_end")


def _unplaced(scene: NimmtScene) -> list[str]:
    is_conferring = scene.view.buffalo and scene.view.buffalo.is_conferring and scene.awaited
    return [
        scene.words("nimmt-unplaced", card=fan_cards.waiting_name(scene.view, card), name=scene.names[seat])
        for card, seat in (() if is_conferring or not scene.events else scene.view.unplaced)
    ]


def _took(scene: NimmtScene, event: Took, message: str) -> str:
    why = fan_cards.why_no_row(scene.view) if event["why"] == "chosen" else event["why"]
    times = telling.as_counted(scene.view, event["seat"], 1)
    line = scene.words(
        message,
        why="seventh" if why == "sixth" and len(event["cards"]) > ROW_LIMIT else why,
        card=fan_cards.card_name(event["card"], "flipped_to" in event),
        name=scene.names[event["seat"]],
        row=event["row"] + 1,
        bullheads=telling.as_counted(scene.view, event["seat"], event["bullheads"]),
        cards=f"({numbers(event['cards'])})" + f" ×{times}" * (times > 1),
    )
    return fan_cards.with_reason(scene.words, line, event)


def _round_end(scene: NimmtScene, event: ScoredRound) -> str:
    points = event["points"]
    order = sorted(range(len(points)), key=points.__getitem__)
    taken = " · ".join(f"{scene.names[seat]} +{points[seat]}" for seat in order)
    return scene.words("nimmt-round-end", round=event["round"], taken=taken)


def _line(scene: NimmtScene, event: Event) -> str | None:
    words, names = scene.words, scene.names
    match event["type"]:
        case "reveal":
            return words("nimmt-reveal", turn=event["turn"])
        case "placed":
            card, name = fan_cards.card_name(event["card"], "flipped_to" in event), names[event["seat"]]
            row, left = str(event["row"] + 1), int(event["left"])
            line = words("nimmt-placed", card=card, name=name, row=row, left=left)
            return fan_cards.with_reason(words, line, event)
        case "took":
            return _took(scene, event, "nimmt-took")
        case "marker_moved":
            return fan_cards.marker_moved(words, scene.view, names[event["seat"]], event)
        case "special" | "sorted" | "overfilled":
            return telling.line(scene, event)
        case "drafted":
            return words("nimmt-drafted", card=str(event["card"]), name=names[event["seat"]])
        case "draft_end":
            return words("nimmt-draft-end", cards=numbers(event["rows"]))
        case "round_start":
            cards = numbers(event["rows"])
            return words("nimmt-round-start", round=event["round"], cards=cards) if cards else None
        case "round_end":
            return _round_end(scene, event)
    assert_never(event)
