"""The champion's role, which moves to the winner of the latest tournament or series."""

from contextlib import suppress
from functools import partial
from itertools import product

import discord

from cogs.core import admins
from cogs.core.errors import NEEDS_TWO_FACTOR, REQUEST_FAILED, Refusal, is_passing
from cogs.core.invite import invite_link
from cogs.core.live_document import LiveDocument
from cogs.core.services import Services
from cogs.text.catalogue import Words
from data.club import Club

TROUBLES = ("role-gone", "role-powers", "role-no-permission", "role-too-high", "role-two-factor")
_GOLD = 0xE0A526
_REPORT_SECONDS = 2


def objection_to(role: discord.Role | None, organiser_role: int | None) -> str | None:
    """Why the bot must not or cannot give this role away, as one of `TROUBLES`."""
    if role is None:
        return "role-gone"
    guild = role.guild
    opens_channels = any(channel.overwrites_for(role).pair()[0].value for channel in guild.channels)
    is_special = role.is_default() or role.managed or role.id == organiser_role
    if is_special or opens_channels or not role.permissions <= guild.default_role.permissions:
        return "role-powers"
    if not guild.me.guild_permissions.manage_roles:
        return "role-no-permission"
    return None if role < guild.me.top_role else "role-too-high"


async def make_role(services: Services, guild: discord.Guild, words: Words) -> discord.Role:
    """A name and a colour. Discord puts a new role at the bottom, below the bot's own."""
    if not guild.me.guild_permissions.manage_roles:
        raise Refusal("role-needs-permission", link=invite_link(guild.me.id, manage_roles=True))
    create = partial(
        guild.create_role, name=words("champion-role"), colour=_GOLD, permissions=discord.Permissions.none()
    )
    try:
        role = await services.outbox.request(create)
    except REQUEST_FAILED as error:
        needs_two_factor = isinstance(error, discord.HTTPException) and error.code == NEEDS_TWO_FACTOR
        raise Refusal("trouble-role-two-factor" if needs_two_factor else "role-refused") from None
    if guild.get_role(role.id) is None:
        # Until the gateway reports it, it would look deleted.
        with suppress(TimeoutError):
            await services.client.wait_for("guild_role_create", check=role.__eq__, timeout=_REPORT_SECONDS)
    return role


async def move_role(club: LiveDocument[Club], guild: discord.Guild, without: int | None = None) -> None:
    """Gives the role to the latest winners, and takes it from others to whom the bot gave it.

    `without` is a user who has asked to be forgotten, and so must not keep the role.
    """
    services = club.services
    store, settings = services.store, services.store.settings.server(guild.id)
    role_id, given = settings.champion_role, set(club.document.crowned)
    objection = objection_to(guild.get_role(role_id), settings.organiser_role) if role_id else None
    if objection:
        await admins.report(services, guild.id, objection)
    # A role that has gained permissions is no longer given out, but is still taken back.
    if objection not in (None, "role-powers"):
        return
    winners = await store.series.champions(guild.id) if role_id and not objection else []
    due = {(role_id or 0, user_id) for user_id in winners if user_id != without}
    found = {objection}
    for move, (role, user_id) in [*product([_take], sorted(given - due)), *product([_give], sorted(due))]:
        try:
            await move(club, guild, role, user_id)
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            found.add(trouble := "role-two-factor" if error.code == NEEDS_TWO_FACTOR else "role-too-high")
            await admins.report(services, guild.id, trouble)
    await admins.clear(services, guild.id, *(set(TROUBLES) - found))


async def _take(club: LiveDocument[Club], guild: discord.Guild, role_id: int, user_id: int) -> None:
    # The member may have left, and an old role may have been deleted.
    with suppress(discord.NotFound):
        member = await club.services.outbox.request(partial(guild.fetch_member, user_id))
        await club.services.outbox.request(partial(member.remove_roles, discord.Object(role_id)))
    async with club.change() as changed:
        changed.crowned = tuple(each for each in changed.crowned if each != (role_id, user_id))


async def _give(club: LiveDocument[Club], guild: discord.Guild, role_id: int, user_id: int) -> None:
    """Gives the role if it is missing. One that an admin gave is not stored, and never taken back."""
    with suppress(discord.NotFound):
        member = await club.services.outbox.request(partial(guild.fetch_member, user_id))
        if not member.get_role(role_id):
            # Stored before the request, so that a crash cannot leave a role that the bot never takes back.
            async with club.change() as changed:
                changed.crowned = tuple({*changed.crowned, (role_id, user_id)})
            await club.services.outbox.request(partial(member.add_roles, discord.Object(role_id)))
