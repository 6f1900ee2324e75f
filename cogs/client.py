"""The Discord client: its start, its command tree and its stop."""

import hashlib
import json
import logging
from collections.abc import Callable, Iterable

import discord
from discord import app_commands
from discord.ext import commands

from cogs.hosting.invite import invite_link
from cogs.hosting.settings import Settings
from cogs.hub import Hub
from cogs.replies import cause_of
from cogs.shortcuts import skip_unread_events
from cogs.tables.hall import Hall
from cogs.tables.kit import Kit
from cogs.tables.opening import Opener
from cogs.tables.taps import Taps
from cogs.words import Translator
from data.store import Store

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 2.5


class _Tree(app_commands.CommandTree["Client"]):
    async def interaction_check(self, interaction: discord.Interaction["Client"], /) -> bool:
        return await self.client.hub.admits(interaction)

    async def on_error(
        self, interaction: discord.Interaction["Client"], error: app_commands.AppCommandError, /
    ) -> None:
        # Commands catch their own errors. What is left is a command that Discord knows in an older form.
        log.warning("A command could not be read: %s", error)
        async with self.client.hub.answering(interaction) as reply:
            await reply.say("command-outdated")


class Client(commands.AutoShardedBot):
    def __init__(
        self, settings: Settings, kits: Iterable[Kit], cogs: Iterable[Callable[[Hall], commands.Cog]]
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            # Messages arrive without their text. They tell us that a table is buried or deleted.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            # Tables resume when a shard is ready, and need nothing from the server cache.
            guild_ready_timeout=0.3,
            # SimCord needs a number; `launch_shards` asks Discord for the real one.
            shard_count=1,
        )
        skip_unread_events(self)
        self.settings = settings
        self.hub = Hub(self, Store(settings.database_path), kits)
        self.hall = Hall(self.hub)
        self._cog_types = cogs

    async def setup_hook(self) -> None:
        await self.hub.store.open()
        await self.add_cog(self.hall)
        Taps(self.hall)
        opener = Opener(self.hall)
        for kit in self.hub.kits.values():
            self.tree.add_command(kit.command(opener))
        for cog_type in self._cog_types:
            await self.add_cog(cog_type(self.hall))
        await self.tree.set_translator(Translator())
        try:
            await self._sync_commands()
        except discord.HTTPException as error:
            hint = (
                " Invite the bot to the DEV_GUILD_ID server, then restart it."
                if self.settings.dev_guild_id
                else ""
            )
            log.error("Discord refused the slash commands (%s).%s", cause_of(error), hint)
        log.info("Invite the bot: %s", invite_link(self.application_id or 0))

    async def launch_shards(self) -> None:
        self.shard_count = None  # type: ignore[assignment]
        await super().launch_shards()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.hub.on_interaction(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        if not self.hub.stopping:
            self.hub.stopping = True
            self.hall.stop()
            await self.hub.drain(_DRAIN_SECONDS)
            self.hall.thinker.close()
            await self.hub.store.close()
        await super().close()

    async def _sync_commands(self) -> None:
        """Only when the commands changed: Discord limits how often they may be created."""
        guild = discord.Object(self.settings.dev_guild_id) if self.settings.dev_guild_id else None
        if guild:
            self.tree.copy_global_to(guild=guild)
        ours = self.tree.get_commands(guild=guild)
        payload = [await command.get_translated_payload(self.tree, Translator()) for command in ours]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        note = f"commands of {self.application_id} in {self.settings.dev_guild_id or 'all servers'}"
        database = self.hub.store.database
        if await database.note(note) == digest:
            theirs = await self.tree.fetch_commands(guild=guild)
            if {command.name for command in theirs} == {command.name for command in ours}:
                return
        await self.tree.sync(guild=guild)
        await database.keep_note(note, digest)
        log.info("Slash commands sent to Discord")
