"""Registering the slash commands with Discord, which limits how often that may be done."""

import asyncio
import hashlib
import json
import logging
from contextlib import suppress
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.errors import cause_of, is_passing, reportable
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.runtime.tasks import Tasks
from cogs.text.catalogue import Translator
from data.host import trouble
from data.stores.notes import NoteStore

log = logging.getLogger(__name__)

Command = app_commands.Command[Any, ..., Any] | app_commands.Group
C = TypeVar("C")

_EVERYWHERE = "all servers"
_START_SECONDS = 10


def servers_only(command: C) -> C:
    """Limits a command to servers. All others work wherever a server or a user has installed the app."""
    return app_commands.allowed_installs(guilds=True, users=False)(
        app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(command)
    )


async def keep_registered(
    client: commands.AutoShardedBot, notes: NoteStore, tasks: Tasks, guild_id: int | None
) -> None:
    """Tries until Discord takes or refuses the commands. Those that it has already work in the meantime."""

    async def attempt() -> None:
        try:
            await _register(client, notes, guild_id)
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            hint = " Invite the bot to the DEV_GUILD_ID server, then restart it." if guild_id else ""
            told = trouble("refused", f"slash commands: {reportable(error)}.{hint}")
            log.error("Discord refused the slash commands (%s).%s", cause_of(error), hint, extra=told)

    # discord.py may sleep through a rate limit's window, so the start waits only a little.
    await asyncio.wait([KeepingUp(tasks, "slash commands", attempt).poke()], timeout=_START_SECONDS)


async def _register(client: commands.AutoShardedBot, notes: NoteStore, guild_id: int | None) -> None:
    """Registers the commands in that server or everywhere, and removes them from where they were before."""
    tree, prefix = client.tree, f"commands of {client.application_id} in "
    guild, note = discord.Object(guild_id) if guild_id else None, f"{prefix}{guild_id or _EVERYWHERE}"
    if guild:
        tree.copy_global_to(guild=guild)
    ours = tree.get_commands(guild=guild)
    payload = [await command.get_translated_payload(tree, Translator()) for command in ours]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    known = await notes.starting_with(prefix)
    is_same, names = known.pop(note, None) == digest, {each.name for each in ours}
    if not is_same or {each.name for each in await tree.fetch_commands(guild=guild)} != names:
        await _sync(tree, guild)
        await notes.keep(note, digest)
        log.info("Slash commands sent to Discord")
    for old in known:
        scope = old.removeprefix(prefix)
        await _clear(tree, discord.Object(int(scope)) if scope.isdigit() else None)
        await notes.drop(old)
        log.info("Slash commands removed from %s", scope)


async def _sync(tree: app_commands.CommandTree[Any], guild: discord.Object | None) -> None:
    try:
        await tree.sync(guild=guild)
    except app_commands.CommandSyncFailure:
        tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
        await tree.sync(guild=guild)
        log.warning("Discord took the commands for servers only: User Install is off in the Developer Portal")


async def _clear(tree: app_commands.CommandTree[Any], guild: discord.Object | None) -> None:
    tree.clear_commands(guild=guild)
    # A server that the bot has left has lost them already.
    with suppress(discord.Forbidden, discord.NotFound):
        await tree.sync(guild=guild)
