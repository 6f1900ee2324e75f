"""Story: the whole game so far, told from its log."""

from collections.abc import Sequence
from functools import partial

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import framed
from cogs.core.screens.controls import button_id, pager
from cogs.tables.feature import Feature
from cogs.tables.flow.events import SeatEvent, is_seat_event
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.messages.game_screen import scene_of
from cogs.tables.messages.news import about_seats, in_runs
from cogs.tables.messages.screens import hand_button
from cogs.tables.scene import AnyScene
from cogs.text.lines import MAX_TEXT, length, lines, pages_from_the_end
from games import engine, records
from games.engine import Event
from games.reading import BadInput

_TURNS = ("time-earlier", "time-later")


class Stories(Feature):
    @route("story", int)
    @route("story-page", int, int)
    async def _story(self, reply: Reply, table_id: int, pages_back: int | None = None) -> None:
        live, words = self._tables.tapped(reply, table_id), reply.words
        if not live.table.in_game:
            raise Refusal("not-started" if live.table.is_open else "table-over")
        if live.table.phase == "playing":
            await live.note_look(reply)
        table, ui, seat = live.table, live.screens.ui, live.table.seat_of(reply.user_id)
        pictures = self._services.pictures_for(reply)
        scene = scene_of(live, words, seat)._replace(is_spoken=not pictures)
        log = (await self._store.history.entries(table.id))[: table.play.log_length]
        record = records.Record(live.game, table.options, [""] * len(table.seats), log)
        since = 0 if seat is None else table.seats[seat].since
        told = await self._services.work.run(partial(_told, ui, scene._replace(awaited=()), record, since))
        page, (caption, aid) = ui.table(scene), ui.aid(scene) or ("", None)
        title = f"### {page.title}"
        room = MAX_TEXT - length(title + page.scores + caption + (aid.text if aid else ""))
        pages = pages_from_the_end(told, room)
        last = len(pages) - 1
        back = min(pages_back or 0, last)
        screen = framed(
            title,
            pages[back] or words("story-empty"),
            lines(page.scores, caption),
            aid.shown(pictures) if aid else None,
            *pager(
                words, last - back, back > 0, lambda to: button_id("story-page", table.id, last - to), _TURNS
            ),
            *([] if seat is None else hand_button(words, table.id)),
        )
        await (reply.private(screen) if pages_back is None else reply.show(screen))


def _told(ui: AnyGameUI, scene: AnyScene, record: records.Record, since: int) -> list[str]:
    try:
        events: Sequence[Event] = _all_events(record, scene.seat, since)
    except BadInput:
        # A damaged log leaves the latest turns, which the table keeps.
        events = scene.events
    told: list[str] = []
    for who, run in in_runs(scene, events):
        if is_seat_event(run[0]):
            told += [line.text for line in about_seats(scene, run)]
        else:
            told += ui.narrate(scene._replace(names=who, events=run))
    return told


def _all_events(record: records.Record, seat: int | None, since: int) -> list[Event]:
    """A latecomer does not learn what only their seat saw before them."""
    events: list[Event] = []
    position = 0
    for step in records.replay(record):
        position += len(step.entries)
        events += engine.visible(step.events, seat if position > since else None)
        events += [
            SeatEvent(type="table-sat-down", seat=entry["in"]) for entry in step.entries if "in" in entry
        ]
    return events
