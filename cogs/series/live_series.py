"""A series in memory. It opens its evenings and posts its podium, as follows from what is stored."""

from datetime import datetime
from zoneinfo import ZoneInfo

from cogs.core import admins
from cogs.core.live_document import LiveDocument
from cogs.core.messages.delivery import Delivery
from cogs.core.messages.posted_message import Obstacle, PostedMessage
from cogs.core.runtime import clock
from cogs.core.screens.components import Screen, framed
from cogs.series import flow, screens
from cogs.tournaments import schedule
from cogs.tournaments.directory import TournamentDirectory
from data.series import Series
from data.tournament import Tournament


class LiveSeries(LiveDocument[Series]):
    """It has no clock of its own: its evenings keep the time."""

    def __init__(self, tournaments: TournamentDirectory, series: Series) -> None:
        services = tournaments.tables.services
        super().__init__(services, services.store.series, series)
        self._tournaments = tournaments
        self._podium: _Podium | None = None
        Delivery(self, list)

    @property
    def zone(self) -> ZoneInfo:
        return self.services.store.settings.server(self.guild_id).calendar.zone

    @property
    def series(self) -> Series:
        return self.document

    def changed(self, before: Series, draft: Series) -> None:
        for evening in filter(None, map(self._tournaments.find, draft.open_ids)):
            evening.message.refresh()
        self.refresh()

    async def close(self) -> None:
        async with self.change() as series:
            series.is_ending = True

    async def catch_up(self) -> float | None:
        latest = await self._evening(self.series.latest_id)
        if latest is None or latest.series_id != self.series.id:
            # Its only evening is to happen once after all.
            await self.services.store.series.drop(self.series.id)
            self.leave_memory()
            return None
        await self._open_planned(latest)
        await self._count_evenings()
        if self.series.wants_more:
            return await self._plan()
        if not self.series.open_ids:
            await self._end(latest)
        return None

    async def _evening(self, evening_id: int) -> Tournament | None:
        if steward := self._tournaments.find(evening_id):
            return await steward.settled()
        return await self.services.store.tournaments.find(evening_id, self.guild_id)

    async def _open_planned(self, latest: Tournament) -> None:
        is_planned = self.series.open_ids and self.series.open_ids[-1] != self.series.latest_id
        regulars = [each.user_id for each in self.series.regulars if is_planned]
        shut_out = await self.services.gate.shut_out(self.guild_id, latest.channel_id, regulars)
        # Under the lock, so that /forget-me and Every week come wholly before or after.
        async with self.change() as series:
            for user_id in [each for each, access in shut_out.items() if not access.is_member]:
                series.drop_regular(user_id)
            if series.open_ids and series.open_ids[-1] != series.latest_id:
                if await self._evening(series.open_ids[-1]) is None:
                    evening = flow.next_evening(series, latest, self.zone, clock.now(), shut_out)
                    await self._tournaments.open_evening(evening)
                series.latest_id, series.games = series.open_ids[-1], None
            elif series.slot is None and latest.games:
                began = datetime.fromtimestamp(latest.games[0][0].dealt_at or clock.now(), self.zone)
                series.slot = schedule.on_the_clock(began)

    async def _count_evenings(self) -> None:
        """What follows an evening comes after its last message."""
        for evening_id in self.series.open_ids:
            evening, steward = await self._evening(evening_id), self._tournaments.find(evening_id)
            if evening and not evening.is_open and (steward is None or not steward.message.owes):
                scored = await self.services.store.tournaments.scored(evening)
                async with self.change() as series:
                    flow.count_evening(series, scored)

    async def _plan(self) -> float | None:
        latest = await self._evening(self.series.latest_id)
        if latest is None or self.series.slot is None:
            return None
        if latest.id in self.series.open_ids:
            if latest.phase != "running":
                return None
            due = flow.next_slot(self.series.slot, self.zone).timestamp() - flow.LEAST_NOTICE
            if not clock.is_due(due, clock.now()):
                return due
        async with self.change() as series:
            flow.plan_evening(series, self.zone, clock.now())
        return None

    async def _end(self, latest: Tournament) -> None:
        async with self.change() as series:
            series.ended_at, series.regulars = series.ended_at or clock.now(), ()
        table = await self.services.store.series.table(series.id, self.guild_id)
        screen = screens.podium(series, latest, table, self.words_in(latest.locale))
        is_worth_a_post = table.lines or series.message_id or not latest.ends_series
        if self._podium is None and is_worth_a_post and self.services.client.get_guild(self.guild_id):
            self._podium = _Podium(self, latest.channel_id)
        if self._podium and self._podium.screen != screen:
            self._podium.screen = screen
            self._podium.refresh()
        for feature in self._tournaments.tables.features:
            feature.series_ended(self.guild_id)


class _Podium(PostedMessage):
    screen = framed()

    def render(self) -> Screen:
        return self.screen

    async def give_up(self, why: Obstacle) -> None:
        if why == "access":
            await admins.report(self.services, self._owner.guild_id, "event-closed")
