"""Who played what, who took which row, and why."""

from typing import assert_never

from cogs.nimmt import fan_cards
from cogs.nimmt.buffalo import telling
from cogs.nimmt.illustrations import numbers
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
    took_nothing = not any(
        event.get("bullheads") and event.get("seat") == scene.seat for event in scene.events
    )
    is_cows = any(
        each["type"] == "marker_moved" and each["cards"] and each["seat"] == scene.seat
        for each in scene.events
    )
    told = []
    for at, event in enumerate(scene.events):
        is_own = event.get("seat") == scene.seat is not None
        if event["type"] == "took" and is_own:
            told.append(Line(_took(scene, event, "nimmt-you-took"), "to me"))
        elif event["type"] == "marker_moved" and event["cards"] and is_own:
            told.append(Line(scene.words("nimmt-your-cow", bullheads=event["bullheads"]), "to me"))
        elif event["type"] == "took" and scene.view.buffalo and scene.seat is not None:
            told.append(Line(_took(scene, event, "nimmt-took"), "to me"))
        elif event["type"] == "took" and scene.has_picture:
            heads = telling.as_counted(scene.view, event["seat"], event["bullheads"])
            told.append(
                Line(
                    scene.words(
                        "nimmt-they-took",
                        name=scene.names[event["seat"]],
                        row=event["row"] + 1,
                        bullheads=heads,
                    )
                )
            )
        elif event["type"] == "placed" and is_own:
            if (
                (took_nothing and not is_sheet)
                or (not scene.has_picture and not is_cows)
                or "because" in event
            ):
                text = scene.words(
                    "nimmt-you-placed",
                    card=fan_cards.card_name(event["card"], "flipped_to" in event),
                    row=event["row"] + 1,
                )
                told.append(Line(fan_cards.with_reason(scene.words, text, event), "by me"))
        elif event["type"] == "round_end" and scene.seat is not None and scene.has_picture:
            if not scene.places:
                told.append(
                    Line(
                        scene.words(
                            "nimmt-your-round", round=event["round"], bullheads=event["points"][scene.seat]
                        ),
                        "by me",
                    )
                )
        elif not (at >= pictured_from and _is_pictured(event)) and (text := _line(scene, event) or ""):
            # What happens against the buffalo happens to the whole team.
            is_mine = event["type"] in ("special", "overfilled")
            told.append(Line(text, "to me" if is_mine and scene.seat is not None else "others"))
    return [*told, *(Line(text) for text in _unplaced(scene) if not scene.has_picture)]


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
            line = words(
                "nimmt-placed",
                card=fan_cards.card_name(event["card"], "flipped_to" in event),
                name=names[event["seat"]],
                row=str(event["row"] + 1),
                left=int(event["left"]),
            )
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
            return (
                words("nimmt-round-start", round=event["round"], cards=numbers(event["rows"]))
                if event["rows"]
                else None
            )
        case "round_end":
            return _round_end(scene, event)
    assert_never(event)
