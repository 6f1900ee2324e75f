"""Stepping through finished games without replaying each from its start every time."""

from typing import Any

from cogs.scores.told_steps import is_told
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
