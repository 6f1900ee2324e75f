"""What the table, the hand and the final standings have in common."""

from collections.abc import Iterator, Sequence

from cogs.core.buttons import menu_id
from cogs.core.components import (
    BLUE,
    MAX_TEXT,
    Button,
    ButtonRow,
    Component,
    Menu,
    MenuOption,
    Screen,
    framed,
    length,
    lines,
    rows,
)
from cogs.graphics.lettering import drawable
from cogs.tables.flow.events import SEAT_NEWS, is_seat_event
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.messages import phone
from cogs.tables.scene import AnyScene, Illustration, Line, Page, Scene, Weight
from cogs.text import names
from cogs.text.catalogue import Words
from data.models import Seat, Table
from games import engine
from games.engine import Event

_TABLE_HEIGHT = 760
# Scores that are taller give way, in a hand, to the player's own.
_TALLEST_SCORES = 44
# Apart from a game's own menus.
_FOLDED_MENU = 99


def scene_of(live: LiveTable, words: Words, seat: int | None, path: tuple[str, ...] = ()) -> AnyScene:
    stored = live.table
    # A picture shows only the number for a name that it cannot draw.
    labels = [
        label if drawable(label) or label.endswith(f"({at + 1})") else f"{label} ({at + 1})"
        for at, label in enumerate(names.labels(words, stored.seats))
    ]
    ask = engine.ask_for(seat, live.asks)
    user_id = None if seat is None else stored.seats[seat].user_id
    return Scene(
        words=words,
        view=live.game.view(live.state, seat),
        events=engine.visible(stored.story, seat),
        names=[names.escaped(label) for label in labels],
        labels=labels,
        marks=[mark(each) for each in stored.seats],
        seat=seat,
        ask=ask,
        ask_id=live.asks[0].id if live.asks else 0,
        table_id=stored.id,
        path=path,
        automatic=live.services.store.settings.player(user_id).automatic,
        auto_pass=seat is not None and stored.seats[seat].auto_pass,
        auto_chores=seat is not None and stored.seats[seat].auto_chores,
        awaited=[each.seat for each in live.asks if each.awaited],
        earlier_names=_earlier_names(stored, words),
        chosen_for_me=ask is not None and stored.attendance[ask.seat].missed_ask == ask.id,
    )


def _earlier_names(table: Table, words: Words) -> dict[int, str]:
    earlier = {at: words("name-computer") for at, seat in enumerate(table.seats) if seat.since}
    for former in table.former:
        earlier[former.at] = names.escaped(former.seat.name or words("name-forgotten"))
    return earlier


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
    shown, tools = position.shown(pictures), rows(buttons)
    least = Weight.PLAIN if pictures else Weight.PICTURED
    if page.is_final and scene.seat is not None:
        least = Weight.MINE
    told = [line for line in story_of(ui, scene) if line.weight >= least]
    needed = next((phone.text_height(line.text) for line in reversed(told) if line.weight == Weight.MINE), 0)
    height = _TABLE_HEIGHT if scene.seat is None else phone.HAND_HEIGHT
    for scores, controls in _arrangements(page, is_crowded=scene.seat is not None and pictures):
        head, question = lines(f"### {page.title}", scores), [page.prompt, *controls]
        room = phone.room_beside([head, shown, *question, *tools], position.shape, height)
        if room >= needed:
            break
    if room < 0 and scene.seat is not None and pictures:
        question = [page.prompt, *_folded(controls, scene.words("hand-choose"))]
        room = phone.room_beside([head, shown, *question, *tools], position.shape, height)
    story = phone.heaviest_that_fit(told, room, MAX_TEXT - length(head + page.prompt + position.text))
    if page.is_urgent:
        return framed(head, *question, shown, story, *tools, accent=page.accent)
    return framed(head, shown, story, *question, *tools, accent=page.accent)


def _arrangements(page: Page, is_crowded: bool) -> Iterator[tuple[str, Sequence[Component]]]:
    """Scores and controls, from the most generous to the lowest."""
    if not is_crowded or phone.text_height(page.scores) <= _TALLEST_SCORES:
        yield page.scores, page.controls
    if is_crowded:
        yield page.own_score, page.controls
        yield page.own_score, page.compact_controls or page.controls
        if page.own_score != page.scores:
            yield "", page.compact_controls or page.controls


def _folded(controls: Sequence[Component], placeholder: str) -> list[Component]:
    """The blue buttons as one menu. That costs a tap, so it is the last resort."""
    buttons = [button for part in controls if isinstance(part, ButtonRow) for button in part.buttons]
    choices = [MenuOption(button.label, button.id) for button in buttons if button.style == BLUE]
    if len(choices) < 2:
        return list(controls)
    return [
        Menu(menu_id(_FOLDED_MENU), placeholder, choices),
        *(part for part in controls if not isinstance(part, ButtonRow)),
        *rows([button for button in buttons if button.style != BLUE]),
    ]


def story_of(ui: AnyGameUI, scene: AnyScene) -> list[Line]:
    news = ui.news(scene)
    told = [
        line
        for who, events in _by_who_sat(scene, news)
        for line in ui.story(scene._replace(names=who, events=events))
    ]
    # Only the latest about a seat is still true. Becoming the host is a matter apart.
    latest = {
        (event["seat"], event["type"] == "table-new-host"): event["type"]
        for event in news
        if is_seat_event(event)
    }
    for kind in SEAT_NEWS if latest else ():
        if who := [scene.names[seat] for (seat, _), newest in latest.items() if newest == kind]:
            told.append(Line(scene.words(kind, names=scene.words.listed(who), count=len(who)), Weight.MINE))
    return told


def _by_who_sat(scene: AnyScene, news: Sequence[Event]) -> list[tuple[Sequence[str], list[Event]]]:
    """The game's events in runs, oldest first, each with the names of those who sat at the table then."""
    runs: list[tuple[Sequence[str], list[Event]]] = [(scene.names, [])]
    for event in reversed(news):
        if not is_seat_event(event):
            runs[0][1].insert(0, event)
        elif event["type"] == "table-sat-down":
            before = list(runs[0][0])
            before[event["seat"]] = scene.earlier_names.get(event["seat"], before[event["seat"]])
            runs.insert(0, (before, []))
    return runs
