"""When an event happens: its time, how often, and which of its evenings count."""

from datetime import datetime
from functools import partial
from math import inf

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, GREY, Button
from cogs.core.screens.controls import button_id
from cogs.series.directory import SeriesDirectory
from cogs.series.flow import LEAST_NOTICE, next_slot
from cogs.tournaments import dates, flow, schedule, stakes
from cogs.tournaments.directory import TournamentDirectory, TournamentFeature
from cogs.tournaments.live_tournament import LiveTournament
from cogs.tournaments.options import MOST_EVENINGS, ONCE, RUNS_ON, options_screen
from data.calendars import Calendar
from data.marks import mark_of
from data.series import Series
from data.tournament import Tournament


class Planning(TournamentFeature):
    def __init__(self, tournaments: TournamentDirectory, series: SeriesDirectory) -> None:
        super().__init__(tournaments)
        self._series = series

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
                _check(running, moment, every_week)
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
        _check(running, moment, bool(every_week))
        time = moment.timestamp()
        if is_sprung := await stakes.springs_time(self._store, running.tournament, time, reply.user_id):
            await stakes.confirmed_price(self._store, running.tournament, reply, "time")
        is_new_slot = False
        # The series first: if the bot dies in between, the organiser sees that the evening has not moved.
        if of_series := self._series.find(running.tournament.series_id):
            async with of_series.change() as series:
                if series.latest_id == tournament_id and (every_week or not series.slot):
                    is_new_slot = series.slot != schedule.on_the_clock(moment)
                    series.slot = schedule.on_the_clock(moment)
                    series.moved_by = mark_of(reply.user_id, series.id) if is_new_slot else series.moved_by
        async with running.change() as tournament:
            flow.require_signup(tournament, self._actor(reply))
            if is_sprung:
                await stakes.step_in(self._store, tournament, reply, "time")
            schedule.set_date(tournament, moment, clock.now(), reply.user_id)
            if is_new_slot:
                schedule.note_revision(tournament, reply.user_id, clock.now(), "weekly-time")
            schedule.note_seen(tournament, reply.user_id, clock.now())
        await reply.show(options_screen(running, reply.words))

    @route("series-length", int, int)
    @route("series-once", int, int, int)
    async def _set_length(self, reply: Reply, tournament_id: int, evenings: int, is_sure: int = 0) -> None:
        running = self._signup(reply, tournament_id)
        before = running.series
        this = running.series.number_of(tournament_id) if running.series else 1
        is_first = running.tournament.series_id in (None, tournament_id)
        is_offered = is_first if evenings == ONCE else this <= evenings < this + MOST_EVENINGS
        if evenings != RUNS_ON and not is_offered:
            raise Refusal("button-unknown")
        if evenings == RUNS_ON and not self._actor(reply).is_moderator:
            # The bot posts nothing week after week, without an end, unless the server has turned that on.
            raise Refusal("weekly-moderators-only")
        if evenings == ONCE and before and before.regulars and not is_sure:
            raise Refusal("series-once-confirm").offering(
                "series-once", button_id("series-once", tournament_id, ONCE, 1)
            )
        of_series = self._series.find(running.tournament.series_id)
        async with running.change() as tournament:
            flow.require_signup(tournament, self._actor(reply))
            if before and before.evenings != (evenings or None):
                await self._change_counting(reply, tournament, before)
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
                if not series.evenings:
                    series.held_before_its_end_was_set = series.held
                series.evenings = evenings or None
                series.best = series.best if (series.best or 0) < evenings else None
            of_series.refresh()
        await reply.show(options_screen(running, reply.words))

    @route("series-best", int, int)
    async def _set_best(self, reply: Reply, tournament_id: int, best: int) -> None:
        running = self._signup(reply, tournament_id)
        of_series = self._series.find(running.tournament.series_id)
        if of_series is None or best >= (of_series.series.evenings or 0):
            raise Refusal("button-unknown")
        async with running.change() as tournament:
            if of_series.series.best != (best or None):
                await self._change_counting(reply, tournament, of_series.series)
        async with of_series.change() as series:
            series.best = best or None
        await reply.show(options_screen(running, reply.words))

    async def _change_counting(self, reply: Reply, evening: Tournament, series: Series) -> None:
        if series.held or len(series.open_ids) > 1:
            await stakes.step_in(self._store, evening, reply, "counting")
            schedule.note_revision(evening, reply.user_id, clock.now(), "terms")

    def _signup(self, reply: Reply, tournament_id: int) -> LiveTournament:
        running = self._tournaments.tapped(reply, tournament_id)
        flow.require_signup(running.tournament, self._actor(reply))
        return running

    def _calendar(self, reply: Reply) -> Calendar:
        return self._store.settings.server(reply.guild_id).calendar


def _check(running: LiveTournament, moment: datetime, every_week: bool) -> None:
    tournament, series, now, time = running.tournament, running.series, clock.now(), moment.timestamp()
    if time != tournament.starts_at:
        has_check_in = tournament.terms.has_check_in or tournament.local_start is None
        needs_room = has_check_in and not (
            tournament.has_reminded and schedule.is_short_delay(tournament, time)
        )
        dates.check(moment, schedule.earliest_start(tournament, now) if needs_room else now)
    following = next_slot(series.slot, running.zone).timestamp() if series and series.slot else inf
    if not every_week and time > following - LEAST_NOTICE / 2:
        raise Refusal("time-next-evening")
