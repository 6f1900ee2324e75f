"""What a viewer is told: all that has happened since their last move, in its order."""

from collections.abc import Sequence
from itertools import groupby

from cogs.tables.flow.events import is_seat_event
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.scene import AnyScene
from games.engine import Event


def story_of(ui: AnyGameUI, scene: AnyScene) -> list[str]:
    """The public has no last move, and gets the latest turns. Story has all that the table has kept."""
    events = scene.events
    first = 0 if scene.in_full else len(events) - scene.unseen
    if scene.seat is None:
        first = min(first, len(events) - len(ui.news(scene)))
    parts = _parts(scene, events[first:])
    # The picture shows one turn, so it can stand in only for a story that is all of a piece.
    has_picture = scene.has_picture and sum(not is_seat_event(run[0]) for _, run in parts) == 1
    told = []
    for who, run in parts:
        if is_seat_event(run[0]):
            told += _about_seats(scene, run)
        else:
            lines = ui.story(scene._replace(names=who, events=run))
            told += [line.text for line in lines if not (line.is_pictured and has_picture)]
    return told


def _parts(scene: AnyScene, events: Sequence[Event]) -> list[tuple[Sequence[str], list[Event]]]:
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


def _about_seats(scene: AnyScene, events: Sequence[Event]) -> list[str]:
    told = []
    for kind, alike in groupby(filter(is_seat_event, events), lambda event: event["type"]):
        who = [scene.names[event["seat"]] for event in alike]
        told.append(scene.words(kind, names=scene.words.listed(who), count=len(who)))
    return told
