"""Who may be called to a lobby or a challenge: those who want it, can see it, and are not being pestered."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import discord

from cogs.core.errors import UNKNOWN_MEMBER, is_passing
from cogs.core.services import Services
from data.stores.invitations import Caller


class Invited(NamedTuple):
    called: list[int]
    # Bots, and those who cannot see the channel. Of all others, nobody learns why they were not called.
    outside: list[int]


async def invite(
    services: Services, caller: Caller, channel_id: int, user_ids: Sequence[int], most: int
) -> Invited:
    """Counts the call against those who are to get it. It looks up `most` people at most."""
    store = services.store
    willing = [each for each in user_ids if caller.by_id is None or store.settings.player(each).invitations]
    candidates = (await store.invitations.callable(caller, willing))[:most]
    inside = [each for each in candidates if await _is_inside(services, caller.guild_id, channel_id, each)]
    called = await store.invitations.claim(caller, inside) if inside else []
    services.client.dispatch("invited")
    return Invited(called, [each for each in candidates if each not in inside])


async def _is_inside(services: Services, guild_id: int, channel_id: int, user_id: int) -> bool:
    """The bot has no list of members, so it asks Discord."""
    guild = services.client.get_guild(guild_id)
    if guild is None or (channel := guild.get_channel_or_thread(channel_id)) is None:
        return False
    try:
        member = await services.outbox.request(partial(guild.fetch_member, user_id))
        if member.bot or not channel.permissions_for(member).view_channel:
            return False
        if isinstance(channel, discord.Thread) and channel.is_private():
            # A mention would let them in.
            await services.outbox.request(partial(channel.fetch_member, user_id))
    except discord.HTTPException as error:
        if is_passing(error):
            raise
        if error.code == UNKNOWN_MEMBER and not isinstance(channel, discord.Thread):
            await services.store.invitations.withdraw(guild_id, user_id)
        return False
    return True
