"""What every cog shares, and the error handling around every command and tap."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from discord.ext import commands

from cogs.core.answers import confirming
from cogs.core.answers.buttons import Router
from cogs.core.answers.flood_guard import FloodGuard
from cogs.core.answers.members import Members
from cogs.core.answers.replies import Reply
from cogs.core.errors import REQUEST_FAILED, UNKNOWN_MESSAGE, Refusal, is_our_fault
from cogs.core.gate import Gate
from cogs.core.outbox.outbox import Outbox
from cogs.core.outbox.threads import Threads
from cogs.core.outbox.traffic import Traffic
from cogs.core.runtime.registry import Registry
from cogs.core.runtime.tasks import Tasks, log_failure
from cogs.core.runtime.work import Work
from data.connection import StoreError
from data.store import Store

_DEFER_AFTER_SECONDS = 1.8


class Services:
    def __init__(self, client: commands.AutoShardedBot, store: Store, traffic: Traffic) -> None:
        self.client = client
        self.store = store
        self.router = Router()
        self.router.add(confirming.CANCEL, confirming.cancel)
        self.tasks = Tasks()
        self.registry = Registry()
        # The application's own that have been uploaded, by name.
        self.emoji: dict[str, str] = {}
        # A hash of each screen that was shared lately, with who shared it and where. The oldest is first.
        self.shared: dict[int, None] = {}
        self.members = Members(store.members)
        self.work = Work(self.tasks)
        self.outbox = Outbox(client, self.work)
        self.gate = Gate(client, store, self.outbox)
        self.threads = Threads(client, self.outbox, self.tasks)
        self.flood_guard = FloodGuard()
        self.traffic = traffic

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self.client.shard_count or 1)

    def pictures_for(self, reply: Reply) -> bool:
        return reply.can_attach and self.store.settings.player(reply.user_id).pictures

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        """Whatever goes wrong inside, the user gets a private answer within three seconds."""
        reply = Reply(interaction, self.outbox.pictures)
        self.tasks.track(asyncio.current_task())
        self.flood_guard.began(interaction.user.id)
        watchdog = asyncio.get_running_loop().call_later(
            _DEFER_AFTER_SECONDS, lambda: self.tasks.spawn(reply.acknowledge(), reply.about)
        )
        try:
            try:
                await self.members.note(interaction)
                yield reply
            except Refusal as refusal:
                await reply.refuse(refusal)
            except StoreError as error:
                log_failure(error, reply.about)
                await reply.say(f"store-{error.cause}")
        except Exception as error:
            log_failure(error, reply.about)
            with suppress(*REQUEST_FAILED):
                if isinstance(error, discord.NotFound) and error.code == UNKNOWN_MESSAGE:
                    await reply.say("message-gone")
                elif is_our_fault(error) or not isinstance(error, REQUEST_FAILED):
                    await reply.say("unexpected")
        finally:
            watchdog.cancel()
            self.flood_guard.ended(interaction.user.id)
            self.traffic.note_answer(reply.answered_after)

    async def admits(self, interaction: discord.Interaction) -> bool:
        """False, after telling the user why, if the interaction is not to be handled."""
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        try:
            if self.tasks.stopping:
                raise Refusal("restarting")
            self.flood_guard.check(interaction.user.id)
        except Refusal:
            async with self.answering(interaction):
                raise
            return False
        return True

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        ours = (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if interaction.type in ours and await self.admits(interaction):
            async with self.answering(interaction) as reply:
                await self.router.follow(reply)
