"""What happened: one line for a turn or a card, with its dice and moves strung together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, assert_never

from cogs.aerger.phrases import Phrases, card_name
from cogs.aerger.scene import AergerScene
from games.aerger.events import Event


class _Headline(NamedTuple):
    """Has a line of its own."""

    text: str


class _Phrase(NamedTuple):
    """Continues a player's line."""

    seat: int
    text: str


def since_last_turn(events: Sequence[Event], seat: int | None) -> Sequence[Event]:
    turns = [(at, event["seat"]) for at, event in enumerate(events) if event["type"] == "turn"]
    finished = [at for at, player in turns[:-1] if player == seat]
    return events[finished[-1] :] if finished else events


def narrate(scene: AergerScene) -> list[str]:
    say = Phrases(scene)
    told: list[str] = []
    # Whose line is open for more; and whether it belongs to a card that involves several players.
    subject: int | None = None
    is_shared = False
    last_kind = None
    for event in scene.events:
        if event["type"] == "turn":
            subject, is_shared = None, False
        match _in_words(say, event):
            case _Headline(text):
                told.append(text)
                is_shared = is_shared or event["type"] == "sofort"
                subject = event["seat"] if event["type"] == "announced" else None
            case _Phrase(seat, text):
                if seat == subject and event["type"] == "rolled" and last_kind == "rolled":
                    told[-1] += f", {event['pips']}"
                elif seat == subject:
                    told[-1] += f" · {text}"
                elif subject is not None and (is_shared or event["type"] in ("rolled", "hit")):
                    told[-1] += f" · {say.look(seat).emoji} {text}"
                else:
                    told.append(f"{say.player(seat)} {text}")
                subject = seat
        last_kind = event["type"]
    return told


def _in_words(say: Phrases, event: Event) -> _Headline | _Phrase | None:
    words, names = say.words, say.scene.names
    match event["type"]:
        case "turn":
            return None
        case "rolled":
            return _Phrase(event["seat"], f"🎲\u2060{event['pips']}")
        case "moved":
            pawn, joined = event["pawn"], event["joined"]
            beside = words("aerger-beside", colours=words.listed(map(say.colour, joined))) if joined else ""
            return _Phrase(
                event["seat"], f"{say.tokens([pawn])} → {say.place(pawn[0], event['to'])} {beside}".strip()
            )
        case "hit":
            pawns = event["pawns"]
            return _Phrase(
                event["seat"],
                words("aerger-hit", pawns=say.tokens(pawns)) if pawns else words("aerger-missed"),
            )
        case "swapped":
            return _Phrase(event["seat"], f"{say.tokens([event['pawn']])} ⇄ {say.tokens([event['other']])}")
        case "drew":
            return None if event["seat"] == say.scene.seat else _Phrase(event["seat"], words("aerger-drew"))
        case "drew_card":
            return _Phrase(event["seat"], words("aerger-drew-card", card=card_name(words, event["card"])))
        case "stuck" | "stayed" | "sat_out" | "discarded" | "diet_over":
            return _Phrase(event["seat"], words(f"aerger-event-{event['type'].replace('_', '-')}"))
        case "announced":
            return _Headline(say.announcement(event["seat"], event["play"]))
        case "sofort":
            card = event["card"]
            return _Headline(
                words(
                    "aerger-sofort",
                    player=say.player(event["seat"]),
                    card=card_name(words, card),
                    effect=words(f"aerger-effect-{card}"),
                )
            )
        case "voided" | "lapsed":
            return _Headline(
                words(
                    f"aerger-event-{event['type']}",
                    name=names[event["seat"]],
                    card=card_name(words, event["card"]),
                )
            )
        case "champion":
            highest = event["highest"]
            return _Headline(
                words("aerger-champion", names=words.listed(map(say.player, highest)), count=len(highest))
            )
        case "numbers":
            return _picks(say, map(str, event["picks"]))
        case "signs":
            return _picks(say, (words(f"aerger-sign-{pick}") for pick in event["picks"]))
        case "handed":
            return _Headline(words("aerger-handed", count=event["count"]))
        case "gave":
            return _Headline(
                words("aerger-gave", name=names[event["to"]], card=card_name(words, event["card"]))
            )
        case "got":
            return _Headline(
                words("aerger-got", name=names[event["giver"]], card=card_name(words, event["card"]))
            )
        case "time_up":
            tied = event["tied"]
            return _Headline(
                words("aerger-time-up", names=words.listed(map(say.player, tied)), count=len(tied))
            )
        case "reshuffled" | "deck_out":
            return _Headline(words(f"aerger-event-{event['type'].replace('_', '-')}"))
    assert_never(event)


def _picks(say: Phrases, picks: Iterable[str]) -> _Headline:
    shown = " · ".join(f"{say.look(seat).emoji} {pick}" for seat, pick in enumerate(picks))
    return _Headline(say.words("aerger-picks", picks=shown))
