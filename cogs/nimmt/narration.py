"""Who played what, who took which row, and why."""

from typing import assert_never

from cogs.nimmt import fan_cards
from cogs.nimmt.buffalo import telling
from cogs.nimmt.illustrations import numbers
from cogs.nimmt.scene import NimmtScene
from cogs.tables.scene import Line, Weight
from games.nimmt.cards import ROW_LIMIT
from games.nimmt.events import Event, ScoredRound

_MOST_IN_A_HAND = 4


def story(scene: NimmtScene) -> list[Line]:
    told: list[Line] = []
    turns = sum(event["type"] == "reveal" for event in scene.events)
    heading = None
    for event in scene.events:
        if not (text := _line(scene, event)):
            continue
        told.append(Line(text, _weight(scene, event)))
        if event["type"] == "reveal":
            # Only the latest turn goes without saying.
            heading = len(told) - 1 if turns > 1 or not scene.awaited else None
        elif heading is not None and event["type"] in ("placed", "took", "marker_moved"):
            told[heading] = told[heading]._replace(weight=max(told[heading].weight, told[-1].weight))
    is_conferring = scene.view.buffalo and scene.view.buffalo.is_conferring and not scene.in_full
    if told and not is_conferring:
        told += [
            Line(
                scene.words(
                    "nimmt-unplaced", card=fan_cards.waiting_name(scene.view, card), name=scene.names[seat]
                ),
                Weight.PICTURED,
            )
            for card, seat in scene.view.unplaced
        ]
    return told


def _weight(scene: NimmtScene, event: Event) -> Weight:
    match event["type"]:
        case "took" if scene.view.buffalo:
            # Whoever takes a row, it counts for the team or for him.
            return Weight.MINE
        case "took" | "drafted":
            return Weight.MINE if event["seat"] == scene.seat else Weight.PLAIN
        case "placed":
            # The picture shows where a card went, but not why a fan card sent it there.
            others = Weight.PLAIN if "because" in event or "flipped_to" in event else Weight.PICTURED
            return Weight.MINE if event["seat"] == scene.seat else others
        case "marker_moved" if event["cards"]:
            return Weight.MINE if event["seat"] == scene.seat else Weight.PLAIN
        case "round_end" | "special" | "sorted" | "overfilled":
            return Weight.MINE
    return Weight.PICTURED


def _round_end(scene: NimmtScene, event: ScoredRound) -> str:
    points = event["points"]
    order = sorted(range(len(points)), key=points.__getitem__)
    if scene.seat is not None and not scene.in_full and len(order) > _MOST_IN_A_HAND:
        order = list(dict.fromkeys([order[0], scene.seat, order[-1]]))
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
                bullheads=event["bullheads"],
            )
            return fan_cards.with_reason(words, line, event)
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
