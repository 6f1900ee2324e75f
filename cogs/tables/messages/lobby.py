"""The lobby's screen."""

from cogs.core.buttons import button_id
from cogs.core.components import BLUE, GREEN, Button, Screen, countdown, framed, lines, rows
from cogs.tables.flow.seating import in_teams
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.messages.frame import mark
from cogs.text import names
from cogs.text.catalogue import Words
from data.models import Table


def lobby_screen(stored: Table, ui: AnyGameUI, words: Words) -> Screen:
    game = ui.game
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
        seated.append(f"- **{names.escaped(label)}**{mark(seat)}" + (f" · {role}" if role else ""))
    hosting = [Button(words("button-add-computer"), button_id("add", stored.id))]
    if any(seat.level for seat in stored.seats):
        hosting.append(Button(words("button-remove-computer"), button_id("remove", stored.id)))
    return framed(
        lines(
            f"## {words(f'{game.name}-name')}",
            words(f"{game.name}-pitch"),
            f"-# {ui.describe(words, stored.options)} · {timer}",
            _rated_text(stored, ui, words),
        ),
        lines(words("lobby-seats", taken=len(stored.seats), seats=game.seats[-1]), *seated),
        *rows(
            [
                Button(words("button-join"), button_id("join", stored.id), BLUE),
                Button(words("button-leave"), button_id("leave", stored.id)),
                Button(words("button-start"), button_id("start", stored.id), GREEN),
            ]
        ),
        *rows(hosting),
        words("lobby-closes", due=countdown(stored.deadline or 0)),
    )


def _rated_text(table: Table, ui: AnyGameUI, words: Words) -> str:
    teams = ui.game.teams(table.options, len(table.seats))
    seats = in_teams(table.seats, teams) if teams else table.seats
    sides = {teams[at] if teams else at for at, seat in enumerate(seats) if seat and seat.is_person}
    return words(
        "lobby-friendly" if not table.rated else "lobby-rated" if len(sides) > 1 else "lobby-unrated"
    )
