"""A tournament's Options, with its name and date."""

from datetime import datetime
from typing import cast

from cogs.core.answers.buttons import button_id, route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, GREEN, GREY, Button, Screen, framed, lines, rows
from cogs.core.screens.forms import answers_in
from cogs.tables.directory import person_behind
from cogs.tables.flow.options import checked_options
from cogs.tables.game_ui import AnyGameUI, Setting
from cogs.tables.lobby_options import chosen_from, menus, timer_settings
from cogs.text.catalogue import Words
from cogs.tournaments import dates, flow, schedule, screens, starts
from cogs.tournaments.directory import TournamentFeature
from cogs.tournaments.running import RunningTournament
from data.tournament import Tournament
from games.engine import Options

# Maps a switch's name in a button id to the field of `Tournament` that it sets.
_SWITCHES = {"check-in": "has_check_in", "weekly": "repeats", "league": "is_league", "rated": "rated"}


class TournamentOptions(TournamentFeature):
    def screen(self, running: RunningTournament, words: Words) -> Screen:
        tournament, ui = running.tournament, running.ui
        current = {
            **flow.options_of(tournament, ui, running.house),
            "game": tournament.game,
            "games": tournament.games,
            "length": tournament.length or ui.pace.usual_length,
            "seats": tournament.seats or ui.usual_seats,
            "timer": tournament.timer,
        }
        offered = {
            "check-in": tournament.starts_at,
            "weekly": tournament.local_start,
            "league": True,
            "rated": True,
        }
        switches = [
            Button(
                words("switch", name=words(f"switch-{name}"), on=int(is_on := getattr(tournament, field))),
                button_id("tournament-switch", tournament.id, name, int(not is_on)),
                GREEN if is_on else GREY,
            )
            for name, field in _SWITCHES.items()
            if offered[name]
        ]
        return framed(
            lines(words("options-title"), screens.terms(tournament, ui, running.house, words)),
            *menus(self._settings(ui, words), current, "tournament-option", tournament.id, words),
            *rows(switches, 2),
            *rows([Button(words("button-date"), button_id("tournament-date", tournament.id), BLUE)]),
        )

    @route("tournament-options", int)
    @route("tournament-option", int, str, int)
    async def _show(self, reply: Reply, tournament_id: int, name: str | None = None, choice: int = 0) -> None:
        """Shows the options. If `name` is given, that setting is first changed to `choice`."""
        running = self._tournaments.tapped(reply, tournament_id).running
        async with running.change() as tournament:
            flow.require_signup(tournament, person_behind(reply))
            if name is not None:
                self._choose(
                    tournament, name, chosen_from(self._settings(running.ui, reply.words), name, choice)
                )
        await reply.show(self.screen(running, reply.words))

    @route("tournament-switch", int, str, int)
    async def _switch(self, reply: Reply, tournament_id: int, name: str, on: int) -> None:
        running = self._tournaments.tapped(reply, tournament_id).running
        async with running.change() as tournament:
            flow.require_signup(tournament, person_behind(reply))
            if name not in _SWITCHES or (name == "weekly" and not tournament.local_start):
                raise Refusal("button-unknown")
            if name == "check-in" and on and tournament.has_called and not tournament.has_check_in:
                raise Refusal("check-in-too-late")
            if name == "weekly" and on:
                _require_manager(reply)
                tournament.series_id = tournament.series_id or tournament.id
            setattr(tournament, _SWITCHES[name], bool(on))
            schedule.plan_call(tournament, clock.now())
        await reply.show(self.screen(running, reply.words))

    @route("tournament-date", int)
    async def _ask_for_date(self, reply: Reply, tournament_id: int) -> None:
        tournament = self._tournaments.tapped(reply, tournament_id).running.tournament
        flow.require_signup(tournament, person_behind(reply))
        await reply.ask(
            dates.form(reply.words, button_id("tournament-dated", tournament_id), tournament.name)
        )

    @route("tournament-dated", int)
    async def _read_date(self, reply: Reply, tournament_id: int) -> None:
        running, answers = (
            self._tournaments.tapped(reply, tournament_id).running,
            answers_in(reply.interaction),
        )
        flow.require_signup(running.tournament, person_behind(reply))
        again, services = button_id("tournament-date", tournament_id), self._services
        moment = (
            await dates.time_in(services, reply, answers, again) if answers.get("time", "").strip() else None
        )
        async with running.change() as tournament:
            flow.require_signup(tournament, person_behind(reply))
            tournament.name = dates.name_in(answers)
        if moment is None:
            await reply.show(self.screen(running, reply.words))
            return
        confirm = button_id("tournament-at", tournament_id, int(moment.timestamp()))
        await reply.show(dates.confirmation(self._services, reply, moment, confirm, again))

    @route("tournament-at", int, int)
    async def _set_date(self, reply: Reply, tournament_id: int, time: int) -> None:
        running = self._tournaments.tapped(reply, tournament_id).running
        async with running.change() as tournament:
            flow.require_signup(tournament, person_behind(reply))
            dates.check(time, button_id("tournament-date", tournament_id))
            if starts.is_sprung_on_people(tournament, time, reply.user_id, clock.now()):
                raise Refusal("time-too-soon").offering(
                    "button-try-again", button_id("tournament-date", tournament_id)
                )
            schedule.set_date(tournament, datetime.fromtimestamp(time, running.zone), clock.now())
            starts.note_seen(tournament, reply.user_id, clock.now())
        await reply.show(self.screen(running, reply.words))

    def _choose(self, tournament: Tournament, name: str, chosen: Options) -> None:
        game = self._tables.games[tournament.game].game
        if chosen.keys() <= {"games", "length", "seats", "timer"}:
            for field, value in chosen.items():
                setattr(tournament, field, value)
        elif name != "game":
            tournament.chosen |= chosen
            checked_options(game, tournament.chosen)
        elif chosen[name] != tournament.game:
            tournament.game, tournament.length, tournament.chosen = cast(str, chosen[name]), None, {}
            if tournament.seats not in self._tables.games[tournament.game].game.seats:
                tournament.seats = None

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


def _require_manager(reply: Reply) -> None:
    """The bot posts nothing week after week unless the server has turned that on."""
    if not (reply.interaction.permissions.manage_guild or person_behind(reply).is_moderator):
        raise Refusal("weekly-moderators-only")
