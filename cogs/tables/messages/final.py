"""The final standings."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cogs.core.buttons import button_id
from cogs.core.components import GREEN, Button, Screen, lines
from cogs.tables.flow.change import result_of
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.game_ui import AnyGameUI, AnyScene, Page
from cogs.tables.messages.game_screen import game_screen
from cogs.tables.messages.standings import Standings
from cogs.text.catalogue import Words
from data.models import Table

_PODIUM = 3


class EndNote(NamedTuple):
    """What a feature that joined the end of a game adds to the final standings."""

    by_seat: Mapping[int, str] = {}
    text: str = ""
    buttons: Sequence[Button] = ()


EndNoteWriter = Callable[[AnyScene, Table], EndNote]


def after_game_buttons(ui: AnyGameUI, words: Words, table_id: int, with_rematch: bool) -> list[Button]:
    buttons = [Button(words("button-rematch"), button_id("rematch", table_id), GREEN)] if with_rematch else []
    if ui.has_review:
        buttons.append(Button(words("button-review"), button_id("review", table_id)))
    return buttons


def final_screen(
    live: LiveTable,
    ui: AnyGameUI,
    scene: AnyScene,
    notes: Sequence[EndNote],
    pictures: bool,
    with_rematch: bool,
    warning: str | None = None,
) -> Screen:
    words, table = scene.words, live.table
    outcome = result_of(live.game, live.state, table)
    exits = [seat.exit for seat in table.seats]
    standings = Standings(
        table.game, scene.names, outcome.places, outcome.scores, outcome.teams, exits, table.ending
    )
    told = standings.lines(
        words, scene.marks, {seat: text for note in notes for seat, text in note.by_seat.items()}
    )
    if scene.seat is not None and len(told) > _PODIUM + 1:
        own = f"{scene.names[scene.seat]}**"
        told = [line for at, line in enumerate(told) if at < _PODIUM or own in line]
    page = Page(
        standings.headline(words),
        lines(warning, f"-# {words('final-title', game=words(f'{table.game}-name'))}", *told),
        lines(
            f"-# {words(f'{table.game}-ranking')}" if scene.seat is None else None,
            *standings.reasons(words),
            *(note.text for note in notes),
        ),
    )
    buttons = after_game_buttons(ui, words, table.id, with_rematch and not table.origin)
    buttons += [button for note in notes for button in note.buttons]
    position = ui.final_position(scene._replace(places=outcome.places))
    return game_screen(
        ui, scene, page._replace(own_score=page.scores, is_final=True), position, buttons, pictures
    )
