"""The final standings."""

from collections.abc import Sequence

from cogs.core.buttons import button_id
from cogs.core.components import GREEN, Button, Screen, lines
from cogs.tables.feature import Feature
from cogs.tables.flow.change import board_of
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.messages.game_screen import game_screen
from cogs.tables.messages.standings import Standings
from cogs.tables.scene import AnyScene, Page
from cogs.text import names
from cogs.text.catalogue import Words

_PODIUM = 3


def after_game_buttons(ui: AnyGameUI, words: Words, table_id: int, with_rematch: bool) -> list[Button]:
    buttons = [Button(words("button-rematch"), button_id("rematch", table_id), GREEN)] if with_rematch else []
    if ui.reviewer:
        buttons.append(Button(words("button-review"), button_id("review", table_id)))
    return buttons


def final_screen(
    live: LiveTable,
    ui: AnyGameUI,
    scene: AnyScene,
    features: Sequence[Feature],
    pictures: bool,
    with_rematch: bool,
    warning: str | None = None,
) -> Screen:
    words, table = scene.words, live.table
    verdict = table.verdict(board_of(live.game, live.state))
    notes = [feature.end_note(scene, table, verdict) for feature in features]
    former = [names.escaped(label) for label in names.labels(words, table.sitters)[len(table.seats) :]]
    standings = Standings(table.game, [*scene.names, *former], verdict)
    told = standings.lines(words, [*scene.marks, *[""] * len(former)], [note.by_placing for note in notes])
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
    buttons = after_game_buttons(ui, words, table.id, with_rematch and table.kind.has_rematch)
    buttons += [button for note in notes for button in note.buttons]
    position = ui.final_position(scene._replace(places=[placing.place for placing in verdict.placings]))
    return game_screen(
        ui, scene, page._replace(own_score=page.scores, is_final=True), position, buttons, pictures
    )
