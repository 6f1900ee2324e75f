"""All series in memory, their regulars, and their table."""

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.live_document import load
from cogs.core.runtime import clock
from cogs.series import flow, screens
from cogs.series.live_series import LiveSeries
from cogs.tables.directory import person_behind
from cogs.tournaments import flow as evening_flow
from cogs.tournaments import spreadsheets
from cogs.tournaments.directory import TournamentFeature
from cogs.tournaments.results import hide_name
from cogs.tournaments.screens import stop_coming_button
from data.series import Regular, Series
from data.stores.history import PastGame
from data.stores.series import SeriesTable
from data.tournament import Tournament


class SeriesDirectory(TournamentFeature):
    async def cog_load(self) -> None:
        async def make(series: Series) -> LiveSeries:
            return LiveSeries(self._tournaments, series)

        await load(self._services, self._store.series, LiveSeries, make)

    async def voided(self, past: PastGame) -> None:
        await self.cog_load()

    def tournament_changed(self, tournament: Tournament) -> None:
        if live := self.find(tournament.series_id):
            live.wake()

    def find(self, series_id: int | None) -> LiveSeries | None:
        return self._services.registry.find(LiveSeries, series_id)

    async def begin(self, evening: Tournament) -> LiveSeries:
        """Makes it the first evening of a series, which is dropped again unless the evening is stored so."""
        evening.series_id = evening.id
        if running := self.find(evening.id):
            return running
        await self._store.series.save(series := flow.first_of(evening))
        return LiveSeries(self._tournaments, series)

    @route("regular", int, int)
    async def _regular(self, reply: Reply, series_id: int, on: int) -> None:
        running, person, words = self.find(series_id), person_behind(reply), reply.words
        if running is None or running.guild_id != reply.guild_id or running.series.ended_at:
            raise Refusal("tournament-over")
        async with running.change() as series:
            steward = (self._tournaments.to_join if on else self._tournaments.tapped)(reply, series.latest_id)
            series.drop_regular(person.id)
            if on and len(series.regulars) >= evening_flow.MOST_ENTRANTS:
                raise Refusal("tournament-full", limit=evening_flow.MOST_ENTRANTS)
            series.regulars += (Regular(person.id, person.seat().name, person.locale),) * bool(on)
            async with steward.change() as evening:
                number = evening.number_of(person.id)
                entrant = None if number is None else evening.entrants[number]
                if on and entrant and entrant.is_kicked:
                    raise Refusal("tournament-was-kicked")
                has_joined = entrant and entrant.is_in and not entrant.is_presumed
                if on and evening.phase == "signup" and not has_joined:
                    evening_flow.join(evening, person, clock.now())
                elif entrant and entrant.is_presumed and evening.phase == "signup":
                    evening_flow.leave(evening, person.id)
        if on:
            text = words("series-regular", silences=flow.MOST_SILENCES)
            await reply.private(text, stop_coming_button(evening, words))
        else:
            await reply.show(words("series-not-regular"))

    @route("series", int, int)
    async def _standings(self, reply: Reply, series_id: int, page: int) -> None:
        table = await self._table(reply, series_id)
        await reply.show(screens.page_of(series_id, table, reply.words, page, reply.user_id))

    @route("series-csv", int)
    async def _download(self, reply: Reply, series_id: int) -> None:
        table = spreadsheets.of_series((await self._table(reply, series_id)).lines, reply.words)
        await reply.send_file(reply.words("series-csv"), "series.csv", table)

    async def forget(self, user_id: int) -> None:
        for running in self._services.registry.all(LiveSeries):
            async with running.change() as series:
                series.drop_regular(user_id)
        # An evening may have signed them up since the tournaments forgot them.
        await self._tournaments.forget(user_id)

    async def _table(self, reply: Reply, series_id: int) -> SeriesTable:
        table = await self._store.series.table(series_id, reply.guild_id)
        if not (table.lines and table.latest):
            raise Refusal("series-empty")
        hide_name(reply, table.latest)
        return table
