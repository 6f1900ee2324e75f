"""The lobby's Options: the host changes the game before it starts."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import cast

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import Button, Menu, MenuOption
from cogs.core.screens.controls import button_id
from cogs.tables import pace
from cogs.tables.command_options import USUAL_TIMERS
from cogs.tables.directory import person_behind
from cogs.tables.feature import Feature
from cogs.tables.flow import clocks, seating
from cogs.tables.flow.change import Change
from cogs.tables.flow.options import checked_options
from cogs.tables.game_ui import AnyGameUI, Setting
from cogs.tables.messages.lobby import terms
from cogs.tables.messages.shown_table import ShownTable
from cogs.text.catalogue import Words
from cogs.text.lines import lines
from data.models import Table
from games.engine import LEVELS, Level, Options

# Stands for a choice's number, and unfolds its menu.
MORE = 99
# The other settings come after All options.
_EVERYDAY = ("pace", "variant", "cards", "teams", "level")


class LobbyOptions(Feature):
    @route("options", int)
    @route("option", int, str, int)
    async def _show(self, reply: Reply, table_id: int, name: str | None = None, choice: int = 0) -> None:
        """Applies the choice, if the tap names one, and shows the options."""
        display, words = self._tables.tapped(reply, table_id), reply.words
        ui = display.screens.ui
        settings = _settings(ui, words, display.table)
        async with _as_host(display, reply) as change:
            if name is not None and choice != MORE:
                _choose(change, name, chosen_from(settings, name, choice))
            if name == "starts_with" and change.table.lobby.starts_with:
                seating.start_if_complete(change)
        table = change.table
        if table.in_game:
            try:
                await reply.show(words("options-started"))
            finally:
                display.note_arrival(reply)
            return
        starts_with = table.lobby.expected if table.is_rematch else table.lobby.starts_with
        current = dict(
            table.options, timer=table.timer, level=table.level, rated=table.rated, starts_with=starts_with
        )
        settings = [each for each in settings if each.name not in ui.idle_settings(table.options)]
        shown = menus(settings, current, "option", table.id, words, name if choice == MORE else None)
        more = []
        if name is None or name in _EVERYDAY:
            everyday = {at for at, each in enumerate(settings) if each.name in _EVERYDAY}
            shown = [menu for menu in shown if menu.number in everyday]
            more = [Button(words("button-more-options"), button_id("option", table.id, "all", MORE))]
        await reply.show(lines(words("options-title"), terms(table, ui, words)), *shown, more)

    @route("length", int, str)
    async def _set_length(self, reply: Reply, table_id: int, name: str) -> None:
        display = self._tables.tapped(reply, table_id)
        async with _as_host(display, reply) as change:
            if (length := display.screens.ui.pace.short_and_full.get(name)) is None:
                raise Refusal("button-unknown")
            change.table.options = checked_options(change.game, change.table.options, length)
        await display.answer_publicly(reply)

    @route("fit", int)
    async def _fit_a_week(self, reply: Reply, table_id: int) -> None:
        display = self._tables.tapped(reply, table_id)
        async with _as_host(display, reply) as change:
            if pace.can_be_fitted(change.table, display.screens.ui):
                change.table.options = pace.fitted(change.table, display.screens.ui)
        await display.answer_publicly(reply)


@asynccontextmanager
async def _as_host(display: ShownTable, reply: Reply) -> AsyncIterator[Change]:
    async with display.change() as change:
        seating.require_host(change, person_behind(reply))
        before = change.table.terms
        yield change
        if change.table.phase == "lobby" and change.table.terms != before:
            seating.note_new_terms(change.table)


def menus(
    settings: Sequence[Setting],
    current: Options,
    action: str,
    owner_id: int,
    words: Words,
    unfolded: str | None,
) -> list[Menu]:
    """A choice is the tap `action:owner_id:setting:number`."""
    shown = []
    for at, (name, choices, is_offered, usual) in enumerate(settings):
        options = [
            MenuOption(
                label,
                button_id(action, owner_id, name, number),
                selected=all(current.get(key) == value for key, value in chosen.items()),
            )
            for number, (label, chosen) in enumerate(choices)
        ]
        if usual and name != unfolded:
            options = [each for number, each in enumerate(options) if number in usual or each.selected]
            options.append(MenuOption(words("options-more"), button_id(action, owner_id, name, MORE)))
        shown += [Menu(words("options-as-set"), options, at)] * is_offered
    return shown


def chosen_from(settings: Sequence[Setting], name: str, number: int) -> Options:
    choices = next((setting.choices for setting in settings if setting.name == name), ())
    if number >= len(choices):
        raise Refusal("button-unknown")
    return choices[number][1]


def timer_settings(words: Words) -> list[Setting]:
    def label(timer: int) -> str:
        return words("lobby-timer", time=words.duration(timer))

    paces = [(words(f"pace-{name}", timer=label(each)), {"timer": each}) for name, each in pace.NAMED.items()]
    timers = [(label(each), {"timer": each}) for each in USUAL_TIMERS]
    return [Setting("pace", paces), Setting("timer", timers, is_offered=False)]


def _settings(ui: AnyGameUI, words: Words, table: Table) -> list[Setting]:
    levels = [(words("options-level", level=words(f"level-{each}")), {"level": each}) for each in LEVELS]
    rated = [(words("options-rated"), {"rated": True}), (words("options-friendly"), {"rated": False})]
    starts: list[tuple[str, Options]] = [(words("options-host-starts"), {"starts_with": None})]
    for people in range(2, ui.game.seats[-1] + 1):
        starts.append((words("options-starts-with", people=people), {"starts_with": people}))
    return [
        Setting("starts_with", starts),
        *timer_settings(words),
        *ui.settings(words),
        Setting("level", levels, any(seat.level for seat in table.seats)),
        *([Setting("rated", rated)] if table.guild_id else []),
    ]


def _choose(change: Change, name: str, chosen: Options) -> None:
    table = change.table
    if name == "level":
        table.level, table.lobby.rematch_terms = cast(Level, chosen[name]), None
        table.seats = tuple(replace(seat, level=table.level) if seat.level else seat for seat in table.seats)
    elif name == "starts_with":
        table.lobby.starts_with, table.lobby.rematch_terms = cast(int | None, chosen[name]), None
    elif chosen.keys() <= {"timer", "rated"}:
        for field, value in chosen.items():
            setattr(table, field, value)
    else:
        # A co-operative game has fixed the other options, which were not the host's choice.
        kept = {} if change.game.is_cooperative(table.options) and name == "variant" else table.options
        table.options = checked_options(change.game, kept, chosen)
        if len(table.seats) > (most := change.game.seats_for(table.options)[-1]):
            raise Refusal("options-too-many", seats=most)
    clocks.keep_lobby_open(table, change.now)
