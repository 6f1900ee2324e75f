"""Noting that something which the bot does by itself has stopped working. The club tells the admins once."""

from dataclasses import replace

import discord

from cogs.core.services import Services
from cogs.text.catalogue import Words


def words_of(services: Services, guild: discord.Guild) -> Words:
    settings = services.store.settings.server(guild.id)
    admins_own = "" if "COMMUNITY" in guild.features else settings.locale
    return Words(settings.language or admins_own or guild.preferred_locale.value)


async def report(services: Services, guild_id: int, trouble: str) -> None:
    settings = services.store.settings
    if trouble not in settings.server(guild_id).troubles:
        await settings.update_server(guild_id, lambda old: replace(old, troubles=(*old.troubles, trouble)))


async def clear(services: Services, guild_id: int, *troubles: str) -> None:
    """Notes that the thing works again, so that its next failure is reported."""
    if set(troubles) & set(services.store.settings.server(guild_id).troubles):
        await services.store.settings.update_server(
            guild_id,
            lambda old: replace(old, troubles=tuple(each for each in old.troubles if each not in troubles)),
        )
