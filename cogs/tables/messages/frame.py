"""What the table, the hand and the final standings have in common."""

from collections.abc import Sequence

from cogs.core.components import (
    MAX_TEXT,
    Button,
    Divider,
    Screen,
    framed,
    length,
    lines,
    newest_that_fit,
    rows,
)
from cogs.tables.flow.events import SEAT_NEWS, is_seat_event
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.game_ui import AnyGameUI, AnyScene, Illustration, Page, Scene
from cogs.text import names
from cogs.text.catalogue import Words
from data.models import Seat
from games import engine


def scene_of(live: LiveTable, words: Words, seat: int | None, path: tuple[str, ...] = ()) -> AnyScene:
    stored = live.table
    labels = names.labels(words, stored.seats)
    user_id = None if seat is None else stored.seats[seat].user_id
    return Scene(
        words=words,
        view=live.game.view(live.state, seat),
        events=engine.visible(stored.story, seat),
        names=[names.escaped(label) for label in labels],
        labels=labels,
        marks=[mark(each) for each in stored.seats],
        seat=seat,
        ask=engine.ask_for(seat, live.asks),
        ask_id=live.asks[0].id if live.asks else 0,
        table_id=stored.id,
        path=path,
        automatic=live.services.store.settings.player(user_id).automatic,
        auto_pass=seat is not None and stored.seats[seat].auto_pass,
    )


def mark(seat: Seat) -> str:
    return " 🚪" if seat.gone else " 🤖" if seat.level else " 💤" if seat.away else ""


def game_screen(
    ui: AnyGameUI,
    scene: AnyScene,
    page: Page,
    position: Illustration,
    buttons: Sequence[Button],
    pictures: bool,
) -> Screen:
    head = lines(f"### {page.title}", page.scores)
    room = MAX_TEXT - length(head + page.prompt + position.text)
    story = newest_that_fit(_story(ui, scene), room)
    return framed(
        head,
        Divider() if story and page.scores else None,
        story,
        position.shown(pictures),
        page.prompt,
        *page.controls,
        *rows(buttons),
        accent=page.accent,
    )


def _story(ui: AnyGameUI, scene: AnyScene) -> list[str]:
    news = ui.news(scene)
    told = ui.narrate(scene._replace(events=[event for event in news if not is_seat_event(event)]))
    for kind in SEAT_NEWS:
        if who := {scene.names[event["seat"]]: None for event in news if event["type"] == kind}:
            told.append(scene.words(kind, names=scene.words.listed(who), count=len(who)))
    return told
