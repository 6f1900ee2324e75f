"""The news: what has happened since the viewer's last move, their own first."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from cogs.tables.flow.events import is_seat_event
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.scene import AnyScene, Line
from games.engine import Event

_ORDER = ("to me", "by me", "others")


def news_of(ui: AnyGameUI, scene: AnyScene) -> list[Line]:
    told, seen = [], len(scene.events) - scene.unseen
    for who, run in in_runs(scene, scene.events[seen:]):
        if is_seat_event(run[0]):
            told += about_seats(scene, run)
        else:
            told += ui.news(scene._replace(names=who, events=run, earlier=scene.events[:seen]))
        seen += len(run)
    counted = [
        line._replace(text=f"{line.text} ×{times}", brief=None) if times > 1 else line
        for line, times in Counter(told).items()
    ]
    return sorted(counted, key=lambda line: _ORDER.index(line.about))


def in_runs(scene: AnyScene, events: Sequence[Event]) -> list[tuple[Sequence[str], list[Event]]]:
    """Runs of the game's events and of news about seats, each with the names of those who sat there then."""
    backwards: list[tuple[Sequence[str], Event]] = []
    who, known = scene.names, set()
    for event in reversed(events):
        # Only the latest news about a seat is still true. A change of host is told separately.
        about = (event["seat"], event["type"] == "table-new-host") if is_seat_event(event) else None
        if about is None or not (about in known or scene.places):
            backwards.append((who, event))
            known.add(about)
        if is_seat_event(event) and event["type"] == "table-sat-down":
            seat = event["seat"]
            who = [*who[:seat], scene.earlier_names.get(seat, who[seat]), *who[seat + 1 :]]
    runs = groupby(reversed(backwards), lambda each: (each[0], is_seat_event(each[1])))
    return [(who, [event for _, event in run]) for (who, _), run in runs]


def about_seats(scene: AnyScene, events: Sequence[Event]) -> list[Line]:
    told = []
    for kind, alike in groupby(filter(is_seat_event, events), lambda event: event["type"]):
        seats = [event["seat"] for event in alike]
        text = scene.words(kind, names=scene.words.listed(scene.names[at] for at in seats), count=len(seats))
        told.append(Line(text, "to me" if scene.seat in seats else "others"))
    return told
