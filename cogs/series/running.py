"""A series in memory. It opens its evenings and posts its podium, as follows from what is stored."""

from copy import copy
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import discord

from cogs.core import admins
from cogs.core.errors import is_passing
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.runtime.live_document import LiveDocument, LostTime
from cogs.series import flow, screens
from cogs.text.catalogue import Words
from cogs.tournaments import schedule
from cogs.tournaments.directory import TournamentDirectory
from data.series import Series
from data.tournament import Tournament

# For a podium that the bot is not allowed to post.
_SECONDS_BETWEEN_TRIES = 3600


class RunningSeries(LiveDocument[Series]):
    """It has no clock of its own: its evenings keep the time."""

    def __init__(self, tournaments: TournamentDirectory, series: Series) -> None:
        self._services = services = tournaments.tables.services
        super().__init__(services.tasks, series.guild_id)
        self._tournaments = tournaments
        self._store = services.store
        self._keeping_up = KeepingUp(services.tasks, self, self._do_what_is_missing)
        self.series = tournaments.series[series.id] = series
        services.documents[self] = None

    def __str__(self) -> str:
        return f"series {self.series.id} (server {self.guild_id})"

    @property
    def zone(self) -> ZoneInfo:
        return self._store.settings.server(self.guild_id).calendar.zone

    @property
    def changed_at(self) -> float:
        return self.series.changed_at

    @property
    def next_duty(self) -> float | None:
        return None

    def draft(self, now: float, lost: LostTime) -> Series:
        return copy(self.series)

    async def commit(self, draft: Series, now: float) -> bool:
        if draft == self.series or self not in self._services.documents:
            return False
        draft.changed_at = now
        await self._store.series.save(draft)
        return True

    def adopt(self, draft: Series) -> None:
        self.series = self._tournaments.series[draft.id] = draft
        for steward in filter(None, map(self._tournaments.steward, draft.open_ids)):
            steward.message.refresh()
        self.recovered()

    def recovered(self) -> None:
        if not self._services.tasks.stopping:
            self._keeping_up.poke()

    def wake(self) -> None:
        super().wake()
        self.recovered()

    async def lose_server(self) -> None:
        async with self.change() as series:
            series.is_ending = True

    def leave_memory(self) -> None:
        if self in self._services.documents:
            del self._services.documents[self], self._tournaments.series[self.series.id]

    async def _do_what_is_missing(self) -> float | None:
        if self.is_held or self not in self._services.documents:
            return None
        latest = await self._evening(self.series.latest_id)
        if latest is None or latest.series_id != self.series.id:
            # Its only evening is to happen once after all.
            await self._store.series.drop(self.series.id)
            self.leave_memory()
            return None
        await self._open_planned(latest)
        await self._count_evenings()
        if self.series.wants_more:
            return await self._plan()
        if not self.series.open_ids:
            return await self._end(latest)
        return None

    async def _evening(self, evening_id: int) -> Tournament | None:
        if steward := self._tournaments.steward(evening_id):
            return await steward.running.settled()
        return await self._store.tournaments.find(evening_id, self.guild_id)

    async def _open_planned(self, latest: Tournament) -> None:
        is_planned = self.series.open_ids and self.series.open_ids[-1] != self.series.latest_id
        regulars = [each.user_id for each in self.series.regulars if is_planned]
        shut_out = await self._services.gate.shut_out(self.guild_id, latest.channel_id, regulars)
        # Under the lock, so that /forget-me and Every week come wholly before or after.
        async with self.change() as series:
            for user_id in [each for each, access in shut_out.items() if not access.is_member]:
                series.drop_regular(user_id)
            if series.open_ids and series.open_ids[-1] != series.latest_id:
                if await self._evening(series.open_ids[-1]) is None:
                    await self._tournaments.open_evening(
                        flow.next_evening(series, latest, self.zone, clock.now(), shut_out)
                    )
                series.latest_id, series.games = series.open_ids[-1], None
            elif series.slot is None and latest.rounds:
                began = datetime.fromtimestamp(latest.rounds[0][0].dealt_at or clock.now(), self.zone)
                series.slot = schedule.on_the_clock(began)

    async def _count_evenings(self) -> None:
        """What follows an evening comes after its last message."""
        for evening_id in self.series.open_ids:
            evening, steward = await self._evening(evening_id), self._tournaments.steward(evening_id)
            if evening and not evening.is_open and (steward is None or steward.message.is_final):
                scored = await self._store.tournaments.scored(evening)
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

    async def _end(self, latest: Tournament) -> float | None:
        async with self.change() as series:
            series.ended_at, series.regulars = series.ended_at or clock.now(), ()
        self._services.client.dispatch("series_ended", self.guild_id)
        words = Words(self._store.settings.server(self.guild_id).language or latest.locale)
        table = await self._store.series.table(series.id, self.guild_id)
        screen, outbox, podium_id = (
            screens.podium(series, latest, table, words),
            self._services.outbox,
            series.podium_id,
        )
        is_worth_a_post = table.lines or podium_id or not latest.ends_series
        if (
            is_worth_a_post
            and screen.checksum != series.shown
            and self._services.client.get_guild(self.guild_id)
        ):
            try:
                if podium_id is None:
                    podium_id = (await outbox.post(latest.channel_id, str(self), lambda: screen))[0].id
                else:
                    edit = outbox.message(latest.channel_id, podium_id).edit
                    await outbox.request(partial(outbox.pictures.edit, edit, screen, latest.channel_id))
            except discord.NotFound:
                pass
            except discord.HTTPException as error:
                if is_passing(error):
                    raise
                await admins.report(self._services, self.guild_id, "event-closed")
                if clock.now() < (series.ended_at or 0) + flow.WEEK.total_seconds():
                    return clock.now() + _SECONDS_BETWEEN_TRIES
            else:
                await admins.clear(self._services, self.guild_id, "event-closed")
        if (podium_id, screen.checksum) != (series.podium_id, series.shown):
            # This looks once more, in case a game has been voided meanwhile.
            async with self.change() as series:
                series.podium_id, series.shown = podium_id, screen.checksum
        else:
            await self._store.series.retire(series.id)
            self.leave_memory()
        return None
