"""What happened, in sentences: one line for a turn or a card."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, assert_never

from cogs.aerger.phrases import Phrases, card_name
from cogs.aerger.scene import AergerScene
from cogs.tables.scene import Line, Weight
from games.aerger.counters import is_counter
from games.aerger.events import Event, Moved
from games.aerger.moves import CardPlay
from games.aerger.turn_cards import AS_SIX, named_pawns

_BACKWARDS = ("rueckwaertsgang", "startschuss", "geisterfahrer")
_NEW_PARAGRAPH = ("turn", "announced", "sofort", "gave", "got", "time_up", "turns_out", "reshuffled")


class _Headline(NamedTuple):
    """A whole sentence."""

    text: str
    # The same as a clause, for when its player's next deeds say the rest.
    short: "_Clause | None" = None
    # The seat that plays a Denkste as a 6 in it.
    six_of: int | None = None


class _Clause(NamedTuple):
    """What a player does. Those that follow each other make one sentence."""

    seat: int
    text: str
    event: Event


@dataclass
class _Paragraph:
    parts: list[_Headline | _Clause] = field(default_factory=list)
    weight: Weight = Weight.PLAIN
    # Somebody else did something to the viewer in it.
    is_told_in_full: bool = False


def story(scene: AergerScene) -> list[Line]:
    say = Phrases(scene)
    paragraphs = [_Paragraph()]
    # The cards that were announced in this turn and not voided.
    cards: list[CardPlay] = []
    previous = None
    for event in _without_the_open_question(scene):
        if _is_own_counter(scene.seat, event):
            # It may have played itself, so what it answers must not go untold.
            paragraphs[-1].weight = Weight.MINE
        if event["type"] in _NEW_PARAGRAPH:
            paragraphs.append(_Paragraph())
        if event["type"] == "turn":
            cards = []
        elif event["type"] == "announced":
            cards.append(event["play"])
        if part := _in_words(say, event, cards):
            if _goes_on_after_a_six(paragraphs[-1], part):
                paragraphs.append(_Paragraph())
            # Straight after its announcement, a swap would be told twice.
            if not (event["type"] == "swapped" and previous == "announced"):
                paragraphs[-1].parts.append(part)
            paragraphs[-1].is_told_in_full |= _is_done_to(scene.seat, event)
            # A story that goes back to the viewer's last tap begins with what that tap did.
            is_own_tap = previous is None and event.get("seat", -1) == scene.seat
            if paragraphs[-1].is_told_in_full or is_own_tap or _concerns(scene.seat, event):
                paragraphs[-1].weight = Weight.MINE
        if event["type"] == "voided":
            was_counter = len(cards) > 1 and is_counter(cards[-2])
            del cards[-2:]
            if was_counter and cards and not is_counter(cards[-1]):
                stands = say.words("aerger-stands", card=card_name(say.words, cards[-1]["card"]))
                paragraphs.append(_Paragraph([_Headline(stands)]))
        previous = event["type"]
    return [
        Line(_sentences(say, each.parts, scene.in_full or each.is_told_in_full), each.weight)
        for each in paragraphs
        if each.parts
    ]


def _goes_on_after_a_six(paragraph: _Paragraph, part: _Headline | _Clause) -> bool:
    """A Denkste as a 6 interrupts somebody's turn, whose rest needs a line of its own."""
    opening = paragraph.parts[0] if paragraph.parts else None
    six_of = opening.six_of if isinstance(opening, _Headline) else None
    return isinstance(part, _Clause) and six_of not in (None, part.seat)


def _without_the_open_question(scene: AergerScene) -> list[Event]:
    """The cards that wait for counters are told where those are asked for."""
    events = list(scene.events)
    while (
        scene.awaited and scene.view.task["do"] == "window" and events and events[-1]["type"] == "announced"
    ):
        events.pop()
    return events


def _is_own_counter(viewer: int | None, event: Event) -> bool:
    return (
        event["type"] == "announced"
        and event["seat"] == viewer
        and (is_counter(event["play"]) or event["play"]["card"] == "karate")
    )


def _is_done_to(viewer: int | None, event: Event) -> bool:
    match event["type"]:
        case "hit":
            return any(owner == viewer for owner, _ in event["pawns"])
        case "moved":
            return event["pawn"][0] == viewer != event["seat"]
        case "swapped":
            return event["other"][0] == viewer
        case "lined_up":
            return viewer != event["seat"] and any(owner == viewer for owner, _ in event["pawns"])
        case "rolls_for":
            return viewer in (event["seat"], event["master"])
        case "announced":
            named = [event["play"].get("opponent"), *(owner for owner, _ in named_pawns(event["play"]))]
            return viewer is not None and viewer != event["seat"] and viewer in named
    return False


