"""Who played what, who took which row, and why."""

from cogs.nimmt.positions import numbers
from cogs.tables.kit import Scene
from games.engine import ROUND_END, Event


def narrate(scene: Scene) -> list[str]:
    told = [line for event in scene.events if (line := _line(scene, event))]
    if told:
        told += [
            scene.words("nimmt-unplaced", card=str(card), name=scene.names[seat])
            for card, seat in scene.view.unplaced
        ]
    return told


def _line(scene: Scene, event: Event) -> str | None:
    words = scene.words
    match event:
        case {"type": "reveal", "turn": turn}:
            return words("nimmt-reveal", turn=turn)
        case {"type": "placed", "seat": seat, "card": card, "row": row, "left": left}:
            return words(
                "nimmt-placed", card=str(card), name=scene.names[seat], row=str(row + 1), left=int(left)
            )
        case {"type": "took", "seat": seat, "card": card, "row": row, "bullheads": heads, "why": why}:
            why = "no-end" if why == "chosen" and scene.view.variant.both_ends else why
            return words(
                f"nimmt-took-{why}", card=str(card), name=scene.names[seat], row=str(row + 1), bullheads=heads
            )
        case {"type": "drafted", "seat": seat, "card": card}:
            return words("nimmt-drafted", card=str(card), name=scene.names[seat])
        case {"type": "draft_end", "rows": starters}:
            return words("nimmt-draft-end", cards=numbers(starters))
        case {"type": "round_start", "round": number, "rows": starters} if starters:
            return words("nimmt-round-start", round=number, cards=numbers(starters))
        case {"type": kind, "round": number, "points": points} if kind == ROUND_END:
            order = sorted(range(len(points)), key=points.__getitem__)
            taken = " · ".join(f"{scene.names[seat]} +{points[seat]}" for seat in order)
            return words("nimmt-round-end", round=number, taken=taken)
    return None
