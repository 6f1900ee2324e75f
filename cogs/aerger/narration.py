"""All that happened, for Story and replays: one line for a turn or a card."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, assert_never

from cogs.aerger.phrases import Phrases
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
                stands = say.words("aerger-stands", card=say.card(cards[-1]["card"]))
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
        text += " " + words("aerger-beside", colours=words.listed(say.names[seat] for seat in joined))
    if cards and cards[-1]["card"] in BACKWARDS and event["to"] - event["origin"] > say.board.track / 2:
        text += " " + words("aerger-shortcut")
    return text


def _in_words(say: Phrases, event: Event, cards: list[CardPlay]) -> _Headline | _Clause | None:
    words, names = say.words, say.names

    def headline(message: str, **facts: str | int) -> _Headline:
        return _Headline(words(message, **facts))

    match event["type"]:
        case "turn":
            return None
        case "rolled":
            text = str(event["pips"])
        case "moved":
            text = _moved(say, event, cards)
        case "hit":
            pawns = event["pawns"]
            text = words("aerger-hit", pawns=say.tokens(pawns)) if pawns else words("aerger-missed")
        case "swapped":
            text = words("aerger-swaps", own=say.tokens([event["pawn"]]), other=say.tokens([event["other"]]))
        case "lined_up":
            front, line = say.tokens([event["pawn"]]), say.tokens(event["pawns"])
            text = words("aerger-lines-up", pawn=front, pawns=line, square=event["square"] + 1)
        case "rolls_for":
            text = words("aerger-rolls-for", name=names[event["master"]])
        case "bonus":
            text = words("aerger-takes-bonus", pips=event["pips"])
        case "drew":
            if event["seat"] == say.scene.seat:
                return None
            text = words("aerger-drew")
        case "drew_card":
            text = words("aerger-drew-card", card=say.card(event["card"]))
        case "stuck" | "stayed" | "sat_out" | "discarded" | "diet_over" | "no_draw" | "woke" | "bonus_over":
            text = words(f"aerger-event-{event['type'].replace('_', '-')}")
        case "announced":
            play = event["play"]
            return _Headline(say.announcement(event["seat"], play), event["seat"] if play == AS_SIX else None)
        case "sofort":
            card, effect = say.card(event["card"]), words(f"aerger-effect-{event['card']}")
            return headline("aerger-sofort", player=say.player(event["seat"]), card=card, effect=effect)
        case "voided" | "lapsed":
            card = say.card(event["card"])
            return headline(f"aerger-event-{event['type']}", name=names[event["seat"]], card=card)
        case "champion":
            highest = event["highest"]
            return headline("aerger-champion", names=say.players(highest), count=len(highest))
        case "numbers":
            return _picks(say, map(str, event["picks"]))
        case "signs":
            return _picks(say, (words(f"aerger-sign-{pick}") for pick in event["picks"]))
        case "handed":
            return headline("aerger-handed", count=event["count"])
        case "gave":
            return headline("aerger-gave", name=names[event["to"]], card=say.card(event["card"]))
        case "got":
            return headline("aerger-got", name=names[event["giver"]], card=say.card(event["card"]))
        case "time_up":
            return headline("aerger-time-up", names=say.players(event["tied"]), count=len(event["tied"]))
        case "turns_out":
            return _turns_out(say, event["covered"])
        case "reshuffled" | "deck_out" | "signs_tied":
            return headline(f"aerger-event-{event['type'].replace('_', '-')}")
        case unknown:
            assert_never(unknown)
    return _Clause(event["seat"], text, event)


def _turns_out(say: Phrases, covered: list[int]) -> _Headline:
    """The squares are told because they settle most of these games, and the picture does not add them up."""
    teams = {team[0]: team for team in map(say.board.team, range(say.board.players))}
    shown = " · ".join(f"{' + '.join(say.names[seat] for seat in teams[at])} {covered[at]}" for at in teams)
    return _Headline(say.words("aerger-turns-out", covered=shown))


def _picks(say: Phrases, picks: Iterable[str]) -> _Headline:
    who = say.names if say.scene.is_spoken else [say.look(seat).emoji for seat in range(say.board.players)]
    shown = " · ".join(f"{who[seat]} {pick}" for seat, pick in enumerate(picks))
    return _Headline(say.words("aerger-picks", picks=shown))
