"""The cards and rows that one person chose themselves in a recorded game."""

from typing import NamedTuple

from games import records
from games.engine import Step
from games.nimmt.events import Event
from games.nimmt.state import State, View, view_of


class Choice(NamedTuple):
    view: View
    # A card, or a row if the view has unplaced cards.
    chosen: int


def options_in(view: View) -> tuple[int, ...]:
    return tuple(range(len(view.rows))) if view.unplaced else view.hand


def own_choices(record: records.Record, seat: int, since: int | None = None) -> list[Choice]:
    """Of whoever sat there after `since` log entries; without it, of the seat's last player."""
    sittings: list[list[Choice]] = [[]]
    before, is_own = None, False
    step: Step[State, Event]
    for step in records.replay(record):
        for entry in step.entries:
            if entry.get("in") == seat:
                sittings.append([])
                is_own = False
            elif entry.get("seat") == seat and "play" in entry:
                is_own = "by" not in entry
            elif entry.get("seat") == seat and "take" in entry and "by" not in entry and before:
                sittings[-1].append(Choice(before, entry["take"]))
        for event in step.events:
            if event["type"] == "reveal" and is_own and before and len(before.hand) > 1:
                sittings[-1].append(Choice(before, event["cards"][seat]))
        before = view_of(step.state, seat)
    return sittings[sum(entry.get("in") == seat for entry in record.log[:since])]
