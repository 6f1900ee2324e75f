"""The final standings."""

from collections.abc import Sequence

from cogs.core.answers.buttons import button_id
from cogs.core.screens.components import GREEN, Button, Screen, lines, rows
from cogs.tables.flow.change import board_of
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.hooks import Hooks
from cogs.tables.messages.game_screen import game_screen
from cogs.tables.messages.standings import Standings
from cogs.tables.scene import AnyScene, Page
from cogs.text import names
from cogs.text.catalogue import Words
from games.engine import Options


def after_game_buttons(
    ui: AnyGameUI, words: Words, table_id: int, options: Options, with_rematch: bool
) -> list[Button]:
    buttons = [Button(words("button-rematch"), button_id("rematch", table_id), GREEN)] if with_rematch else []
    if ui.reviewer and ui.reviewer.can_judge(options):
        buttons.append(Button(words("button-review"), button_id("review", table_id)))
    return buttons


def final_screen(
    live: LiveTable,
    ui: AnyGameUI,
    scene: AnyScene,
    features: Sequence[Hooks],
    with_rematch: bool,
    warning: str | None = None,
) -> Screen:
    words, table = scene.words, live.table
    verdict = table.verdict(board_of(live.game, live.state))
    notes = [feature.end_note(scene, table, verdict) for feature in features]
    former = [names.escaped(label) for label in names.labels(words, table.sitters)[len(table.seats) :]]
    standings = Standings(table.game, [*scene.names, *former], verdict)
    told = standings.lines(words, [*scene.marks, *[""] * len(former)], [note.by_placing for note in notes])
    scene = scene._replace(places=[placing.place for placing in verdict.placings], awaited=())
    ending = ui.how_it_ended(scene) if verdict.ending == "played" or verdict.is_cooperative else None
    page = Page(
        words("final-title", game=words(f"{table.game}-name")),
        prompt=lines(
            warning,
            ending,
            f"### {standings.headline(words)}",
            *told,
            None if verdict.is_cooperative else f"-# {words(f'{table.game}-ranking')}",
            *standings.reasons(words),
            *(note.text for note in notes),
        ),
    )
    buttons = after_game_buttons(ui, words, table.id, table.options, with_rematch and table.kind.has_rematch)
    buttons += [button for note in notes for button in note.buttons]
    return game_screen(ui, scene, page._replace(controls=rows(buttons, 3)), ui.final_position(scene), [])
