"""The final standings."""

from cogs.core.buttons import button_id
from cogs.core.components import GREEN, Button, Screen, lines
from cogs.tables.flow.change import with_leavers_last
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.game_ui import AnyGameUI, AnyScene, Page
from cogs.tables.messages.frame import game_screen
from cogs.text.catalogue import Words

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def after_game_buttons(ui: AnyGameUI, words: Words, table_id: int, with_rematch: bool) -> list[Button]:
    buttons = [Button(words("button-rematch"), button_id("rematch", table_id), GREEN)] if with_rematch else []
    if ui.has_review:
        buttons.append(Button(words("button-review"), button_id("review", table_id)))
    return buttons


def final_screen(
    live: LiveTable,
    ui: AnyGameUI,
    scene: AnyScene,
    pictures: bool,
    with_rematch: bool,
    warning: str | None = None,
) -> Screen:
    words, game = scene.words, live.game
    outcome = game.outcome(live.state)
    assert outcome is not None
    places = with_leavers_last(outcome, live.table.seats).places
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
            words("final-leavers") if any(seat.gone for seat in live.table.seats) else None,
        ),
    )
    buttons = after_game_buttons(ui, words, live.table.id, with_rematch)
    return game_screen(ui, scene, page, ui.final_position(scene._replace(places=places)), buttons, pictures)
