"""All that happened, for Story and replays: one line for a turn or a card."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, assert_never

from cogs.aerger.phrases import Phrases, card_name
from cogs.aerger.scene import AergerScene
from games.aerger.counters import is_counter
from games.aerger.events import Event, Moved
from games.aerger.moves import CardPlay
from games.aerger.turn_cards import AS_SIX

BACKWARDS = ("rueckwaertsgang", "startschuss", "geisterfahrer")
_NEW_PARAGRAPH = ("turn", "announced", "sofort", "gave", "got", "time_up", "turns_out", "reshuffled")


class _Headline(NamedTuple):
    """A whole sentence."""

    text: str
    # The seat that plays a Denkste as a 6 in it.
    six_of: int | None = None


class _Clause(NamedTuple):
    """What a player does. Those that follow each other make one sentence."""

    seat: int
    text: str
    event: Event


_Paragraph = list[_Headline | _Clause]


def story(scene: AergerScene) -> list[str]:
    say, events = Phrases(scene), scene.events
    paragraphs: list[_Paragraph] = [[]]
    # The cards that were announced in this turn and not voided.
    cards: list[CardPlay] = []
    for at, event in enumerate(events):
        if event["type"] in _NEW_PARAGRAPH:
            paragraphs.append([])
        if event["type"] == "turn":
            cards = []
        elif event["type"] == "announced":
            cards.append(event["play"])
        # Straight after its announcement, a swap would be told twice.
        is_told = at and event["type"] == "swapped" and events[at - 1]["type"] == "announced"
        if not is_told and (part := _in_words(say, event, cards)):
            if _goes_on_after_a_six(paragraphs[-1], part):
                paragraphs.append([])
            paragraphs[-1].append(part)
        if event["type"] == "voided":
            was_counter = len(cards) > 1 and is_counter(cards[-2])
            del cards[-2:]
            if was_counter and cards and not is_counter(cards[-1]) and _goes_ahead(events[at + 1 :]):
                stands = say.words("aerger-stands", card=card_name(say.words, cards[-1]["card"]))
                paragraphs.append([_Headline(stands)])
    return [_sentences(say, each) for each in paragraphs if each]


def sentence(say: Phrases, event: Event) -> str:
    """One event by itself."""
    part = _in_words(say, event, [])
    return _sentences(say, [part]) if part else ""


def _goes_ahead(later: Sequence[Event]) -> bool:
    """Until something else has happened, the card can be countered again."""
    return bool(later) and later[0]["type"] not in ("announced", "voided", "lapsed")


def _goes_on_after_a_six(paragraph: _Paragraph, part: _Headline | _Clause) -> bool:
    """A Denkste as a 6 interrupts somebody's turn, whose rest needs a line of its own."""
    opening = paragraph[0] if paragraph else None
    six_of = opening.six_of if isinstance(opening, _Headline) else None
    return isinstance(part, _Clause) and six_of not in (None, part.seat)


def _sentences(say: Phrases, parts: list[_Headline | _Clause]) -> str:
    told = []
    for seat, run in groupby(parts, lambda part: part.seat if isinstance(part, _Clause) else None):
        if seat is None:
            told += [part.text for part in run]
            continue
        clauses = [part for part in run if isinstance(part, _Clause)]
        texts = []
        for kind, alike in groupby(clauses, lambda clause: clause.event["type"]):
            each = [clause.text for clause in alike]
            if kind == "rolled":
                each = [say.words("aerger-rolls", pips=", ".join(each))]
            elif kind == "discarded" and len(each) > 1:
                each = [say.words("aerger-discards", count=len(each))]
            texts += each
        told.append(f"{say.player(seat)} {say.words.listed(texts)}.")
    return " ".join(told)


def _moved(say: Phrases, event: Moved, cards: list[CardPlay]) -> str:
    words, pawn, joined = say.words, event["pawn"], event["joined"]
    text = words("aerger-moves", pawn=say.tokens([pawn]), place=say.place(pawn[0], event["to"]))
    if joined:
        text += " " + words("aerger-beside", colours=words.listed(say.scene.names[seat] for seat in joined))
    if cards and cards[-1]["card"] in BACKWARDS and event["to"] - event["origin"] > say.board.track / 2:
        text += " " + words("aerger-shortcut")
    return text


def _in_words(say: Phrases, event: Event, cards: list[CardPlay]) -> _Headline | _Clause | None:
    words, names = say.words, say.scene.names
    match event["type"]:
        case "turn":
            return None
        case "rolled":
            return _Clause(event["seat"], str(event["pips"]), event)
        case "moved":
            return _Clause(event["seat"], _moved(say, event, cards), event)
        case "hit":
            pawns = event["pawns"]
            return _Clause(
                event["seat"],
                words("aerger-hit", pawns=say.tokens(pawns)) if pawns else words("aerger-missed"),
                event,
            )
        case "swapped":
            own, other = say.tokens([event["pawn"]]), say.tokens([event["other"]])
            return _Clause(event["seat"], words("aerger-swaps", own=own, other=other), event)
        case "lined_up":
            front, line = say.tokens([event["pawn"]]), say.tokens(event["pawns"])
            text = words("aerger-lines-up", pawn=front, pawns=line, square=event["square"] + 1)
            return _Clause(event["seat"], text, event)
        case "rolls_for":
            return _Clause(event["seat"], words("aerger-rolls-for", name=names[event["master"]]), event)
        case "bonus":
            return _Clause(event["seat"], words("aerger-takes-bonus", pips=event["pips"]), event)
        case "drew":
            is_told = event["seat"] != say.scene.seat
            return _Clause(event["seat"], words("aerger-drew"), event) if is_told else None
        case "drew_card":
            return _Clause(
                event["seat"], words("aerger-drew-card", card=card_name(words, event["card"])), event
            )
        case "stuck" | "stayed" | "sat_out" | "discarded" | "diet_over" | "no_draw" | "woke" | "bonus_over":
            return _Clause(event["seat"], words(f"aerger-event-{event['type'].replace('_', '-')}"), event)
        case "announced":
            play = event["play"]
            return _Headline(say.announcement(event["seat"], play), event["seat"] if play == AS_SIX else None)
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
        case "turns_out":
            return _turns_out(say, event["covered"])
        case "reshuffled" | "deck_out" | "signs_tied":
            return _Headline(words(f"aerger-event-{event['type'].replace('_', '-')}"))
    assert_never(event)


def _turns_out(say: Phrases, covered: list[int]) -> _Headline:
    """The squares are told because they settle most of these games, and the picture does not add them up."""
    sides: dict[int, list[int]] = {}
    for seat in range(say.board.players):
        sides.setdefault(say.board.side(seat), []).append(seat)
    shown = " · ".join(
        f"{' + '.join(say.scene.names[seat] for seat in side)} {covered[side[0]]}" for side in sides.values()
    )
    return _Headline(say.words("aerger-turns-out", covered=shown))


def _picks(say: Phrases, picks: Iterable[str]) -> _Headline:
    shown = " · ".join(
        f"{say.scene.names[seat] if say.scene.is_spoken else say.look(seat).emoji} {pick}"
        for seat, pick in enumerate(picks)
    )
    return _Headline(say.words("aerger-picks", picks=shown))
