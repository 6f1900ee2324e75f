"""What the coach says about 6 nimmt!: lessons, second tries, hints, and the rules as they come up."""

from collections.abc import Callable, Iterator
from typing import ClassVar

from cogs.core.errors import Refusal
from cogs.core.screens.components import Button, Component, rows
from cogs.nimmt import fan_cards, reasons
from cogs.nimmt.illustrations import numbers, of_rows
from cogs.nimmt.picture import RowsShown
from cogs.nimmt.scene import NimmtScene
from cogs.tables.extras import Reviewer, Tutor
from cogs.tables.scene import Illustration
from cogs.text.catalogue import Words
from cogs.text.lines import lines
from games import engine
from games.nimmt import mistake_documents
from games.nimmt.events import Event
from games.nimmt.moves import Move
from games.nimmt.review import WORTH_TELLING, accuracy, can_judge, mistakes, options_in
from games.nimmt.state import View
from games.records import Record


class NimmtTutor(Tutor[View, Move, Event]):
    practice_options: ClassVar[engine.Options] = {"rounds": 1}

    def has_hint(self, scene: NimmtScene) -> bool:
        """A partner's look at one turn is no expert's advice."""
        return scene.view.buffalo is None

    def hint(self, scene: NimmtScene, move: Move) -> str:
        if "take" in move:
            return scene.words("nimmt-hint-row", row=move["take"] + 1)
        if "play" in move:
            return fan_cards.card_name(move["play"], "flip" in move)
        return str(move.get("draft"))

    def reason(self, scene: NimmtScene, move: Move) -> str:
        if "take" in move:
            return reasons.for_row(scene.words, scene.view, move["take"])
        if "play" in move:
            is_known = can_judge(scene.view.options)
            return reasons.for_card(scene.words, scene.view, move["play"]) if is_known else ""
        return scene.words("nimmt-hint-draft")

    def teach(self, scene: NimmtScene) -> Iterator[str]:
        if scene.ask and scene.ask.kind == "take":
            yield scene.words("nimmt-teach-take")
        elif scene.ask and not scene.view.pool:
            is_classic = not (scene.view.variant.both_ends or scene.view.variant.is_fan_card)
            yield scene.words("nimmt-teach-start", is_classic=int(is_classic))


class NimmtReviewer(Reviewer):
    def can_judge(self, options: engine.Options) -> bool:
        return can_judge(options)

    def accuracy(self, record: Record, seat: int, since: int) -> float | None:
        return accuracy(record, seat, since)

    def lessons(self, record: Record, seat: int, since: int) -> list[str]:
        return [mistake_documents.write(mistake) for mistake in mistakes(record, seat, since)]

    def position(self, words: Words, lesson: str) -> Illustration:
        view = mistake_documents.read(lesson).view
        return of_rows(words, RowsShown(view.rows, both_ends=view.variant.both_ends))

    def page(self, words: Words, lesson: str) -> tuple[str, str]:
        mistake = mistake_documents.read(lesson)
        view, (worse, better, *_) = mistake.view, mistake.comparison
        verdict = words(
            "nimmt-review-row" if view.unplaced else "nimmt-review",
            chosen=_number(view, worse.choice),
            better=_number(view, better.choice),
            difference=round(mistake.gap(worse.choice), 1),
        )
        why = reasons.compared(words, view, mistake.comparison)
        return lines(why, words("nimmt-review-fair")), lines(_situation(words, view), verdict)

    def question(self, words: Words, lesson: str, id_of: Callable[[int], str]) -> tuple[str, list[Component]]:
        view = mistake_documents.read(lesson).view
        buttons = [Button(_label(words, view, each), id_of(each)) for each in options_in(view)]
        asked = words("nimmt-retry-row" if view.unplaced else "nimmt-retry")
        return lines(_situation(words, view), asked), rows(buttons, 4)

    def answer(self, words: Words, lesson: str, choice: int) -> tuple[bool, str]:
        mistake = mistake_documents.read(lesson)
        view = mistake.view
        if choice not in options_in(view):
            raise Refusal("button-unknown")
        label, gap = _label(words, view, choice), mistake.gap(choice)
        if gap < WORTH_TELLING:
            return True, words("nimmt-retry-good", choice=label)
        why = reasons.compared(words, view, mistake.compared(choice))
        return False, lines(words("nimmt-retry-bad", choice=label, difference=round(gap, 1)), why)


def _situation(words: Words, view: View) -> str:
    hand = numbers(view.hand) or "—"
    turn = words("nimmt-review-turn", round=len(view.rounds) + 1, turn=view.turn, hand=hand)
    if not view.unplaced:
        return turn
    own, *others = (card for card, _ in view.unplaced)
    return lines(turn, words("nimmt-review-low", card=own, waiting=len(others), others=numbers(others)))


def _label(words: Words, view: View, choice: int) -> str:
    return words("nimmt-hint-row", row=choice + 1) if view.unplaced else str(choice)


def _number(view: View, choice: int) -> int:
    """People count rows from 1."""
    return choice + 1 if view.unplaced else choice
