"""A tournament's public message."""

import asyncio
import time

import discord

from cogs.core import admins
from cogs.core.messages.calls import Calls
from cogs.core.messages.posted_message import Obstacle, PostedMessage
from cogs.core.runtime import clock
from cogs.core.screens.components import Screen
from cogs.tournaments import screens
from cogs.tournaments.running import RunningTournament
from data.tournament import Tournament

_MANY_TABLES = 4
_SECONDS_BETWEEN_EDITS = 2
# A test of the connection is reused for this long, because a tournament's tables time out together.
_CHECK_HOLDS_SECONDS = 5
_NO_ACCESS = "no access"
_LONGEST_WITHOUT_ACCESS = 7 * 24 * 3600


class TournamentMessage(PostedMessage):
    def __init__(self, running: RunningTournament, calls: Calls) -> None:
        tournament = running.tournament
        super().__init__(running.services, running, calls, tournament.channel_id, tournament.message_id)
        # True once the tournament has ended and the message shows that, or can no longer be updated.
        self.is_final = False
        self._running = running
        self._posted_after = tournament.message_id or 0
        self._gives_up_at: float | None = None
        self._shown_at = 0.0
        self._checking = asyncio.Lock()
        self._checked = (-float("inf"), True)
        self.listen()

    def render(self) -> Screen:
        running = self._running
        pauses = [live.table.deadline or 0 for live in running.live_tables if live.table.phase == "paused"]
        return screens.public(
            running.scored, running.ui, running.house, running.words, pauses, running.series
        )

    def did_show(self, screen: Screen) -> None:
        self.shown, self._shown_at = screen, time.monotonic()

    def seconds_to_wait(self) -> float:
        """Lets an edit wait while many tables are ending, so that one edit covers several of them."""
        tournament = self._running.tournament
        at_play = len(tournament.tables_at_play)
        is_crowded = tournament.is_open and _MANY_TABLES < at_play < len(tournament.rounds[-1])
        if not is_crowded or self.wants_repost:
            return 0
        return self._shown_at + _SECONDS_BETWEEN_EDITS - time.monotonic()

    def note_visit(self, interaction: discord.Interaction) -> None:
        had_obstacle = self.obstacle
        super().note_visit(interaction)
        if had_obstacle and not self.obstacle:
            self._go_on()

    async def access_changed(self) -> None:
        await super().access_changed()
        if not self.obstacle:
            self._go_on()
        self.refresh()

    def _go_on(self) -> None:
        self._gives_up_at = None
        self._calls.try_refused_again()
        self._running.release(_NO_ACCESS)

    async def is_reachable(self) -> bool:
        async with self._checking:
            if time.monotonic() > self._checked[0] + _CHECK_HOLDS_SECONDS:
                is_reachable = await super().is_reachable() and not self._keeping_up.failures
                self._checked = (time.monotonic(), is_reachable)
            return self._checked[1]

    async def catch_up(self) -> float | None:
        tournament = self._running.tournament
        # The podium is a new message, at the bottom of the channel.
        self.wants_repost |= tournament.phase == "finished" and not tournament.has_podium
        # Discord's notices of new threads bury it.
        newest = max((thread.id for thread in tournament.threads if tournament.is_open), default=0)
        if newest > self._posted_after and all(pairing.is_called for pairing in tournament.tables_at_play):
            self.wants_repost, self._posted_after = True, newest
        later = None
        if is_litter := _is_litter(tournament):
            await self.delete()
            # A call that Discord refuses still waits for the permissions to return.
            self.message_id = None
            self.listen()
        else:
            later = await super().catch_up()
        if self.shown and not self.obstacle:
            await admins.clear(self.services, tournament.guild_id, "event-gone", "event-closed")
        if not tournament.is_open and (self.shown or self.obstacle or is_litter) and not self.is_final:
            self.is_final = True
            self._running.wake()
        return later or (self._gives_up_at if tournament.is_open else None)

    async def remember(self, message_id: int) -> None:
        async with self._running.change() as tournament:
            tournament.message_id = message_id
            tournament.has_podium = tournament.phase == "finished"

    async def give_up(self, why: Obstacle) -> None:
        tournament = self._running.tournament
        # Nobody may be watching a scheduled tournament, so the server's admins are told.
        if tournament.local_start and tournament.is_open:
            await admins.report(
                self.services, tournament.guild_id, "event-gone" if why == "vanished" else "event-closed"
            )
        self._gives_up_at = self._gives_up_at or clock.now() + _LONGEST_WITHOUT_ACCESS
        if why == "vanished" or clock.is_due(self._gives_up_at, clock.now()):
            self._running.release(_NO_ACCESS)
            await self._running.lose_server()
        else:
            # Hold back the next game, since without the message its players could not find their tables.
            self._running.hold(_NO_ACCESS)


def _is_litter(tournament: Tournament) -> bool:
    """A sign-up that was called off goes away, unless it has news that no call tells."""
    has_failed = tournament.series_id and tournament.no_start in ("missed", "too-few")
    has_news = has_failed or any(each.has_resigned and not each.is_neutral for each in tournament.entrants)
    return tournament.phase == "closed" and not (tournament.rounds or has_news)
