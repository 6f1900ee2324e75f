"""The champion's role, which moves to the winner of the latest tournament."""

from contextlib import suppress

import discord

from cogs.core import admins
from cogs.core.errors import is_passing
from cogs.core.services import Services

TROUBLES = ("role-gone", "role-powers", "role-no-permission", "role-too-high")


def objection_to(role: discord.Role | None, opener_role: int | None) -> str | None:
    """Why the bot must not or cannot give this role away, as one of `TROUBLES`."""
    if role is None:
        return "role-gone"
    guild = role.guild
    opens_channels = any(channel.overwrites_for(role).pair()[0].value for channel in guild.channels)
    is_special = role.is_default() or role.managed or role.id == opener_role
    if is_special or opens_channels or not role.permissions <= guild.default_role.permissions:
        return "role-powers"
    if not guild.me.guild_permissions.manage_roles:
        return "role-no-permission"
    return None if role < guild.me.top_role else "role-too-high"


async def move_role(services: Services, guild: discord.Guild, without: int | None = None) -> None:
    """Takes it only from those to whom the bot gave it. `without` is somebody who is being forgotten."""
    store, settings = services.store, services.store.settings.server(guild.id)
    role_id, given = settings.champion_role, await store.clubs.champions(guild.id)
    if role_id and (objection := objection_to(guild.get_role(role_id), settings.opener_role)):
        await admins.report(services, guild, objection)
        return
    await admins.clear(services, guild.id, *TROUBLES)
    winners = await store.tournaments.latest_winners(guild.id) if role_id else []
    due = {(role_id or 0, user_id) for user_id in winners if user_id != without}
    for old_role, user_id in sorted(given - due):
        await _change(services, guild, user_id, old_role, is_given=False)
        await store.clubs.uncrown(guild.id, old_role, user_id)
    for new_role, user_id in sorted(due - given):
        await _change(services, guild, user_id, new_role, is_given=True)
        await store.clubs.crown(guild.id, new_role, user_id)


async def _change(
    services: Services, guild: discord.Guild, user_id: int, role_id: int, is_given: bool
) -> None:
    """Raises only what is worth trying again."""
    try:
        # The member may have left, and an old role may have been deleted.
        with suppress(discord.NotFound):
            async with services.pacer.turn():
                member = await guild.fetch_member(user_id)
            async with services.pacer.turn():
                await (member.add_roles if is_given else member.remove_roles)(discord.Object(role_id))
    except discord.HTTPException as error:
        if is_passing(error):
            raise
        await admins.report(services, guild, "role-no-permission")
