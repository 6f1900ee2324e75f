"""The Discord client: its start, its command tree and its stop."""

import hashlib
import json
import logging
from collections.abc import Callable, Iterable
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.errors import cause_of
from cogs.core.invite import invite_link
from cogs.core.services import Services
from cogs.text.catalogue import Translator
from data.store import Store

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
        self,
        database_path: Path,
        dev_guild_id: int | None,
        make_cogs: Callable[[Services], Iterable[commands.Cog]],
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
        self.services = Services(self, Store(database_path))
        self._dev_guild_id = dev_guild_id
        self._make_cogs = make_cogs

    async def setup_hook(self) -> None:
        await self.services.store.open()
        for cog in self._make_cogs(self.services):
            await self.add_cog(cog)
        await self.tree.set_translator(Translator())
        try:
            await self._sync_commands()
        except discord.HTTPException as error:
            hint = (
                " Invite the bot to the DEV_GUILD_ID server, then restart it." if self._dev_guild_id else ""
            )
            log.error("Discord refused the slash commands (%s).%s", cause_of(error), hint)
        log.info("Invite the bot: %s", invite_link(self.application_id or 0))

    async def launch_shards(self) -> None:
        self.shard_count = None  # type: ignore[assignment]
        await super().launch_shards()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.services.on_interaction(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        if not self.services.tasks.stopping:
            await self.services.tasks.drain(_DRAIN_SECONDS)
            self.services.slow_work.close()
            await self.services.store.close()
        await super().close()

    async def _sync_commands(self) -> None:
        """Only when the commands changed: Discord limits how often they may be created."""
        guild = discord.Object(self._dev_guild_id) if self._dev_guild_id else None
        if guild:
            self.tree.copy_global_to(guild=guild)
        ours = self.tree.get_commands(guild=guild)
        payload = [await command.get_translated_payload(self.tree, Translator()) for command in ours]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        note = f"commands of {self.application_id} in {self._dev_guild_id or 'all servers'}"
        database = self.services.store.database
        if await database.note(note) == digest:
            theirs = await self.tree.fetch_commands(guild=guild)
            if {command.name for command in theirs} == {command.name for command in ours}:
                return
        await self.tree.sync(guild=guild)
        await database.keep_note(note, digest)
        log.info("Slash commands sent to Discord")
