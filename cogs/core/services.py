"""What every cog shares, and the frame around every command and tap."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from discord.ext import commands

from cogs.core import confirming
from cogs.core.attachments import PictureSender
from cogs.core.buttons import Router
from cogs.core.errors import REQUEST_FAILED, UNKNOWN_MESSAGE, Refusal, cause_of, may_be_the_file
from cogs.core.limits import ACTIONS_A_MINUTE, FloodGuard, Pacer
from cogs.core.replies import Reply
from cogs.core.slow_work import SlowWork
from cogs.core.tasks import Tasks
from cogs.core.traffic import Traffic
from data.connection import StoreError
from data.store import Store

log = logging.getLogger(__name__)

_DEFER_AFTER_SECONDS = 1.8


class Services:
    def __init__(self, client: commands.AutoShardedBot, store: Store, traffic: Traffic) -> None:
        self.client = client
        self.store = store
        self.router = Router()
        self.router.add(confirming.CANCEL, confirming.cancel)
        self.tasks = Tasks()
        self.slow_work = SlowWork()
        self.pacer = Pacer()
        self.flood_guard = FloodGuard()
        self.pictures = PictureSender()
        self.traffic = traffic

    def can_attach(self, reply: Reply) -> bool:
        return reply.interaction.guild_id is None or reply.interaction.app_permissions.attach_files

    async def send_file(self, reply: Reply, text: str, file: discord.File) -> None:
        if not self.can_attach(reply):
            raise Refusal("cannot-attach")
        try:
            await reply.private(text, file)
        except discord.HTTPException as error:
            if may_be_the_file(error):
                raise Refusal("file-refused") from None
            raise

    def pictures_for(self, reply: Reply) -> bool:
        return self.can_attach(reply) and self.store.settings.player(reply.user_id).pictures

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        """Whatever goes wrong inside, the user gets a private answer within three seconds."""
        reply = Reply(interaction, self.pictures)
        self.tasks.track(asyncio.current_task())
        watchdog = asyncio.get_running_loop().call_later(
            _DEFER_AFTER_SECONDS, lambda: self.tasks.spawn(reply.acknowledge(), reply.about)
        )
        try:
            try:
                yield reply
            except Refusal as refusal:
                await reply.refuse(refusal)
            except StoreError as error:
                log.warning("%s: the database refused: %s", reply.about, error)
                await reply.say(f"store-{error.cause}")
        except REQUEST_FAILED as error:
            log.warning("%s: could not answer: %s", reply.about, cause_of(error))
            if isinstance(error, discord.NotFound) and error.code == UNKNOWN_MESSAGE:
                with suppress(*REQUEST_FAILED):
                    await reply.say("message-gone")
        except Exception:
            log.exception("%s: failed", reply.about)
            with suppress(*REQUEST_FAILED):
                await reply.say("unexpected")
        finally:
            watchdog.cancel()
            self.traffic.note_answer(reply.answered_after)

    async def admits(self, interaction: discord.Interaction) -> bool:
        """False, after telling the user why, if the interaction is not to be handled."""
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        if not self.tasks.stopping and self.flood_guard.allows(interaction.user.id):
            return True
        async with self.answering(interaction):
            raise Refusal("restarting" if self.tasks.stopping else "too-fast", limit=ACTIONS_A_MINUTE)
        return False

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component and await self.admits(interaction):
            async with self.answering(interaction) as reply:
                await self.router.follow(reply)
