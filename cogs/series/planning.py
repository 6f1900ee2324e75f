"""When an event happens: its time, how often, and which of its evenings count."""

from datetime import datetime
from functools import partial

from cogs.core.answers.buttons import button_id, route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, GREY, Button
from cogs.series.directory import SeriesDirectory
from cogs.series.flow import LEAST_NOTICE, next_slot
from cogs.tournaments import dates, flow, schedule, starts
from cogs.tournaments.directory import TournamentDirectory, TournamentFeature
from cogs.tournaments.options import MOST_EVENINGS, ONCE, RUNS_ON, TournamentOptions
from cogs.tournaments.running import RunningTournament
from data.calendars import Calendar


class Planning(TournamentFeature):
    def __init__(
        self, tournaments: TournamentDirectory, series: SeriesDirectory, options: TournamentOptions
    ) -> None:
        super().__init__(tournaments)
        self._series = series
        self._options = options

    @route("tournament-date", int)
    @route("tournament-when", int, int)
    async def _pick(self, reply: Reply, tournament_id: int, stamp: int = 0) -> None:
        running, words = self._signup(reply, tournament_id), reply.words
        calendar, local_start = self._calendar(reply), running.tournament.local_start
        stamp = stamp or (dates.stamp_of(datetime.fromisoformat(local_start)) if local_start else 0)
        moment = dates.picked(calendar, stamp)

        def confirm(label: str, every_week: bool) -> Button:
            tapped = button_id("tournament-set", tournament_id, dates.stamp_of(moment), int(every_week))
            return Button(words(f"button-{label}"), tapped, GREY if every_week else BLUE)

        confirms = (
            [confirm("this-evening", False), confirm("all-evenings", True)]
            if running.series
            else [confirm("set-time", False)]
        )
        objection = None
        try:
            _check(running, moment, reply.user_id, every_week=True)
        except Refusal as refusal:
            objection = refusal
        id_of = partial(button_id, "tournament-when", tournament_id)
        await reply.show(dates.form(words, calendar, moment, id_of, objection, confirms))

    @route("tournament-set", int, int, int)
    async def _set_time(self, reply: Reply, tournament_id: int, stamp: int, every_week: int) -> None:
        running, moment = self._signup(reply, tournament_id), dates.picked(self._calendar(reply), stamp)
        async with running.change() as tournament:
            flow.require_signup(tournament, self._actor(reply))
            _check(running, moment, reply.user_id, bool(every_week))
            schedule.set_date(tournament, moment, clock.now(), reply.user_id)
            starts.note_seen(tournament, reply.user_id, clock.now())
        if of_series := self._series.running(tournament.series_id):
            async with of_series.change() as series:
                if series.latest_id == tournament_id and (every_week or series.slot is None):
                    series.slot = tournament.local_start
        await reply.show(self._options.screen(running, reply.words))

    @route("series-length", int, int)
    async def _set_length(self, reply: Reply, tournament_id: int, evenings: int) -> None:
        running = await self._free_to_plan(reply, tournament_id, evenings)
        this = running.series.number_of(tournament_id) if running.series else 1
        is_first = running.tournament.series_id in (None, tournament_id)
        if not (
            evenings == RUNS_ON or (is_first if evenings == ONCE else this <= evenings < this + MOST_EVENINGS)
        ):
            raise Refusal("button-unknown")
        if evenings == RUNS_ON and not self._actor(reply).is_moderator:
            # The bot posts nothing week after week, without an end, unless the server has turned that on.
            raise Refusal("weekly-moderators-only")
        of_series = self._series.running(running.tournament.series_id)
        async with running.change() as tournament:
            flow.require_signup(tournament, self._actor(reply))
            if evenings == ONCE:
                tournament.series_id = None
            elif not (of_series or (tournament.local_start and tournament.starts_at)):
                raise Refusal("series-needs-time").offering(
                    "button-time", button_id("tournament-date", tournament_id)
                )
            elif of_series is None:
                of_series = await self._series.begin(tournament)
        if of_series:
            async with of_series.change() as series:
                series.evenings = evenings or None
                series.best = series.best if (series.best or 0) < evenings else None
            of_series.recovered()
        await reply.show(self._options.screen(running, reply.words))

    @route("series-best", int, int)
    async def _set_best(self, reply: Reply, tournament_id: int, best: int) -> None:
        running = await self._free_to_plan(reply, tournament_id, None)
        if (of_series := self._series.running(running.tournament.series_id)) is None:
            raise Refusal("button-unknown")
        async with of_series.change() as series:
            if best >= (series.evenings or 0):
                raise Refusal("button-unknown")
            series.best = best or None
        await reply.show(self._options.screen(running, reply.words))

    async def _free_to_plan(
        self, reply: Reply, tournament_id: int, evenings: int | None
    ) -> RunningTournament:
        """Whoever has a place in a series must not bend its rules. They may give an endless one an end."""
        running = self._signup(reply, tournament_id)
        series = running.series
        gives_an_end = series and series.evenings is None and evenings is not None
        if (
            series
            and not gives_an_end
            and reply.user_id in await self._store.tournaments.placed_in_series(running.tournament)
        ):
            raise Refusal("series-has-your-place")
        return running

    def _signup(self, reply: Reply, tournament_id: int) -> RunningTournament:
        running = self._tournaments.tapped(reply, tournament_id).running
        flow.require_signup(running.tournament, self._actor(reply))
        return running

    def _calendar(self, reply: Reply) -> Calendar:
        return self._store.settings.server(reply.guild_id).calendar


def _check(running: RunningTournament, moment: datetime, user_id: int, every_week: bool) -> None:
    tournament, series, now, time = running.tournament, running.series, clock.now(), moment.timestamp()
    if time == tournament.starts_at:
        return
    has_check_in = tournament.has_check_in or tournament.local_start is None
    dates.check(moment, schedule.earliest_start(tournament, now) if has_check_in else now)
    if starts.is_sprung_on_people(tournament, time, user_id, now):
        raise Refusal("time-too-soon")
    if (
        series
        and series.slot
        and not every_week
        and time > next_slot(series.slot, running.zone).timestamp() - LEAST_NOTICE / 2
    ):
        raise Refusal("time-next-evening")
