"""The lobby, the table and the hand: each a function of the stored table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cogs import names
from cogs.buttons import button_id
from cogs.screens import (
    BLUE,
    DIVIDER,
    GREEN,
    GREY,
    MAX_TEXT,
    Component,
    Screen,
    button,
    countdown,
    framed,
    length,
    lines,
    newest_that_fit,
    rows,
)
from cogs.tables.draft import GONE, TIMED_OUT, WENT_AWAY, with_leavers_last
from cogs.tables.kit import Kit, Page, Position, Scene
from cogs.words import Words
from data.models import Seat
from games import engine

if TYPE_CHECKING:
    from cogs.tables.session import Session

_TABLE_EVENTS = (TIMED_OUT, WENT_AWAY, GONE)
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_FADED = 0x6D7178


def table(session: Session, pictures: bool) -> Screen:
    words, stored = session.words, session.table
    if stored.phase == "lobby":
        return _lobby(session, words)
    if stored.phase == "closed":
        return _closed(session, words)
    scene = _scene(session, words, None)
    if stored.phase == "finished":
        return _final(session, scene, pictures, with_rematch=True)
    page = session.kit.table(scene)
    buttons = [button(words("button-hand"), button_id("hand", stored.id), GREY if page.controls else BLUE)]
    if stored.phase == "paused" or any(seat.is_person and seat.away for seat in stored.seats):
        buttons.append(_back_button(session, words))
    if stored.phase == "paused":
        page = page._replace(prompt=_pause_text(session, words), controls=[])
    else:
        page = page._replace(prompt=lines(page.prompt, _waiting_text(session, scene)))
    return _game_screen(session, scene, page, session.kit.position(scene), buttons, pictures)


def hand(
    session: Session,
    user_id: int,
    words: Words,
    *,
    path: tuple[str, ...] = (),
    note: str | None = None,
    pictures: bool = True,
    is_direct: bool = False,
) -> Screen:
    stored = session.table
    seat = stored.seat_of(user_id)
    if seat is None:
        return framed(words("hand-gone"), accent=_FADED)
    if stored.phase == "closed":
        return _closed(session, words)
    scene = _scene(session, words, seat, path)
    warning = note and f"> ⚠️ {words(note)}"
    if stored.phase == "finished":
        return _final(session, scene, pictures, with_rematch=not is_direct, warning=warning)
    page = session.kit.hand(scene)
    buttons, status = [], ""
    if stored.phase == "paused":
        buttons, status = [_back_button(session, words)], _pause_text(session, words)
    elif stored.seats[seat].away:
        buttons, status = [_back_button(session, words)], words("hand-away")
    elif scene.ask and (scene.ask.awaited or scene.ask.chosen):
        status = words("hand-deadline", due=countdown(stored.deadline or 0))
    page = page._replace(
        title=lines(
            page.title, words("hand-where", channel=f"<#{stored.channel_id}>") if is_direct else None
        ),
        prompt=lines(warning, page.prompt, status),
    )
    return _game_screen(session, scene, page, session.kit.position(scene), buttons, pictures)


def rehearse(session: Session) -> None:
    """Build every screen once: a saved game that cannot be shown raises here, not in mid-play."""
    session.table.check(session.game.seats[-1])
    table(session, pictures=False)
    for seat in session.table.seats:
        if seat.user_id and session.table.in_game:
            hand(session, seat.user_id, session.words, pictures=False)


def after_game_buttons(kit: Kit, words: Words, table_id: int, with_rematch: bool) -> list[Component]:
    buttons = [button(words("button-rematch"), button_id("rematch", table_id), GREEN)] if with_rematch else []
    if kit.has_review:
        buttons.append(button(words("button-review"), button_id("review", table_id)))
    return buttons


def _scene(session: Session, words: Words, seat: int | None, path: tuple[str, ...] = ()) -> Scene:
    stored = session.table
    labels = names.labels(words, stored.seats)
    user_id = None if seat is None else stored.seats[seat].user_id
    return Scene(
        words=words,
        view=session.game.view(session.state, seat),
        events=engine.visible(stored.story, seat),
        names=[names.escaped(label) for label in labels],
        labels=labels,
        marks=[_mark(each) for each in stored.seats],
        seat=seat,
        ask=engine.ask_for(seat, session.asks),
        ask_id=session.asks[0].id if session.asks else 0,
        table_id=stored.id,
        path=path,
        automatic=session.hub.store.choices.player(user_id).automatic,
        auto_pass=seat is not None and stored.seats[seat].auto_pass,
    )


def _mark(seat: Seat) -> str:
    return " 🚪" if seat.gone else " 🤖" if seat.level else " 💤" if seat.away else ""


def _game_screen(
    session: Session, scene: Scene, page: Page, position: Position, buttons: list[Component], pictures: bool
) -> Screen:
    head = lines(f"### {page.title}", page.scores)
    room = MAX_TEXT - length(head + page.prompt + ("" if pictures else position.text))
    shown, picture = position.shown(pictures)
    story = newest_that_fit(_story(session.kit, scene), room)
    return framed(
        head,
        DIVIDER if story and page.scores else None,
        story,
        shown,
        page.prompt,
        *page.controls,
        *rows(buttons),
        picture=picture and session.presenter.shared(picture),
        accent=page.accent,
    )


def _story(kit: Kit, scene: Scene) -> list[str]:
    news = kit.news(scene)
    at_table = [event for event in news if event["type"] in _TABLE_EVENTS]
    told = kit.narrate(scene._replace(events=[event for event in news if event["type"] not in _TABLE_EVENTS]))
    for kind in _TABLE_EVENTS:
        if who := {scene.names[event["seat"]]: None for event in at_table if event["type"] == kind}:
            told.append(scene.words(kind, names=scene.words.listed(who), count=len(who)))
    return told


def _lobby(session: Session, words: Words) -> Screen:
    stored, game = session.table, session.game
    timer = words("lobby-timer", time=words.duration(stored.timer))
    seated = []
    for seat, label in zip(stored.seats, names.labels(words, stored.seats), strict=True):
        role = (
            words(f"level-{seat.level}")
            if seat.level
            else words("lobby-host")
            if seat.user_id == stored.host_id
            else ""
        )
        seated.append(f"- **{names.escaped(label)}**{_mark(seat)}" + (f" · {role}" if role else ""))
    hosting = [button(words("button-add-computer"), button_id("add", stored.id))]
    if any(seat.level for seat in stored.seats):
        hosting.append(button(words("button-remove-computer"), button_id("remove", stored.id)))
    return framed(
        lines(
            f"## {words(f'{game.name}-name')}",
            words(f"{game.name}-pitch"),
            f"-# {session.kit.describe(words, stored.options)} · {timer}",
        ),
        lines(words("lobby-seats", taken=len(stored.seats), seats=game.seats[-1]), *seated),
        *rows(
            [
                button(words("button-join"), button_id("join", stored.id), BLUE),
                button(words("button-leave"), button_id("leave", stored.id)),
                button(words("button-start"), button_id("start", stored.id), GREEN),
            ]
        ),
        *rows(hosting),
        words("lobby-closes", due=countdown(stored.deadline or 0)),
    )


def _closed(session: Session, words: Words) -> Screen:
    game = session.game.name
    return framed(
        f"### {words(f'{game}-name')}",
        words(f"closed-{session.table.reason}", command=f"`/{game}`"),
        accent=_FADED,
    )


def _final(
    session: Session, scene: Scene, pictures: bool, with_rematch: bool, warning: str | None = None
) -> Screen:
    words, game = scene.words, session.game
    outcome = game.outcome(session.state)
    assert outcome is not None
    places = with_leavers_last(outcome, session.table.seats).places
    winners = [scene.names[seat] for seat, place in enumerate(places) if place == 1]
    standings = [
        words(
            "final-line",
            medal=_MEDALS.get(places[seat], "▫️"),
            place=places[seat],
            name=scene.names[seat],
            mark=scene.marks[seat],
            score=words(f"{game.name}-score", score=outcome.scores[seat]),
        )
        for seat in sorted(range(len(places)), key=places.__getitem__)
    ]
    page = Page(
        words("final-title", game=words(f"{game.name}-name")),
        prompt=lines(
            warning,
            words("final-winners", names=words.listed(winners), count=len(winners)),
            *standings,
            f"-# {words(f'{game.name}-ranking')}",
            words("final-leavers") if any(seat.gone for seat in session.table.seats) else None,
        ),
    )
    buttons = after_game_buttons(session.kit, words, session.table.id, with_rematch)
    return _game_screen(
        session, scene, page, session.kit.final_position(scene._replace(places=places)), buttons, pictures
    )


def _waiting_text(session: Session, scene: Scene) -> str:
    awaited = [ask.seat for ask in session.asks if ask.awaited and session.table.seats[ask.seat].is_present]
    if not awaited:
        return scene.words("table-thinking")
    who = scene.words.listed(f"**{scene.names[seat]}**" for seat in awaited)
    waiting = scene.words("table-waiting", names=who, due=countdown(session.table.deadline or 0))
    time_up_at = session.table.time_up_at
    return lines(waiting, scene.words("table-time-up", due=countdown(time_up_at)) if time_up_at else None)


def _pause_text(session: Session, words: Words) -> str:
    return words(f"paused-{session.table.reason}", due=countdown(session.table.deadline or 0))


def _back_button(session: Session, words: Words) -> Component:
    return button(words("button-back-again"), button_id("back", session.table.id), GREEN)
