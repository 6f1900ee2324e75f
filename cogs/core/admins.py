"""Telling a server's admins, once, that something which the bot does by itself has stopped working."""

import logging

import discord

from cogs.core.components import framed
from cogs.core.errors import REQUEST_FAILED, cause_of
from cogs.core.services import Services
from cogs.text import names
from cogs.text.catalogue import Words

log = logging.getLogger(__name__)


def words_of(services: Services, guild: discord.Guild) -> Words:
    settings = services.store.settings.server(guild.id)
    admins_own = "" if "COMMUNITY" in guild.features else settings.locale
    return Words(settings.language or admins_own or guild.preferred_locale.value)


async def report(services: Services, guild: discord.Guild, trouble: str) -> None:
    """Tells whoever set the club up by direct message, or else posts in the server's channel for notices."""
    settings = services.store.settings.server(guild.id)
    if trouble in settings.troubles:
        return
    await services.store.settings.change_server(guild.id, troubles=(*settings.troubles, trouble))
    words = words_of(services, guild)
    screen = framed(
        words(
            "trouble-notice", server=names.escaped(names.plain(guild.name)), what=words(f"trouble-{trouble}")
        )
    )
    try:
        async with services.pacer.turn():
            direct = await services.client.create_dm(discord.Object(settings.admin_id or guild.owner_id or 0))
        await services.ping(direct.id, screen, ())
    except REQUEST_FAILED:
        try:
            if channel := guild.public_updates_channel or guild.system_channel:
                await services.ping(channel.id, screen, ())
        except REQUEST_FAILED as error:
            log.warning("server %d: its admins could not be told: %s", guild.id, cause_of(error))


async def clear(services: Services, guild_id: int, *troubles: str) -> None:
    """Notes that the thing works again, so that its next failure is reported."""
    known = services.store.settings.server(guild_id).troubles
    if (left := tuple(each for each in known if each not in troubles)) != known:
        await services.store.settings.change_server(guild_id, troubles=left)
