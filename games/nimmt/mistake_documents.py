"""A mistake as the JSON that is stored. A new field of its parts needs a default, so that old ones load."""

import json
from typing import Any

from games.nimmt.reasons import Comparison, Fate, Outlook
from games.nimmt.review import Mistake
from games.nimmt.search.this_turn import Danger
from games.nimmt.state import View


def write(mistake: Mistake) -> str:
    view = mistake.view._asdict() | {"seen": sorted(mistake.view.seen)}
    return json.dumps([view, mistake.gaps, mistake.comparison], separators=(",", ":"))


def read(document: str) -> Mistake:
    view, gaps, (worse, better, cause, other) = json.loads(document)
    fields = {name: _frozen(value) for name, value in view.items()}
    fields["seen"] = frozenset(view["seen"])
    fates = (Fate(*other[0]), Fate(*other[1])) if other else None
    return Mistake(View(**fields), tuple(gaps), Comparison(_outlook(*worse), _outlook(*better), cause, fates))


def _outlook(choice: int, bullheads: float, danger: list[Any] | None, kept: list[Any] | None) -> Outlook:
    return Outlook(choice, bullheads, Danger(*danger) if danger else None, Fate(*kept) if kept else None)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
