"""Who played what, who took which row, and why."""

from typing import assert_never

from cogs.nimmt.illustrations import numbers
from cogs.nimmt.scene import NimmtScene
from games.nimmt.events import Event


def narrate(scene: NimmtScene) -> list[str]:
    told = [line for event in scene.events if (line := _line(scene, event))]
    if told:
        told += [
            scene.words("nimmt-unplaced", card=str(card), name=scene.names[seat])
            for card, seat in scene.view.unplaced
        ]
    return told


def _line(scene: NimmtScene, event: Event) -> str | None:
    words, names = scene.words, scene.names
    match event["type"]:
        case "reveal":
            return words("nimmt-reveal", turn=event["turn"])
        case "placed":
            return words(
                "nimmt-placed",
                card=str(event["card"]),
                name=names[event["seat"]],
                row=str(event["row"] + 1),
                left=int(event["left"]),
            )
        case "took":
            why = "no-end" if event["why"] == "chosen" and scene.view.variant.both_ends else event["why"]
            return words(
                f"nimmt-took-{why}",
                card=str(event["card"]),
                name=names[event["seat"]],
                row=str(event["row"] + 1),
                bullheads=event["bullheads"],
            )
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
            points = event["points"]
            order = sorted(range(len(points)), key=points.__getitem__)
            taken = " · ".join(f"{names[seat]} +{points[seat]}" for seat in order)
            return words("nimmt-round-end", round=event["round"], taken=taken)
    assert_never(event)
