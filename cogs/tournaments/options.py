"""A tournament's Options: the one screen on which an organiser sets the event up."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import inf
from typing import cast

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import (
    BLUE,
    GREEN,
    GREY,
    Button,
    Menu,
    MenuOption,
    Screen,
    button_id,
    framed,
    lines,
    menu_id,
)
from cogs.core.screens.forms import Field, answers_in, modal_of
from cogs.tables.flow.options import checked_options
from cogs.tables.game_ui import AnyGameUI, Setting
from cogs.tables.lobby_options import MORE, chosen_from, menus, timer_settings
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.tournaments import flow, schedule, screens, stakes
from cogs.tournaments.directory import TournamentFeature
from cogs.tournaments.live_tournament import LiveTournament
from data.series import Series
from data.tournament import Tournament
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

    def screen(self, running: LiveTournament, words: Words, unfolded: str | None = None) -> Screen:
        tournament, ui = running.tournament, running.ui
        current = {
            **flow.options_of(tournament, ui, running.house),
            "game": tournament.terms.game,
            "games": tournament.terms.games,
            "length": tournament.terms.length or ui.pace.usual_length,
            "seats": tournament.terms.seats or ui.usual_seats,
            "timer": tournament.terms.timer,
        }
        switches = [
            Button(
                words(
                    "switch", name=words(f"switch-{name}"), on=int(is_on := getattr(tournament.terms, field))
                ),
                button_id("tournament-switch", tournament.id, name, int(not is_on)),
                GREEN if is_on else GREY,
            )
            for name, field in _SWITCHES.items()
            if name == "rated" or tournament.starts_at
        ]
        is_near = (tournament.starts_at or inf) < clock.now() + stakes.NOTICE_SECONDS
        is_fixed = is_near and any(each.is_in for each in tournament.entrants)
        planning = [
            Button(words("button-time"), button_id("tournament-date", tournament.id), BLUE),
            Button(words("button-name"), button_id("tournament-name", tournament.id)),
            *[Button(words("button-skip"), button_id("tournament-skip", tournament.id, 0))]
            * bool(running.series),
        ]
        return framed(
            lines(words("options-title"), words("options-are-fixed") if is_fixed else None),
            *menus(self._settings(ui, words), current, "tournament-option", tournament.id, words, unfolded),
            *_how_often(tournament, running.series, words),
            screens.terms(tournament, ui, running.house, words, running.series),
            switches,
            planning,
        )

    @route("tournament-options", int)
    @route("tournament-option", int, str, int)
    async def _show(self, reply: Reply, tournament_id: int, name: str | None = None, choice: int = 0) -> None:
        """Shows the options. If `name` is given, that setting is first changed to `choice`."""
        running = self._tournaments.tapped(reply, tournament_id)
        async with self._new_terms(reply, running) as tournament:
            if name is not None and choice != MORE:
                self._choose(
                    tournament, name, chosen_from(self._settings(running.ui, reply.words), name, choice)
                )
        await reply.show(self.screen(running, reply.words, name if choice == MORE else None))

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
        await reply.show(self.screen(running, reply.words))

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
        await reply.show(self.screen(running, reply.words))

    def _choose(self, tournament: Tournament, name: str, chosen: Options) -> None:
        game = self._tables.games[tournament.terms.game].game
        if chosen.keys() <= {"games", "length", "seats", "timer"}:
            for field, value in chosen.items():
                setattr(tournament.terms, field, value)
        elif name != "game":
            tournament.terms.chosen |= chosen
            checked_options(game, tournament.terms.chosen)
        elif chosen[name] != tournament.terms.game:
            tournament.terms.game, tournament.terms.length, tournament.terms.chosen = (
                cast(str, chosen[name]),
                None,
                {},
            )
            if tournament.terms.seats not in self._tables.games[tournament.terms.game].game.seats:
                tournament.terms.seats = None

    def _settings(self, ui: AnyGameUI, words: Words) -> list[Setting]:
        numbers = range(1, flow.MOST_GAMES + 1)
        lengths = [
            (words("tournament-length", length=ui.pace.name_of(words, each)), {"length": each})
            for each in ui.pace.lengths
        ]
        settings = [
            Setting("game", [(words(f"{name}-name"), {"game": name}) for name in self._tables.games]),
            *ui.tournament_settings(words),
            Setting("games", [(words("tournament-games", games=each), {"games": each}) for each in numbers]),
            Setting("length", lengths),
            Setting(
                "seats",
                [(words("tournament-tables-of", seats=each), {"seats": each}) for each in ui.game.seats],
            ),
            *timer_settings(words),
        ]
        return [setting for setting in settings if setting.choices]


def _terms(running: LiveTournament, tournament: Tournament) -> tuple[object, ...]:
    ui = running.tables.games[tournament.terms.game]
    options, seats = flow.options_of(tournament, ui, {}), tournament.terms.seats or ui.usual_seats
    return (
        ui,
        options,
        seats,
        tournament.terms.games,
        tournament.terms.timer,
        tournament.terms.rated,
        tournament.terms.has_check_in,
    )


def _how_often(tournament: Tournament, series: Series | None, words: Words) -> list[Menu]:
    def menu(action: str, number: int, labels: dict[int, str], chosen: int) -> Menu:
        options = [
            MenuOption(label, button_id(action, tournament.id, each), selected=each == chosen)
            for each, label in labels.items()
        ]
        return Menu(menu_id(number), words("options-as-set"), options)

    this = series.number_of(tournament.id) if series else 1
    is_first = tournament.series_id in (None, tournament.id)
    often = {**({ONCE: words("series-once")} if is_first else {}), RUNS_ON: words("series-weekly")}
    often |= {
        each: words("series-evenings", evenings=each) for each in range(max(2, this), this + MOST_EVENINGS)
    }
    shown = [menu("series-length", 20, often, (series.evenings or RUNS_ON) if series else ONCE)]
    if series and series.evenings:
        fewer = range(series.evenings - 1, max(0, series.evenings - MOST_EVENINGS), -1)
        counting = {0: words("series-all-count"), **{each: words("series-best", best=each) for each in fewer}}
        shown.append(menu("series-best", 21, counting, series.best or 0))
    return shown
