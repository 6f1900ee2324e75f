"""The lobby's screen."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.core.screens.components import BLUE, GREEN, GREY, Button, Menu, MenuOption, Screen, framed
from cogs.core.screens.controls import button_id
from cogs.tables import pace
from cogs.tables.flow.clocks import PATIENCE, SLOW_TIMER
from cogs.tables.flow.options import checked_options
from cogs.tables.flow.seating import in_teams
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.messages.game_screen import mark
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.text.lines import countdown, lines
from data.models import Table


def lobby_screen(table: Table, ui: AnyGameUI, words: Words) -> Screen:
    game = ui.game
    teams = game.teams(table.options, len(table.seats))

    def button(label: str, action: str, style: ButtonStyle = GREY) -> Button:
        return Button(words(f"button-{label}"), button_id(action, table.id), style)

    join, are_guests = button("join", "join", BLUE), table.kind.has_only_tokens
    # Among guests, the message can be far behind its table.
    seating = [join._replace(id=join_id(table))] if are_guests else [join, button("invite", "invite")]
    seating.append(button("start", "start", GREEN))
    hosting = [button("add-computer", "add")]
    if any(seat.level for seat in table.seats):
        hosting.append(button("remove-computer", "remove"))
    more = [button("leave", "leave"), button("options", "options"), button("table-rules", "table-rules")]
    if teams:
        more.append(button("switch-team", "team"))
    if pace.can_be_fitted(table, ui):
        more.append(button("shorten", "fit", BLUE))
    lengths = _lengths(table, ui, words)
    own_length = words("lobby-own-length", time=_length(table, ui, words))
    return framed(
        lines(
            f"## {words(f'{game.name}-name')}",
            ui.pitch(words, table.options),
            terms(table, ui, words, with_length=not lengths),
        ),
        Menu(own_length, lengths) if lengths else None,
        lines(
            words("lobby-seats", taken=len(table.seats), seats=game.seats_for(table.options)[-1]),
            *_seat_list(table, teams, words),
        ),
        seating,
        hosting,
        more,
        words("lobby-closes", start=_how_it_starts(table, words), due=countdown(table.clock.deadline or 0)),
    )


def _how_it_starts(table: Table, words: Words) -> str:
    people = sum(seat.is_person for seat in table.seats)
    if people < (table.lobby.starts_with or 0):
        return words("lobby-starts-with", people=table.lobby.starts_with or 0)
    missing = [f"<@{each}>" for each in table.lobby.expected if table.seat_of(each) is None]
    if table.is_rematch and missing:
        return words("lobby-starts-for", names=words.listed(missing))
    host_seen_at = next((seat.seen_at for seat in table.seats if seat.user_id == table.host_id), 0)
    return words("lobby-host-starts", people=people, time=f"<t:{int(host_seen_at + PATIENCE) + 59}:t>")


def _lengths(table: Table, ui: AnyGameUI, words: Words) -> list[MenuOption]:
    """A slow table needs more words on its length, and a co-operative game has only one."""
    if table.timer >= SLOW_TIMER or ui.game.is_cooperative(table.options):
        return []
    options = []
    for name, length in ui.pace.short_and_full.items():
        other = replace(table, options=checked_options(ui.game, table.options, length))
        label = words(f"{table.game}-length-{name}", time=_length(other, ui, words))
        options.append(MenuOption(label, button_id("length", table.id, name), selected=other == table))
    return options


def _length(table: Table, ui: AnyGameUI, words: Words) -> str:
    return words.roughly(pace.expected_seconds(table, ui) or 0)


def join_id(table: Table) -> str:
    """For a button that stands beside the terms, and seats nobody once they have changed."""
    return button_id("join-on", table.id, table.terms)


def terms(table: Table, ui: AnyGameUI, words: Words, with_length: bool = True) -> str:
    """The options, the timer, whether it is rated, and the expected length."""
    teams = ui.game.teams(table.options, len(table.seats))
    seats = in_teams(table.seats, teams) if teams else table.seats
    sides = {teams[at] if teams else at for at, seat in enumerate(seats) if seat and seat.is_person}
    timer, seconds = words("lobby-timer", time=words.duration(table.timer)), pace.expected_seconds(table, ui)
    is_friendly = not table.rated or ui.game.is_cooperative(table.options)
    rating = "friendly" if is_friendly else "rated" if len(sides) > 1 else "unrated"
    rating = "guests" if table.kind.has_only_tokens else rating
    return lines(
        f"-# {ui.describe(words, table.options)} · {timer} · {words(f'lobby-{rating}')}",
        pace.in_words(words, seconds, table.timer) if seconds and with_length else None,
    )


def _seat_list(table: Table, teams: list[int] | None, words: Words) -> list[str]:
    told = {}
    for seat, label in zip(table.seats, names.labels(words, table.seats), strict=True):
        role = f"level-{seat.level}" if seat.level else "lobby-host" if seat.user_id == table.host_id else ""
        told[seat] = f"**{names.escaped(label)}**{mark(seat)}" + (f" · {words(role)}" if role else "")
        if seat.is_person and max(each.seen_at for each in table.seats) - seat.seen_at >= PATIENCE:
            told[seat] += f" · 💤 {countdown(seat.seen_at)}"
    if not teams:
        return [f"- {text}" for text in told.values()]
    members: dict[int, list[str]] = {}
    for team, placed in zip(teams, in_teams(table.seats, teams), strict=True):
        members.setdefault(team, []).append(told[placed] if placed else words("lobby-free"))
    return [words("lobby-team", team=team + 1, names=" + ".join(each)) for team, each in members.items()]
