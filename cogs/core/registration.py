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

from cogs.core.errors import REQUEST_FAILED, cause_of, is_passing
from cogs.core.tasks import Alarm, Tasks
from cogs.text.catalogue import Translator
from data.stores.notes import NoteStore

log = logging.getLogger(__name__)

Command = app_commands.Command[Any, ..., Any] | app_commands.Group
C = TypeVar("C")

_EVERYWHERE = "all servers"
_START_SECONDS = 10
_FIRST_RETRY_SECONDS = 60
_LAST_RETRY_SECONDS = 3600


def servers_only(command: C) -> C:
    """Limits a command to servers. All others work wherever a server or a user has installed the app."""
    return app_commands.allowed_installs(guilds=True, users=False)(
        app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(command)
    )


class Registration:
    """Tries until Discord takes or refuses the commands. Those that it has already work in the meantime."""

    def __init__(
        self, client: commands.AutoShardedBot, notes: NoteStore, tasks: Tasks, guild_id: int | None
    ) -> None:
        self._client = client
        self._notes = notes
        self._tasks = tasks
        self._guild_id = guild_id
        self._retry = Alarm(tasks)
        self._retry_seconds = _FIRST_RETRY_SECONDS

    async def start(self) -> None:
        """discord.py may sleep through a rate limit's window, so the start waits only a little for this."""
        attempt = asyncio.create_task(self._attempt())
        self._tasks.track(attempt)
        await asyncio.wait([attempt], timeout=_START_SECONDS)
        if attempt.done():
            attempt.result()
        else:
            self._tasks.spawn(asyncio.wait_for(attempt, None), "slash commands")

    async def _attempt(self) -> None:
        try:
            await _register(self._client, self._notes, self._guild_id)
        except REQUEST_FAILED as error:
            if isinstance(error, discord.HTTPException) and not is_passing(error):
                hint = (
                    " Invite the bot to the DEV_GUILD_ID server, then restart it." if self._guild_id else ""
                )
                log.error("Discord refused the slash commands (%s).%s", cause_of(error), hint)
                return
            seconds = error.retry_after + 1 if isinstance(error, discord.RateLimited) else self._retry_seconds
            self._retry_seconds = min(2 * self._retry_seconds, _LAST_RETRY_SECONDS)
            log.warning("The slash commands will be sent again in %d s (%s)", seconds, cause_of(error))
            self._retry.set(seconds, lambda: self._tasks.spawn(self._attempt(), "slash commands"))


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
    is_same = known.pop(note, None) == digest
    if not is_same or {each.name for each in await tree.fetch_commands(guild=guild)} != {
        each.name for each in ours
    }:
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
