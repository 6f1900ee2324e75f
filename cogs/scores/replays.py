"""A record as a series of public positions, each with what led to it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cogs.tables.game_ui import AnyGameUI
from cogs.tables.messages.standings import exit_line
from cogs.tables.scene import AnyScene, Scene
from cogs.text import names
from cogs.text.catalogue import Words
from games import engine, records
from games.engine import Step
from games.records import Record

_STEPS_A_BOOKMARK = 100


class Replay:
    """Keeps the state of every hundredth step to resume from. Creating a `Replay` is slow."""

    def __init__(self, record: Record) -> None:
        self.record = record
        # For each step that has something to tell: how many log entries lie before it.
        self._starts: list[int] = []
        self._bookmarks: dict[int, Any] = {}
        position = 0
        for number, step in enumerate(records.replay(record)):
            if number == 0 or is_told(step):
                self._starts.append(position)
            position += len(step.entries)
            if number % _STEPS_A_BOOKMARK == 0:
                self._bookmarks[position] = engine.clone(step.state)

    def __len__(self) -> int:
        return len(self._starts)

    def position_after(self, number: int, step: Step[Any]) -> int:
        """How many log entries have been played once that step is over."""
        return self._starts[number] + len(step.entries)

    def step(self, number: int) -> Step[Any]:
        if number == 0:
            return next(records.replay(self.record))
        start = self._starts[number]
        position = max(each for each in self._bookmarks if each <= start)
        for step in records.resume(self.record, engine.clone(self._bookmarks[position]), position):
            if position == start:
                break
            position += len(step.entries)
        return step


class ToldStep(NamedTuple):
    scene: AnyScene
    story: list[str]


def told_steps(ui: AnyGameUI, record: records.Record, words: Words) -> Iterator[ToldStep]:
    """The opening, and then each step that has something to tell."""
    position, labels = 0, []
    for number, step in enumerate(records.replay(record)):
        position += len(step.entries)
        if number == 0 or any("in" in entry for entry in step.entries):
            labels = [label_of(words, name) for name in record.players_at(position)]
        if number == 0 or is_told(step):
            yield told_step(ui, step, words, labels)


def label_of(words: Words, name_in_record: str) -> str:
    return names.plain(name_in_record or words("name-forgotten"), records.MAX_NAME)


def is_told(step: Step[Any]) -> bool:
    is_about_a_seat = any("out" in entry or "in" in entry for entry in step.entries)
    return is_about_a_seat or bool(engine.visible(step.events, None))


def told_step(ui: AnyGameUI, step: Step[Any], words: Words, labels: Sequence[str]) -> ToldStep:
    escaped = [names.escaped(label) for label in labels]
    view, events = ui.game.view(step.state, None), engine.visible(step.events, None)
    scene = Scene(words, view, events, escaped, labels, [""] * len(labels))
    exits = [
        exit_line(words, entry["why"], [escaped[entry["out"]]], ui.game.standing(step.state).is_cooperative)
        for entry in step.entries
        if "out" in entry
    ]
    taken = (entry["in"] for entry in step.entries if "in" in entry)
    arrivals = [words("table-sat-down", names=escaped[seat], count=1) for seat in taken]
    return ToldStep(scene, ui.narrate(scene) + exits + arrivals)
