"""Making and archiving threads, without ever waiting out Discord's long limits on them."""

import asyncio
import logging
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

import discord

from cogs.core.errands import Errand, Window
from cogs.core.errors import REQUEST_FAILED, cause_of, is_passing
from cogs.core.limits import Pacer
from cogs.core.tasks import Tasks

log = logging.getLogger(__name__)

_TOO_MANY_THREADS = 160006
_REFUSAL_SECONDS = 60
_ARCHIVE_SECONDS = 5
# A request that starts with less time than this is likely to make a thread that nobody waits for.
_REQUEST_SECONDS = 0.5
_NEEDED = discord.Permissions(view_channel=True, create_public_threads=True, send_messages_in_threads=True)


@dataclass(slots=True)
class _Queue:
    """A channel's threads are made one at a time, so that each request knows what the last one met."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    window: Window = field(default_factory=Window)
    callers: int = 0

    @property
    def is_idle(self) -> bool:
        return not self.callers and max(self.window.resets_at, self.window.closed_until) < time.monotonic()


class Threads:
    def __init__(self, client: discord.Client, pacer: Pacer, tasks: Tasks) -> None:
        self._client = client
        self._pacer = pacer
        self._tasks = tasks
        self._queues: defaultdict[int, _Queue] = defaultdict(_Queue)
        # By server, because the cap on open threads is the server's.
        self._full_until: dict[int, float] = {}

    async def make(
        self, channel_id: int, name: str, seconds: float, keep_minutes: Literal[60, 1440, 10080] = 1440
    ) -> int | None:
        """The id of a new public thread, or None if none can be had within `seconds`.

        A thread that Discord makes too late is archived.
        """
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel) or channel.is_news() or seconds <= 0:
            return None
        self._forget_the_past()
        queue, deadline = self._queues[channel_id], time.monotonic() + seconds
        last_start = deadline - min(_REQUEST_SECONDS, seconds / 2)
        if not self._may_ask(channel, queue.window, last_start):
            return None
        queue.callers += 1
        try:
            async with asyncio.timeout(seconds), queue.lock:
                if queue.window.wait and self._may_ask(channel, queue.window, last_start):
                    await asyncio.sleep(queue.window.wait)
                async with self._pacer.turn():
                    if not self._may_ask(channel, queue.window, last_start):
                        return None
                    return await self._ask(channel, name, keep_minutes, deadline, queue.window)
        except REQUEST_FAILED as error:
            log.warning("channel %d: no thread: %s", channel_id, cause_of(error))
            return None
        finally:
            queue.callers -= 1

    async def archive(self, thread_id: int) -> bool:
        """True if the thread is archived, or never can be. False if that should be tried again later."""

        async def request() -> int:
            # An archived thread is not in the cache.
            thread = self._client.get_channel(thread_id) or await self._client.fetch_channel(thread_id)
            if isinstance(thread, discord.Thread) and not thread.archived:
                await thread.edit(archived=True)
            return thread_id

        try:
            async with asyncio.timeout(_ARCHIVE_SECONDS), self._pacer.turn():
                await Errand(request, _ARCHIVE_SECONDS, Window()).result()
        except REQUEST_FAILED as error:
            log.info("thread %d: not archived: %s", thread_id, cause_of(error))
            return isinstance(error, discord.HTTPException) and not is_passing(error)
        return True

    def _may_ask(self, channel: discord.TextChannel, window: Window, last_start: float) -> bool:
        guild, now = channel.guild, time.monotonic()
        if window.is_closed or now + window.wait > last_start or now < self._full_until.get(guild.id, 0):
            return False
        return guild.me is not None and channel.permissions_for(guild.me) >= _NEEDED

    async def _ask(
        self,
        channel: discord.TextChannel,
        name: str,
        keep_minutes: Literal[60, 1440, 10080],
        deadline: float,
        window: Window,
    ) -> int:
        async def request() -> int:
            kind = discord.ChannelType.public_thread
            return (await channel.create_thread(name=name, type=kind, auto_archive_duration=keep_minutes)).id

        errand = Errand(request, deadline - time.monotonic(), window)
        errand.outcome.add_done_callback(lambda done: self._note_refusal(channel, window, done.result()))
        try:
            return await errand.result()
        except asyncio.CancelledError:
            errand.outcome.add_done_callback(lambda done: self._put_away(done.result()))
            raise

    def _note_refusal(self, channel: discord.TextChannel, window: Window, outcome: int | Exception) -> None:
        if isinstance(outcome, discord.RateLimited):
            window.close_for(outcome.retry_after)
        elif isinstance(outcome, discord.HTTPException):
            if outcome.code == _TOO_MANY_THREADS:
                self._full_until[channel.guild.id] = time.monotonic() + _REFUSAL_SECONDS
            elif outcome.status in (401, 403, 429):
                window.close_for(_REFUSAL_SECONDS)

    def _put_away(self, outcome: int | Exception) -> None:
        """Deleting the thread would take Manage Threads, which the bot does not ask for."""

        async def archive(thread_id: int) -> None:
            await self.archive(thread_id)

        if isinstance(outcome, int) and not self._tasks.stopping:
            self._tasks.spawn(archive(outcome), f"thread {outcome}")

    def _forget_the_past(self) -> None:
        for channel_id in [each for each, queue in self._queues.items() if queue.is_idle]:
            del self._queues[channel_id]
        self._full_until = {
            each: until for each, until in self._full_until.items() if until > time.monotonic()
        }
