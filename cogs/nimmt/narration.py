"""Who played what, who took which row, and why."""

from typing import assert_never

from cogs.nimmt import fan_cards
from cogs.nimmt.buffalo import telling
from cogs.nimmt.illustrations import numbers
from cogs.nimmt.scene import NimmtScene
from cogs.tables.scene import Line
from games.nimmt.cards import ROW_LIMIT
from games.nimmt.events import Event, ScoredRound


def story(scene: NimmtScene) -> list[Line]:
    kinds = [event["type"] for event in scene.events]
    # Several turns are each told whole, or one would seem to lack cards.
    before_the_reveal = kinds[: len(kinds) - kinds[::-1].index("reveal")] if "reveal" in kinds else []
    is_one_turn = not ({"placed", "took"} & {*before_the_reveal} or "round_end" in kinds)
    told = [
        Line(
            text,
            _is_pictured(scene, event) if is_one_turn else event is scene.events[-1] and _is_a_deal(event),
        )
        for event in scene.events
        if (text := _line(scene, event))
    ]
    is_conferring = scene.view.buffalo and scene.view.buffalo.is_conferring and not scene.in_full
    if told and not is_conferring:
        told += [
            Line(
                scene.words(
                    "nimmt-unplaced", card=fan_cards.waiting_name(scene.view, card), name=scene.names[seat]
                ),
                is_pictured=is_one_turn,
            )
            for card, seat in scene.view.unplaced
        ]
    return told


def _is_pictured(scene: NimmtScene, event: Event) -> bool:
    match event["type"]:
        case "placed":
            # The picture shows where a card went, but not why a fan card sent it there.
            return event["seat"] != scene.seat and "because" not in event and "flipped_to" not in event
        case "marker_moved":
            return not event["cards"]
    return event["type"] == "reveal" or _is_a_deal(event)


def _is_a_deal(event: Event) -> bool:
    return event["type"] in ("round_start", "draft_end")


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
            why = fan_cards.why_no_row(scene.view) if event["why"] == "chosen" else event["why"]
            why = "seventh" if why == "sixth" and len(event["cards"]) > ROW_LIMIT else why
            line = words(
                "nimmt-took-chosen" if why == "too-low" else f"nimmt-took-{why}",
                card=fan_cards.card_name(event["card"], "flipped_to" in event),
                name=names[event["seat"]],
                row=str(event["row"] + 1),
                bullheads=telling.as_counted(scene.view, event["seat"], event["bullheads"]),
            )
            times = telling.as_counted(scene.view, event["seat"], 1)
            taken = f"({numbers(event['cards'])})" + f" ×{times}" * (times > 1)
            return fan_cards.with_reason(words, f"{line} {taken}", event)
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