def _concerns(viewer: int | None, event: Event) -> bool:
    """Whether it changed the viewer's cards or standing, or everybody's."""
    match event["type"]:
        case "voided" | "lapsed" | "discarded" | "diet_over" | "drew_card" | "woke" | "bonus" | "bonus_over":
            return event["seat"] == viewer
        case "gave" | "got" | "sofort" | "time_up" | "turns_out":
            return True
        case "announced":
            return _is_own_counter(viewer, event)
    return False


def _sentences(say: Phrases, parts: list[_Headline | _Clause], in_full: bool) -> str:
    first, *rest = parts
    if not in_full and isinstance(first, _Headline) and first.short and rest and isinstance(rest[0], _Clause):
        parts = [first.short, *rest] if rest[0].seat == first.short.seat else parts
    told = []
    for seat, run in groupby(parts, lambda part: part.seat if isinstance(part, _Clause) else None):
        if seat is None:
            told += [part.text for part in run]
            continue
        clauses = [part for part in run if isinstance(part, _Clause)]
        texts = []
        for is_roll, alike in groupby(clauses if in_full else _condensed(say, clauses), _is_roll):
            pips_or_texts = [clause.text for clause in alike]
            texts += [say.words("aerger-rolls", pips=", ".join(pips_or_texts))] if is_roll else pips_or_texts
        told.append(f"{say.player(seat)} {say.words.listed(texts)}.")
    return " ".join(told)


def _condensed(say: Phrases, clauses: list[_Clause]) -> list[_Clause]:
    """All the dice first, and of each pawn only where it ends up or hits."""

    def pawn_of(clause: _Clause) -> list[int] | None:
        return clause.event["pawn"] if clause.event["type"] == "moved" else None

    deeds = [clause for clause in clauses if not _is_roll(clause)]
    if any(map(pawn_of, deeds)):
        deeds = [clause for clause in deeds if clause.event["type"] != "stuck"]
    kept = [
        clause
        for clause, following in zip(deeds, [*map(pawn_of, deeds[1:]), None], strict=False)
        if following is None or following != pawn_of(clause)
    ]
    for at in range(1, len(kept)):
        event = kept[at].event
        if event["type"] == "moved" and pawn_of(kept[at - 1]):
            kept[at] = kept[at]._replace(text=_moved(say, event, [], "aerger-moves-too"))
    played = [clause for clause in kept if clause.event["type"] in ("announced", "rolls_for")]
    return [*played, *filter(_is_roll, clauses), *kept[len(played) :]]


def _is_roll(clause: _Clause) -> bool:
    return clause.event["type"] == "rolled"


def _moved(say: Phrases, event: Moved, cards: list[CardPlay], message: str = "aerger-moves") -> str:
    words, pawn, joined = say.words, event["pawn"], event["joined"]
    text = words(message, pawn=say.tokens([pawn]), place=say.place(pawn[0], event["to"]))
    if joined:
        text += " " + words("aerger-beside", colours=words.listed(map(say.colour, joined)))
    if cards and cards[-1]["card"] in _BACKWARDS and event["to"] - event["origin"] > say.board.track / 2:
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
            # The picture shows how many cards everybody holds.
            is_told = say.scene.in_full and event["seat"] != say.scene.seat
            return _Clause(event["seat"], words("aerger-drew"), event) if is_told else None
        case "drew_card":
            return _Clause(
                event["seat"], words("aerger-drew-card", card=card_name(words, event["card"])), event
            )
        case "stuck" | "stayed" | "sat_out" | "discarded" | "diet_over" | "no_draw" | "woke" | "bonus_over":
            return _Clause(event["seat"], words(f"aerger-event-{event['type'].replace('_', '-')}"), event)
        case "announced":
            play = event["play"]
            if _is_own_counter(say.scene.seat, event):
                how = "aerger-own-counter" if is_counter(play) else "aerger-own-karate"
                attacker = say.tokens(named_pawns(play))
                return _Headline(words(how, card=card_name(words, play["card"]), attacker=attacker))
            short = _Clause(event["seat"], words("aerger-uses", card=card_name(words, play["card"])), event)
            is_plain = play.keys() <= {"card", "pawn", "pawns", "steps"}
            six_of = event["seat"] if play == AS_SIX else None
            return _Headline(say.announcement(event["seat"], play), short if is_plain else None, six_of)
        case "sofort":
            card = event["card"]
            return _Headline(
                words(
                    # A question that the card causes gives its effect.
                    "aerger-sofort-named"
                    if say.scene.awaited and card == say.open_cause
                    else "aerger-sofort",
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
        f"{''.join(say.look(seat).emoji for seat in side)} {covered[side[0]]}" for side in sides.values()
    )
    return _Headline(say.words("aerger-turns-out", covered=shown))


def _picks(say: Phrases, picks: Iterable[str]) -> _Headline:
    shown = " · ".join(f"{say.look(seat).emoji} {pick}" for seat, pick in enumerate(picks))
    return _Headline(say.words("aerger-picks", picks=shown))
