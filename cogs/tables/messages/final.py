"""The end of a game: its winner, its highlights and the final standings."""

from collections.abc import Sequence
from itertools import islice

from cogs.core.screens.components import GREEN, Button, Screen, framed, rows
from cogs.core.screens.controls import button_id
from cogs.graphics.lettering import tag
from cogs.tables.flow.change import board_of
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.hooks import Hooks
from cogs.tables.messages.news import news_of
from cogs.tables.messages.standings import Standings
from cogs.tables.scene import AnyScene
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.text.lines import lines
from data.models import Table
from data.stores.results import EVENING_NOTE
from games.engine import Options

_MOST_HIGHLIGHTS = 2
_MOST_LAST_NEWS = 12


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
    verdict = table.verdict(board := board_of(live.game, live.state))
    notes = [feature.end_note(scene, table, verdict) for feature in features]
    labels = [*scene.labels, *names.labels(words, table.sitters)[len(table.seats) :]]
    standings = Standings(table.game, [*map(names.escaped, labels)], verdict)
    winners = [tag(labels[at], each.seat) for at, each in enumerate(verdict.placings) if each.has_won]
    is_played = verdict.ending == "played"
    scene = scene._replace(places=[each.place for each in verdict.placings], awaited=())
    scene = scene._replace(winners=winners if is_played or not verdict.is_cooperative else ())
    marks = [*scene.marks, *[""] * (len(labels) - len(scene.marks))]
    news = [line.text for line in news_of(ui, scene) if line.about == "to me" or not scene.has_picture]
    news = news[:_MOST_LAST_NEWS]
    ending = ui.how_it_ended(scene) if is_played or verdict.is_cooperative else None
    buttons = after_game_buttons(ui, words, table.id, table.options, with_rematch and table.kind.has_rematch)
    buttons += [button for note in notes for button in note.buttons]
    return framed(
        lines(
            f"## {standings.headline(words)}",
            ending if verdict.is_cooperative else ui.margin(scene, verdict),
            warning,
            *(news if scene.has_picture else ()),
        ),
        lines(
            *(islice(ui.highlights(scene, board), _MOST_HIGHLIGHTS) if winners and is_played else ()),
            _evening(words, standings, table),
            f"-# {words('final-title', game=words(f'{table.game}-name'))}",
            *standings.lines(words, marks, [ui.tie_break(scene), *(note.by_placing for note in notes)]),
            *standings.reasons(words),
            f"-# {ending}" if ending and not verdict.is_cooperative else None,
            *(note.text for note in notes),
        ),
        # Beside the buttons, the crown is in view on a phone however long the standings are.
        ui.position(scene).shown(True) if scene.has_picture else lines(*news),
        *rows(buttons, 3),
    )


def _evening(words: Words, standings: Standings, table: Table) -> str | None:
    """After a rematch: who has won how often, and who has won again."""
    tally = sorted(table.notes.get(EVENING_NOTE, ()), key=lambda each: -each[1])
    if not tally:
        return None
    wins = " · ".join(f"{standings.names[at]} **{wins}**".replace(" ", "\xa0") for at, wins, _ in tally)
    runs = [words("final-run", name=standings.names[at], wins=run) for at, _, run in tally if run > 1]
    return lines(words("final-evening", wins=wins), *runs[:1])
