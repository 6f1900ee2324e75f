"""Telling a server's admins, once, that something which the bot does by itself has stopped working."""

from dataclasses import replace

import discord

from cogs.core.errors import unless_passing
from cogs.core.services import Services
from cogs.text import names
from cogs.text.catalogue import Words


def words_of(services: Services, guild: discord.Guild) -> Words:
    settings = services.store.settings.server(guild.id)
    admins_own = "" if "COMMUNITY" in guild.features else settings.locale
    return Words(settings.language or admins_own or guild.preferred_locale.value)


async def report(services: Services, guild_id: int, trouble: str) -> None:
    """Stores the trouble, from which `tell` follows."""
    if trouble not in services.store.settings.server(guild_id).troubles:
        await services.store.settings.update_server(
            guild_id,
            lambda old: replace(old, troubles=(*old.troubles, trouble), untold=(*old.untold, trouble)),
        )
        services.client.dispatch("trouble", guild_id)


async def tell(services: Services, guild_id: int) -> None:
    """Tells whoever set the club up by direct message, or else posts in the server's channel for notices."""
    store, guild = services.store.settings, services.client.get_guild(guild_id)
    while guild and (settings := store.server(guild_id)).untold:
        trouble, words = settings.untold[0], words_of(services, guild)
        text = words(
            "trouble-notice", server=names.escaped(names.plain(guild.name)), what=words(f"trouble-{trouble}")
        )
        key, is_done = f"trouble {guild_id} {trouble}", trouble not in settings.troubles
        # Nothing is sent while the database cannot note that it was.
        await store.change_server(guild_id)
        with unless_passing():
            if not is_done:
                direct = await services.outbox.direct_channel(settings.admin_id or guild.owner_id or 0)
                await services.outbox.ping(direct, key, text)
                is_done = True
        with unless_passing():
            if not is_done and (channel := guild.public_updates_channel or guild.system_channel):
                await services.outbox.ping(channel.id, key, text)
        await store.update_server(guild_id, lambda old: replace(old, untold=old.untold[1:]))


async def clear(services: Services, guild_id: int, *troubles: str) -> None:
    """Notes that the thing works again, so that its next failure is reported."""
    if set(troubles) & set(services.store.settings.server(guild_id).troubles):
        await services.store.settings.update_server(
            guild_id,
            lambda old: replace(old, troubles=tuple(each for each in old.troubles if each not in troubles)),
        )
