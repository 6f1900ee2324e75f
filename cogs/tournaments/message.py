"""A tournament's public message."""

import asyncio
import time

import discord

from cogs.core import admins
from cogs.core.messages.posted_message import Obstacle, PostedMessage
from cogs.core.screens.components import Screen
from cogs.tournaments import screens
from cogs.tournaments.live_tournament import LiveTournament
from data.documents import PODIUM, Receipt

_MANY_TABLES = 4
_SECONDS_BETWEEN_EDITS = 2
# A test of the connection is reused for this long, because a tournament's tables time out together.
_CHECK_HOLDS_SECONDS = 5
_NO_ACCESS = "no access"


class TournamentMessage(PostedMessage):
    def __init__(self, running: LiveTournament) -> None:
        super().__init__(running, running.tournament.channel_id)
        self._running = running
        self._posted_after = self.message_id or 0
        self._shown_at = 0.0
        self._checking = asyncio.Lock()
        self._checked = (-float("inf"), True)

    @property
    def is_wanted(self) -> bool:
        """A sign-up that was called off goes away, unless it has news that no call tells."""
        tournament = self._running.tournament
        has_resigned = any(each.has_resigned and not each.is_neutral for each in tournament.entrants)
        has_news = tournament.series_id and (has_resigned or tournament.no_start in ("missed", "too-few"))
        return tournament.phase != "closed" or bool(tournament.games or has_news)

    def render(self) -> Screen:
        return screens.public(self._running)

    def did_show(self, screen: Screen) -> None:
        self.shown, self._shown_at = screen, time.monotonic()

    def seconds_to_wait(self) -> float:
        """Lets an edit wait while many tables are ending, so that one edit covers several of them."""
        tournament = self._running.tournament
        at_play = len(tournament.tables_at_play)
        is_crowded = tournament.is_open and _MANY_TABLES < at_play < len(tournament.games[-1])
        if not is_crowded or self.wants_repost:
            return 0
        return self._shown_at + _SECONDS_BETWEEN_EDITS - time.monotonic()

    async def access_changed(self) -> None:
        if self.obstacle:
            await self.give_up(self.obstacle)
        else:
            self._running.release(_NO_ACCESS)
        self._running.refresh()

    async def is_reachable(self) -> bool:
        async with self._checking:
            if time.monotonic() > self._checked[0] + _CHECK_HOLDS_SECONDS:
                is_reachable = await super().is_reachable() and not self._keeping_up.failures
                self._checked = (time.monotonic(), is_reachable)
            return self._checked[1]

    async def catch_up(self) -> float | None:
        tournament = self._running.tournament
        # The podium is a new message, at the bottom of the channel.
        self.wants_repost |= tournament.phase == "finished" and not self._running.receipt(PODIUM)
        # Discord's notices of new threads bury it.
        newest = max((thread.id for thread in tournament.threads if tournament.is_open), default=0)
        if newest > self._posted_after and all(pairing.is_called for pairing in tournament.tables_at_play):
            self.wants_repost, self._posted_after = True, newest
        later = await super().catch_up()
        if self.shown and not self.obstacle:
            await admins.clear(self.services, tournament.guild_id, "event-gone", "event-closed")
        return later

    def did_send(self, message: discord.Message, screen: Screen) -> None:
        super().did_send(message, screen)
        if self._running.tournament.phase == "finished":
            self._running.note(PODIUM, Receipt(PODIUM, 0, state="followed"))

    async def give_up(self, why: Obstacle) -> None:
        tournament = self._running.tournament
        # The next game is held back, since without the message its players could not find their tables.
        self._running.hold(_NO_ACCESS)
        # Nobody may be watching a scheduled tournament, so the server's admins are told.
        if tournament.local_start and tournament.is_open:
            trouble = "event-gone" if why == "vanished" else "event-closed"
            await admins.report(self.services, tournament.guild_id, trouble)
        await super().give_up(why)
