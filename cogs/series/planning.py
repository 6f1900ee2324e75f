"""When an event happens: its time, how often, and which of its evenings count."""

from datetime import datetime
from functools import partial

from cogs.core.answers.buttons import button_id, route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, GREY, Button
from cogs.series.directory import SeriesDirectory
from cogs.series.flow import LEAST_NOTICE, WEEK, next_slot, slot_after_move
from cogs.tournaments import dates, flow, schedule, starts
from cogs.tournaments.directory import TournamentDirectory, TournamentFeature
from cogs.tournaments.options import MOST_EVENINGS, ONCE, RUNS_ON, TournamentOptions
from cogs.tournaments.running import RunningTournament
from data.calendars import Calendar
from data.series import Series
from data.tournament import Tournament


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

        labels = {False: "this-evening", True: "all-evenings"} if running.series else {False: "set-time"}
        buttons, objection = [], None
        for every_week, label in labels.items():
            try:
                await self._check(running, moment, reply, every_week)
            except Refusal as refusal:
                objection = objection or refusal
            else:
                tapped = button_id("tournament-set", tournament_id, dates.stamp_of(moment), int(every_week))
                buttons.append(Button(words(f"button-{label}"), tapped, GREY if every_week else BLUE))
        buttons.append(Button(words("button-to-options"), button_id("tournament-options", tournament_id)))
        id_of = partial(button_id, "tournament-when", tournament_id)
        await reply.show(dates.form(words, calendar, moment, id_of, objection, buttons))

    @route("tournament-set", int, int, int)
    async def _set_time(self, reply: Reply, tournament_id: int, stamp: int, every_week: int) -> None:
        running, moment = self._signup(reply, tournament_id), dates.picked(self._calendar(reply), stamp)
        await self._check(running, moment, reply, bool(every_week))
        is_new_slot = False
        # The series first: if the bot dies in between, the organiser sees that the evening has not moved.
        if of_series := self._series.running(running.tournament.series_id):
            async with of_series.change() as series:
                if series.latest_id == tournament_id and series.slot and not every_week:
                    series.slot = slot_after_move(series.slot, moment)
                elif series.latest_id == tournament_id:
                    is_new_slot = series.slot != schedule.on_the_clock(moment)
                    series.slot = schedule.on_the_clock(moment)
        async with running.change() as tournament:
            flow.require_signup(tournament, self._actor(reply))
            schedule.set_date(tournament, moment, clock.now(), reply.user_id)
            if is_new_slot:
                schedule.note_revision(tournament, reply.user_id, clock.now(), is_for_good=True)
            starts.note_seen(tournament, reply.user_id, clock.now())
        await reply.show(self._options.screen(running, reply.words))

    @route("series-length", int, int)
    @route("series-once", int, int, int)
    async def _set_length(self, reply: Reply, tournament_id: int, evenings: int, is_sure: int = 0) -> None:
        running = self._signup(reply, tournament_id)
        if (before := running.series) and before.evenings and before.was_endless_for != before.held:
            await self._tournaments.require_no_place(running.tournament, reply.user_id)
        this = running.series.number_of(tournament_id) if running.series else 1
        is_first = running.tournament.series_id in (None, tournament_id)
        if not (
            evenings == RUNS_ON or (is_first if evenings == ONCE else this <= evenings < this + MOST_EVENINGS)
        ):
            raise Refusal("button-unknown")
        if evenings == RUNS_ON and not self._actor(reply).is_moderator:
            # The bot posts nothing week after week, without an end, unless the server has turned that on.
            raise Refusal("weekly-moderators-only")
        if evenings == ONCE and before and before.regulars and not is_sure:
            raise Refusal("series-once-confirm").offering(
                "series-once", button_id("series-once", tournament_id, ONCE, 1)
            )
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
                series.was_endless_for = series.was_endless_for if series.evenings else series.held
                series.evenings = evenings or None
                series.best = series.best if (series.best or 0) < evenings else None
            of_series.recovered()
        await reply.show(self._options.screen(running, reply.words))

    @route("series-best", int, int)
    async def _set_best(self, reply: Reply, tournament_id: int, best: int) -> None:
        running = self._signup(reply, tournament_id)
        await self._tournaments.require_no_place(running.tournament, reply.user_id)
        if (of_series := self._series.running(running.tournament.series_id)) is None:
            raise Refusal("button-unknown")
        async with of_series.change() as series:
            if best >= (series.evenings or 0):
                raise Refusal("button-unknown")
            series.best = best or None
        await reply.show(self._options.screen(running, reply.words))

    async def _check(
        self, running: RunningTournament, moment: datetime, reply: Reply, every_week: bool
    ) -> None:
        tournament, series, now, time = running.tournament, running.series, clock.now(), moment.timestamp()
        if time != tournament.starts_at:
            has_check_in = tournament.has_check_in or tournament.local_start is None
            dates.check(moment, schedule.earliest_start(tournament, now) if has_check_in else now)
            if starts.is_sprung_on_people(tournament, time, reply.user_id, now):
                raise Refusal("time-too-soon")
        if not (series and series.slot):
            return
        if (await self._tournaments.person_at(tournament, reply)).has_an_interest:
            raise Refusal("series-skip-too-late")
        if every_week and series.evenings:
            await self._tournaments.require_no_place(tournament, reply.user_id)
        following = next_slot(series.slot, running.zone)
        if not every_week and time > following.timestamp() - LEAST_NOTICE / 2:
            raise Refusal("time-next-evening")
        if time < (tournament.starts_at or 0):
            await self._check_earlier(tournament, series, moment, following - WEEK, reply.user_id)

    async def _check_earlier(
        self, evening: Tournament, series: Series, moment: datetime, usual: datetime, user_id: int
    ) -> None:
        """Nobody hurries through the evenings while their rivals expect one a week."""
        time = moment.timestamp()
        if time < clock.now() + LEAST_NOTICE and await self._tournaments.leaves_rivals_out(evening, user_id):
            raise Refusal("series-rivals-missing")
        held = (await self._store.series.table(series.id, series.guild_id)).evenings
        a_week_on = (
            max((each.ended_at or 0 for each in held), default=0) + WEEK.total_seconds() - LEAST_NOTICE
        )
        if moment < usual - WEEK / 2 and time < a_week_on:
            raise Refusal("time-last-evening")

    def _signup(self, reply: Reply, tournament_id: int) -> RunningTournament:
        running = self._tournaments.tapped(reply, tournament_id).running
        flow.require_signup(running.tournament, self._actor(reply))
        return running

    def _calendar(self, reply: Reply) -> Calendar:
        return self._store.settings.server(reply.guild_id).calendar
