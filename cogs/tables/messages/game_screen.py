"""What the table, the hand and the final standings have in common."""

from collections.abc import Sequence

from cogs.core.screens.components import Button, Screen, framed, rows
from cogs.graphics.lettering import drawable
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.messages import phone
from cogs.tables.messages.news import news_of
from cogs.tables.scene import AnyScene, Illustration, Page, Scene
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.text.lines import MAX_TEXT, length, pages_from_the_end
from data.models import Seat, Table
from games import engine


def scene_of(
    live: LiveTable, words: Words, seat: int | None, path: tuple[str, ...] = (), has_picture: bool = False
) -> AnyScene:
    stored = live.table
    # A picture shows only the number for a name that it cannot draw.
    labels = [
        label if drawable(label) or label.endswith(f"({at + 1})") else f"{label} ({at + 1})"
        for at, label in enumerate(names.labels(words, stored.seats))
    ]
    ask = engine.ask_for(seat, live.asks)
    own, story = Seat("") if seat is None else stored.seats[seat], stored.play.story
    return Scene(
        words=words,
        view=live.game.view(live.state, seat),
        events=engine.visible(story, seat),
        names=[names.escaped(label) for label in labels],
        labels=labels,
        marks=[mark(each) for each in stored.seats],
        seat=seat,
        ask=ask,
        ask_id=live.asks[0].id if live.asks else 0,
        table_id=stored.id,
        path=path,
        automatic=live.services.store.settings.player(own.user_id).automatic,
        is_asked=own.is_asked,
        kept_back=own.kept_back,
        auto_chores=own.auto_chores,
        awaited=[each.seat for each in live.asks if each.awaited],
        earlier_names=_earlier_names(stored, words),
        unseen=len(engine.visible(story[len(story) - stored.unseen_by(seat) :], seat)),
        has_picture=has_picture,
        is_spoken=not has_picture,
        emoji=live.services.emoji if has_picture else {},
        chosen_for_me=ask is not None and stored.play.attendance[ask.seat].missed_ask == ask.id,
    )


def _earlier_names(table: Table, words: Words) -> dict[int, str]:
    earlier = {at: words("name-computer") for at, seat in enumerate(table.seats) if seat.since}
    for former in table.play.former:
        earlier[former.at] = names.escaped(former.seat.name or words("name-forgotten"))
    return earlier


def mark(seat: Seat) -> str:
    return " 🚪" if seat.gone else " 🤖" if seat.level else " 💤" if seat.away else ""


def with_latest(ui: AnyGameUI, scene: AnyScene) -> AnyScene:
    """The public has no last move, and gets the latest turns."""
    return scene._replace(unseen=max(scene.unseen, len(ui.latest(scene)))) if scene.seat is None else scene


def game_screen(
    ui: AnyGameUI,
    scene: AnyScene,
    page: Page,
    position: Illustration,
    tools: Sequence[Button],
    heading: str = "",
) -> Screen:
    """What a decision needs comes last, because Discord keeps the bottom of the chat in view."""
    news, below = news_of(ui, scene), [*page.controls, *rows(tools)]
    texts = [line.text for line in news]
    if scene.has_picture and scene.seat is not None:
        texts, below = phone.fitted(scene.words, news, page, position.aspect, tools)
    told = _within(texts, MAX_TEXT - length(heading + page.scores + page.prompt + position.text))
    if not scene.has_picture:
        return framed(heading, told, page.prompt, page.scores, position.text, *below, accent=page.accent)
    return framed(heading, told, page.scores, position.shown(True), page.prompt, *below, accent=page.accent)


def _within(told: list[str], room: int) -> str:
    """The first lines matter most."""
    return "\n".join(reversed(pages_from_the_end(told[::-1], room)[0].splitlines()))
