"""What a viewer is told: all that has happened since their last move, in its order."""

from collections.abc import Sequence

from cogs.tables.flow.events import SEAT_NEWS, is_seat_event
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.scene import AnyScene, Line
from games.engine import Event


def story_of(ui: AnyGameUI, scene: AnyScene) -> list[str]:
    """The public has no last move, and gets the latest turns. Story has all that the table has kept."""
    events = scene.events
    first = 0 if scene.in_full else len(events) - scene.unseen
    if scene.seat is None:
        first = min(first, len(events) - len(ui.news(scene)))
    told: list[Line] = []
    for who, run in _runs(scene, first):
        told += ui.story(scene._replace(names=who, events=run))
    return [
        *(line.text for line in told if not (line.is_pictured and scene.has_picture)),
        *_about_seats(scene, events[first:]),
    ]


def _runs(scene: AnyScene, first: int) -> list[tuple[Sequence[str], list[Event]]]:
    """The game's events in runs, each with the names of those who sat there then."""
    runs: list[tuple[Sequence[str], list[Event]]] = []
    who = scene.names
    for event in reversed(scene.events[first:]):
        if not is_seat_event(event):
            if not runs or runs[-1][0] is not who:
                runs.append((who, []))
            runs[-1][1].append(event)
        elif event["type"] == "table-sat-down":
            seat = event["seat"]
            who = [*who[:seat], scene.earlier_names.get(seat, who[seat]), *who[seat + 1 :]]
    return [(who, run[::-1]) for who, run in reversed(runs)]


def _about_seats(scene: AnyScene, events: Sequence[Event]) -> list[str]:
    # Only the latest event about a seat is still true. A change of host is told separately.
    latest = {
        (event["seat"], event["type"] == "table-new-host"): event["type"]
        for event in events
        if is_seat_event(event)
    }
    told = []
    for kind in SEAT_NEWS if latest and not scene.places else ():
        if who := [scene.names[seat] for (seat, _), newest in latest.items() if newest == kind]:
            told.append(scene.words(kind, names=scene.words.listed(who), count=len(who)))
    return told
