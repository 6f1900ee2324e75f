"""What happened: one line for a turn or a card, with its dice and moves strung together."""

from collections.abc import Sequence
from itertools import groupby

from cogs.aerger.phrases import Phrases, card_name
from cogs.tables.kit import Scene
from games.engine import Event


def since_last_turn(events: Sequence[Event], seat: int | None) -> Sequence[Event]:
    starts = [at for at, event in enumerate(events) if event["type"] == "turn"]
    finished = [at for at in starts[:-1] if events[at]["seat"] == seat]
    return events[finished[-1] :] if finished else events


def narrate(scene: Scene) -> list[str]:
    say = Phrases(scene)
    told: list[str] = []
    # Whose line is open for more; and whether it belongs to a card that involves several players.
    subject: int | None = None
    is_shared = False
    for event in _with_rolls_joined(scene.events):
        seat = event.get("seat")
        if event["type"] == "turn":
            subject, is_shared = None, False
        elif headline := _headline(say, event):
            told.append(headline)
            is_shared = is_shared or event["type"] == "sofort"
            subject = seat if event["type"] == "announced" else None
        elif (phrase := _phrase(say, event)) and seat is not None:
            if seat == subject:
                told[-1] += f" · {phrase}"
            elif subject is not None and (is_shared or event["type"] in ("rolled", "hit")):
                told[-1] += f" · {say.look(seat).emoji} {phrase}"
                subject = seat
            else:
                told.append(f"{say.player(seat)} {phrase}")
                subject = seat
    return told


def _with_rolls_joined(events: Sequence[Event]) -> list[Event]:
    joined: list[Event] = []
    for (kind, seat), run in groupby(events, lambda event: (event["type"], event.get("seat"))):
        if kind == "rolled":
            joined.append({"type": kind, "seat": seat, "dice": [event["pips"] for event in run]})
        else:
            joined += run
    return joined


def _headline(say: Phrases, event: Event) -> str | None:
    """Events that get a line of their own."""
    words = say.words
    match event:
        case {"type": "announced", "seat": seat, "play": play}:
            return say.announcement(seat, play)
        case {"type": "sofort", "seat": seat, "card": card}:
            return words(
                "aerger-sofort",
                player=say.player(seat),
                card=card_name(words, card),
                effect=words(f"aerger-effect-{card}"),
            )
        case {"type": "voided" | "lapsed" as kind, "seat": seat, "card": card}:
            return words(f"aerger-{kind}", name=say.scene.names[seat], card=card_name(words, card))
        case {"type": "champion", "highest": highest}:
            return words("aerger-champion", names=words.listed(map(say.player, highest)), count=len(highest))
        case {"type": "numbers" | "signs" as kind, "picks": picks}:
            shown = [words(f"aerger-sign-{pick}") if kind == "signs" else str(pick) for pick in picks]
            return words(
                "aerger-picks",
                picks=" · ".join(f"{say.look(seat).emoji} {pick}" for seat, pick in enumerate(shown)),
            )
        case {"type": "handed", "count": count}:
            return words("aerger-handed", count=count)
        case {"type": "gave", "to": other, "card": card} | {"type": "got", "giver": other, "card": card}:
            return words(f"aerger-{event['type']}", name=say.scene.names[other], card=card_name(words, card))
        case {"type": "time_up", "tied": tied}:
            return words("aerger-time-up", names=words.listed(map(say.player, tied)), count=len(tied))
        case {"type": "reshuffled" | "deck_out" as kind}:
            return words(f"aerger-{kind.replace('_', '-')}")
    return None


def _phrase(say: Phrases, event: Event) -> str | None:
    """Events that continue a player's line."""
    words = say.words
    match event:
        case {"type": "rolled", "dice": dice}:
            return f"🎲\u2060{', '.join(map(str, dice))}"
        case {"type": "moved", "pawn": pawn, "to": to, "joined": joined}:
            beside = words("aerger-beside", colours=words.listed(map(say.colour, joined))) if joined else ""
            return f"{say.tokens([pawn])} → {say.place(pawn[0], to)} {beside}".strip()
        case {"type": "hit", "pawns": pawns}:
            return words("aerger-hit", pawns=say.tokens(pawns)) if pawns else words("aerger-missed")
        case {"type": "swapped", "pawn": pawn, "other": other}:
            return f"{say.tokens([pawn])} ⇄ {say.tokens([other])}"
        case {"type": "drew", "seat": seat}:
            return None if seat == say.scene.seat else words("aerger-drew")
        case {"type": "drew_card", "card": card}:
            return words("aerger-drew-card", card=card_name(words, card))
        case {"type": "stuck" | "stayed" | "sat_out" | "discarded" | "diet_over" as kind}:
            return words(f"aerger-{kind.replace('_', '-')}")
    return None
