"""A tournament's Options: the one screen on which an organiser sets the event up."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from math import inf
from typing import Any, cast

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, Button, Menu, Screen, framed
from cogs.core.screens.controls import button_id, menu_of, switch
from cogs.core.screens.forms import Field, answers_in, modal_of
from cogs.tables.flow.options import checked_options
from cogs.tables.game_ui import Setting
from cogs.tables.lobby_options import MORE, chosen_from, menus, timer_settings
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.text.lines import lines
from cogs.tournaments import flow, schedule, screens, stakes
from cogs.tournaments.directory import TournamentFeature
from cogs.tournaments.live_tournament import LiveTournament
from data.series import Series
from data.tournament import Terms, Tournament
from games.engine import Options

# Maps a switch's name in a button id to the field of `Terms` that it sets.
_SWITCHES = {"check-in": "has_check_in", "rated": "rated"}
_LONGEST_NAME = 60
# In the ids of the menu that says how often the event happens, besides a number of evenings.
RUNS_ON, ONCE = 0, 1
MOST_EVENINGS = 20


class TournamentOptions(TournamentFeature):
    @asynccontextmanager
    async def _new_terms(self, reply: Reply, running: LiveTournament) -> AsyncIterator[Tournament]:
        async with running.change() as tournament:
            flow.require_signup(tournament, self._actor(reply))
            before = _terms(running, tournament)
            yield tournament
            if _terms(running, tournament) != before:
                if await stakes.springs_terms(self._store, tournament, reply.user_id):
                    await stakes.step_in(self._store, tournament, reply, "terms")
                schedule.note_new_terms(tournament, reply.user_id, clock.now())

    @route("tournament-options", int)
    @route("tournament-option", int, str, int)
    async def _show(self, reply: Reply, tournament_id: int, name: str | None = None, choice: int = 0) -> None:
        """Shows the options. If `name` is given, that setting is first changed to `choice`."""
        running = self._tournaments.tapped(reply, tournament_id)
        async with self._new_terms(reply, running) as tournament:
            if name is not None and choice != MORE:
                self._choose(
                    tournament.terms, name, chosen_from(_settings(running, reply.words), name, choice)
                )
        await reply.show(options_screen(running, reply.words, name if choice == MORE else None))

    @route("tournament-switch", int, str, int)
    async def _switch(self, reply: Reply, tournament_id: int, name: str, on: int) -> None:
        running = self._tournaments.tapped(reply, tournament_id)
        async with self._new_terms(reply, running) as tournament:
            if name not in _SWITCHES:
                raise Refusal("button-unknown").offering(
                    "button-options", button_id("tournament-options", tournament_id)
                )
            if name == "check-in" and on and not tournament.terms.has_check_in:
                is_too_near = (tournament.starts_at or inf) < schedule.earliest_start(tournament, clock.now())
                if tournament.has_reminded or is_too_near:
                    raise Refusal("check-in-too-late")
            setattr(tournament.terms, _SWITCHES[name], bool(on))
            schedule.plan_reminder(tournament, clock.now())
        await reply.show(options_screen(running, reply.words))

    @route("tournament-name", int)
    async def _ask_for_name(self, reply: Reply, tournament_id: int) -> None:
        tournament, words = self._tournaments.tapped(reply, tournament_id).tournament, reply.words
        flow.require_signup(tournament, self._actor(reply))
        name = Field("name", words("form-name"), words("form-name-example"), _LONGEST_NAME, tournament.name)
        await reply.ask(modal_of(button_id("tournament-named", tournament_id), words("form-name"), [name]))

    @route("tournament-named", int)
    async def _name(self, reply: Reply, tournament_id: int) -> None:
        running = self._tournaments.tapped(reply, tournament_id)
        typed = answers_in(reply.interaction).get("name", "").strip()
        async with running.change() as tournament:
            flow.require_signup(tournament, self._actor(reply))
            tournament.name = names.plain(typed, _LONGEST_NAME) if typed else ""
        await reply.show(options_screen(running, reply.words))

    def _choose(self, terms: Terms, name: str, chosen: Options) -> None:
        if chosen.keys() <= {"games", "length", "seats", "timer"}:
            for field, value in chosen.items():
                setattr(terms, field, value)
        elif name != "game":
            terms.chosen |= chosen
            checked_options(self._tables.games[terms.game].game, terms.chosen)
        elif chosen[name] != terms.game:
            terms.game, terms.length, terms.chosen = cast(str, chosen[name]), None, {}
            if terms.seats not in self._tables.games[terms.game].game.seats:
                terms.seats = None


def options_screen(running: LiveTournament, words: Words, unfolded: str | None = None) -> Screen:
    tournament, terms, ui = running.tournament, running.tournament.terms, running.ui
    current = {**running.options, "game": terms.game, "games": terms.games, "timer": terms.timer}
    current |= {"length": terms.length or ui.pace.usual_length, "seats": terms.seats or ui.usual_seats}
    switches = [
        switch(words, f"switch-{name}", getattr(terms, field), "tournament-switch", tournament.id, name)
        for name, field in _SWITCHES.items()
        if name == "rated" or tournament.starts_at
    ]
    is_near = (tournament.starts_at or inf) < clock.now() + stakes.NOTICE_SECONDS
    is_fixed = is_near and any(each.is_in for each in tournament.entrants)
    time = Button(words("button-time"), button_id("tournament-date", tournament.id), BLUE)
    skip = screens.button(tournament, words, "skip", 0) if running.series else None
    return framed(
        lines(words("options-title"), words("options-are-fixed") if is_fixed else None),
        *menus(_settings(running, words), current, "tournament-option", tournament.id, words, unfolded),
        *_how_often(tournament, running.series, words),
        screens.terms(running, words),
        switches,
        [time, screens.button(tournament, words, "name"), skip],
    )


def _settings(running: LiveTournament, words: Words) -> list[Setting]:
    def setting(name: str, values: Iterable[Any], label: Callable[[Any], str]) -> Setting:
        return Setting(name, [(label(each), {name: each}) for each in values])

    ui, pace = running.ui, running.ui.pace
    settings = [
        setting("game", running.tables.games, lambda each: words(f"{each}-name")),
        *ui.tournament_settings(words),
        setting("games", range(1, flow.MOST_GAMES + 1), lambda each: words("tournament-games", games=each)),
        setting(
            "length", pace.lengths, lambda each: words("tournament-length", length=pace.name_of(words, each))
        ),
        setting("seats", ui.game.seats, lambda each: words("tournament-tables-of", seats=each)),
        *timer_settings(words),
    ]
    return [each for each in settings if each.choices]


def _terms(running: LiveTournament, tournament: Tournament) -> Terms:
    """With what is left to the game filled in, so that choosing the usual value changes nothing."""
    terms, ui = tournament.terms, running.tables.games[tournament.terms.game]
    options, seats = flow.options_of(tournament, ui, {}), terms.seats or ui.usual_seats
    return replace(terms, options=options, seats=seats, length=None, chosen={})


def _how_often(tournament: Tournament, series: Series | None, words: Words) -> list[Menu]:
    def menu(action: str, number: int, labels: dict[int, str], chosen: int) -> Menu:
        return menu_of(number, words("options-as-set"), labels, chosen, action, tournament.id)

    this = series.number_of(tournament.id) if series else 1
    is_first = tournament.series_id in (None, tournament.id)
    often = {**({ONCE: words("series-once")} if is_first else {}), RUNS_ON: words("series-weekly")}
    for evenings in range(max(2, this), this + MOST_EVENINGS):
        often[evenings] = words("series-evenings", evenings=evenings)
    shown = [menu("series-length", 20, often, (series.evenings or RUNS_ON) if series else ONCE)]
    if series and series.evenings:
        fewer = range(series.evenings - 1, max(0, series.evenings - MOST_EVENINGS), -1)
        counting = {0: words("series-all-count"), **{each: words("series-best", best=each) for each in fewer}}
        shown.append(menu("series-best", 21, counting, series.best or 0))
    return shown
