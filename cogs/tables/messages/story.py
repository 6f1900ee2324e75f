"""What a viewer is told: the latest events, and whatever has touched them since they last acted."""

from collections.abc import Sequence

from cogs.core.screens.components import length
from cogs.tables.flow.events import SEAT_NEWS, is_seat_event
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.scene import AnyScene, Line, Weight
from games.engine import Event

_GAP = "…"


def story_of(ui: AnyGameUI, scene: AnyScene) -> list[Line]:
    events = scene.events
    news_from = len(events) - len(ui.news(scene))
    unseen_from = min(news_from, len(events) - scene.unseen)
    told: list[Line] = []
    for who, run, is_news in _runs(scene, unseen_from, news_from):
        narrated = ui.story(scene._replace(names=who, events=run, awaited=scene.awaited if is_news else ()))
        for line in narrated:
            if is_news or line.weight == Weight.MINE:
                told.append(line)
            elif told and line.weight == Weight.PLAIN and not told[-1].text.endswith(_GAP):
                told[-1] = told[-1]._replace(text=f"{told[-1].text} {_GAP}")
    return [*told, *_about_seats(scene, events[unseen_from:])]


def within(story: Sequence[Line], characters: int) -> str:
    """Cuts the story to Discord's limit.

    The least important lines are dropped first, beginning with the oldest.
    """
    excess = sum(length(line.text) + 1 for line in story) - characters
    if excess <= 0:
        return "\n".join(line.text for line in story)
    kept, excess = dict(enumerate(story)), excess + len(_GAP) + 1
    for at in sorted(kept, key=lambda at: (story[at].weight, at)):
        if excess > 0:
            excess -= length(kept.pop(at).text) + 1
    return "\n".join([_GAP, *(line.text for line in kept.values())])


def _runs(scene: AnyScene, unseen_from: int, news_from: int) -> list[tuple[Sequence[str], list[Event], bool]]:
    """The game's events in runs, each with the names of those who sat there then, and whether it is news."""
    runs: list[tuple[Sequence[str], list[Event], bool]] = []
    who = scene.names
    for at in reversed(range(unseen_from, len(scene.events))):
        event, is_news = scene.events[at], at >= news_from
        if not is_seat_event(event):
            if not runs or runs[-1][0] is not who or runs[-1][2] != is_news:
                runs.append((who, [], is_news))
            runs[-1][1].append(event)
        elif event["type"] == "table-sat-down":
            seat = event["seat"]
            who = [*who[:seat], scene.earlier_names.get(seat, who[seat]), *who[seat + 1 :]]
    return [(who, run[::-1], is_news) for who, run, is_news in reversed(runs)]


def _about_seats(scene: AnyScene, events: Sequence[Event]) -> list[Line]:
    # Only the latest event about a seat is still true. A change of host is told separately.
    latest = {
        (event["seat"], event["type"] == "table-new-host"): event["type"]
        for event in events
        if is_seat_event(event)
    }
    told = []
    for kind in SEAT_NEWS if latest and not scene.places else ():
        if who := [scene.names[seat] for (seat, _), newest in latest.items() if newest == kind]:
            told.append(Line(scene.words(kind, names=scene.words.listed(who), count=len(who)), Weight.MINE))
    return told
