"""What the coach says about 6 nimmt!: reasons, second tries, and the rules as they come up."""

from collections.abc import Callable, Iterator
from typing import ClassVar

from cogs.core.components import GREEN, GREY, Button, Component, rows
from cogs.core.errors import Refusal
from cogs.nimmt.illustrations import numbers, of_rows
from cogs.nimmt.picture import RowsShown
from cogs.nimmt.scene import NimmtScene
from cogs.tables.extras import Reviewer, Tutor
from cogs.tables.scene import Illustration
from cogs.text.catalogue import Words
from games import engine
from games.nimmt.cards import ROW_LIMIT
from games.nimmt.events import Event
from games.nimmt.moves import Move
from games.nimmt.review import Lesson, Risk, accuracy, bullheads_behind, costliest_picks, worst_risk
from games.nimmt.state import View
from games.records import Record

# A risk is the reason if it explains at least this share of the difference.
_EXPLAINS = 0.4
_AS_GOOD = 0.2


def verdict(words: Words, lesson: Lesson) -> str:
    view, card, better, difference = lesson
    return words(
        "nimmt-review",
        round=len(view.rounds) + 1,
        turn=view.turn,
        hand=numbers(view.hand),
        card=card,
        better=better,
        difference=round(difference, 1),
        reason=_reason(words, lesson),
    )


def retry(
    words: Words, lesson: Lesson, card: int | None, id_of: Callable[[int], str]
) -> tuple[str, list[Component]]:
    view = lesson.view
    if card is None:
        text = words("nimmt-retry")
    elif card not in view.hand:
        raise Refusal("button-unknown")
    elif (behind := bullheads_behind(view, card, lesson.better)) < _AS_GOOD:
        text = words("nimmt-retry-good", card=card)
    else:
        reason = _reason(words, Lesson(view, card, lesson.better, behind))
        text = words("nimmt-retry-bad", card=card, difference=round(behind, 1), reason=reason)
    return text, rows(
        [Button(str(each), id_of(each), GREEN if each == card else GREY) for each in view.hand], 4
    )


def hint(words: Words, move: Move) -> str:
    if "take" in move:
        return words("nimmt-hint-row", row=move["take"] + 1)
    return str(move["play"] if "play" in move else move["draft"])


def rules_now(scene: NimmtScene) -> Iterator[str]:
    if scene.ask and scene.ask.kind == "take":
        yield scene.words("nimmt-teach-take")
    elif scene.ask:
        yield scene.words("nimmt-teach-start")
        if any(len(row) == ROW_LIMIT for row in scene.view.rows):
            yield scene.words("nimmt-teach-full")


def _reason(words: Words, lesson: Lesson) -> str:
    view, card, better, difference = lesson
    risk = worst_risk(view, card)
    if risk is None or _expected(risk) - _expected(worst_risk(view, better)) < _EXPLAINS * difference:
        return words("nimmt-reason-later", card=card)
    facts = {"card": card, "chance": max(1, round(100 * risk.chance)), "bullheads": round(risk.bullheads)}
    return (
        words("nimmt-reason-low", **facts)
        if risk.row is None
        else words("nimmt-reason-sixth", row=risk.row + 1, **facts)
    )


def _expected(risk: Risk | None) -> float:
    return risk.chance * risk.bullheads if risk else 0


class NimmtTutor(Tutor[View, Move, Event]):
    practice_options: ClassVar[engine.Options] = {"rounds": 1}

    def hint(self, scene: NimmtScene, move: Move) -> str:
        return hint(scene.words, move)

    def teach(self, scene: NimmtScene) -> Iterator[str]:
        return rules_now(scene)


class NimmtReviewer(Reviewer):
    def accuracy(self, record: Record, seat: int) -> float | None:
        return accuracy(record, seat)

    def lessons(self, record: Record, seat: int) -> list[Lesson]:
        return costliest_picks(record, seat)

    def page(self, words: Words, lesson: Lesson) -> tuple[str, Illustration | None]:
        view = lesson.view
        return verdict(words, lesson), of_rows(words, RowsShown(view.rows, both_ends=view.variant.both_ends))

    def retry(
        self, words: Words, lesson: Lesson, choice: int | None, id_of: Callable[[int], str]
    ) -> tuple[str, list[Component]]:
        return retry(words, lesson, choice, id_of)
