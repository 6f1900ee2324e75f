"""The Discord client: its start, its command tree and its stop."""

import logging
from collections.abc import Callable, Iterable

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.gateway_events import GatewayEvents
from cogs.core.invite import invite_link
from cogs.core.outbox.rate_limits import RateLimits
from cogs.core.outbox.traffic import Traffic
from cogs.core.registration import Command, keep_registered
from cogs.core.services import Services
from cogs.text.catalogue import Translator
from data.store import Store
from data.stores.notes import check_application

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 2.5


class _Tree(app_commands.CommandTree["Client"]):
    async def interaction_check(self, interaction: discord.Interaction["Client"], /) -> bool:
        return await self.client.services.admits(interaction)

    async def on_error(
        self, interaction: discord.Interaction["Client"], error: app_commands.AppCommandError, /
    ) -> None:
        # Commands catch their own errors. What is left is a command that Discord knows in an older form.
        log.warning("A command could not be read: %s", error)
        async with self.client.services.answering(interaction) as reply:
            await reply.say("command-outdated")


class Client(commands.AutoShardedBot):
    def __init__(
        self, store: Store, dev_guild_id: int | None, make_cogs: Callable[[Services], Iterable[commands.Cog]]
    ) -> None:
        traffic = Traffic()
        RateLimits().watch(traffic.trace)
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            # Message events come without their text. They show that a table is buried by chat or deleted.
            intents=discord.Intents(guilds=True, guild_messages=True, guild_scheduled_events=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            activity=discord.CustomActivity("🐮 /help"),
            max_messages=None,
            http_trace=traffic.trace,
            # Tables resume when a shard is ready, and need nothing from the server cache.
            guild_ready_timeout=0.3,
            # SimCord needs a number; `launch_shards` asks Discord for the real one.
            shard_count=1,
        )
        self.services = Services(self, store, traffic)
        self.events = GatewayEvents(self.services)
        self._dev_guild_id = dev_guild_id
        self._make_cogs = make_cogs

    async def setup_hook(self) -> None:
        store = self.services.store
        check_application(store.database.path, self.application_id or 0)
        await store.open()
        await store.notes.hand_to(self.application_id or 0)
        for cog in (self.events, *self._make_cogs(self.services)):
            await self.add_cog(cog)
        await self.tree.set_translator(Translator())
        await keep_registered(self, store.notes, self.services.tasks, self._dev_guild_id)
        log.info("Invite the bot: %s", invite_link(self.application_id or 0))

    async def launch_shards(self) -> None:
        self.shard_count = None  # type: ignore[assignment]
        self.events.is_launched = True
        self.events.beat()
        await super().launch_shards()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.services.on_interaction(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        if not self.services.tasks.stopping:
            await self.services.tasks.drain(_DRAIN_SECONDS)
            self.services.work.close()
            await self.services.store.close()
        await super().close()

    def command_list(self) -> list[Command]:
        """The slash commands that a start would register. For a client that is not going to be started."""
        in_cogs = [command for cog in self._make_cogs(self.services) for command in cog.get_app_commands()]
        return [*in_cogs, *self.tree.get_commands(type=discord.AppCommandType.chat_input)]
