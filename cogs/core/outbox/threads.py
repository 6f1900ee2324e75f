"""Making and archiving threads, without ever waiting out Discord's long limits on them."""

import asyncio
import logging
import time
from functools import partial
from typing import Literal

import discord

from cogs.core.errors import REQUEST_FAILED, cause_of, unless_passing
from cogs.core.outbox.outbox import Outbox
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.runtime.tasks import Tasks

log = logging.getLogger(__name__)

_NEEDED = discord.Permissions(view_channel=True, create_public_threads=True, send_messages_in_threads=True)
KeepMinutes = Literal[60, 1440, 10080]


class Threads:
    """After a window's last request, discord.py sleeps until the window ends, and only then returns.

    Cancelling it would lose the result. So a request runs on in a task that nobody waits for, a channel
    has one request at a time, and the gateway's report of the new thread is as good as the response.
    """

    def __init__(self, client: discord.Client, outbox: Outbox, tasks: Tasks) -> None:
        self._client = client
        self._outbox = outbox
        self._tasks = tasks
        # By channel. A stop must not wait for these tasks, so they are not among `Tasks`.
        self._requests: dict[int, asyncio.Task[None]] = {}

    async def make(
        self, channel_id: int, name: str, seconds: float, keep_minutes: KeepMinutes = 1440
    ) -> int | None:
        """The id of a new public thread, or None if none can be had in time. A late one is archived."""
        channel, deadline = self._client.get_channel(channel_id), time.monotonic() + seconds
        if not isinstance(channel, discord.TextChannel) or channel.is_news() or not channel.guild.me:
            return None
        while (earlier := self._requests.get(channel_id)) and time.monotonic() < deadline:
            await asyncio.wait([earlier], timeout=deadline - time.monotonic())
        now = time.monotonic()
        if now >= deadline or not channel.permissions_for(channel.guild.me) >= _NEEDED:
            return None
        made: asyncio.Future[int | None] = asyncio.get_running_loop().create_future()
        self._requests[channel_id] = asyncio.create_task(self._ask(channel, name, keep_minutes, made))
        await asyncio.wait([made], timeout=deadline - now)
        return None if made.cancel() else made.result()

    async def archive(self, thread_id: int) -> None:
        """Deleting it would take Manage Threads. Raises only what is worth trying again."""
        with unless_passing():
            # An archived thread is not in the cache.
            thread = self._client.get_channel(thread_id) or await self._outbox.request(
                partial(self._client.fetch_channel, thread_id)
            )
            if isinstance(thread, discord.Thread) and not thread.archived:
                await self._outbox.request(partial(thread.edit, archived=True))

    async def _ask(
        self,
        channel: discord.TextChannel,
        name: str,
        keep_minutes: KeepMinutes,
        made: asyncio.Future[int | None],
    ) -> None:
        def is_it(thread: discord.Thread) -> bool:
            ours = (channel.id, name, channel.guild.me.id)
            is_ours = (thread.parent_id, thread.name, thread.owner_id) == ours
            if is_ours and not made.done():
                made.set_result(thread.id)
            return is_ours

        report = asyncio.ensure_future(self._client.wait_for("thread_create", check=is_it))
        kind = discord.ChannelType.public_thread
        try:
            thread = await self._outbox.request(
                partial(channel.create_thread, name=name, type=kind, auto_archive_duration=keep_minutes)
            )
        except REQUEST_FAILED as error:
            log.warning("channel %d: no thread: %s", channel.id, cause_of(error))
        else:
            is_it(thread)
            if made.cancelled():
                KeepingUp(self._tasks, f"thread {thread.id}", partial(self.archive, thread.id)).poke()
        finally:
            report.cancel()
            del self._requests[channel.id]
            if not made.done():
                made.set_result(None)
