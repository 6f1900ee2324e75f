"""What Discord lets a member do in a channel."""

from typing import NamedTuple

import discord

from cogs.core.answers.replies import Reply


def may_post(channel: object, allowed: discord.Permissions) -> bool:
    """Denying Send Messages leaves Send Messages in Threads in place, so the channel's type decides."""
    if isinstance(channel, discord.Thread):
        return allowed.view_channel and allowed.send_messages_in_threads
    return allowed.view_channel and allowed.send_messages


class Access(NamedTuple):
    can_see: bool
    can_play: bool
    can_post: bool
    is_member: bool = True


NO_ACCESS = Access(False, False, False)
_FULL_ACCESS = Access(True, True, True)


def access_to(
    channel: discord.abc.GuildChannel | discord.Thread,
    member: discord.Member,
    allowed: discord.Permissions | None = None,
) -> Access:
    """Playing takes only taps, so it is possible in a channel in which nobody may write."""
    allowed = allowed or channel.permissions_for(member)
    if member.bot or not allowed.view_channel:
        return NO_ACCESS
    may_act = allowed.use_application_commands and not member.is_timed_out()
    may_write = may_post(channel, allowed)
    return Access(True, may_act and (may_write or _is_read_only(channel)), may_act and may_write)


def access_of(reply: Reply, channel_id: int) -> Access:
    """For the user who has tapped, in this channel or another of its server."""
    interaction, member = reply.interaction, reply.interaction.user
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if channel_id != reply.channel_id:
        if channel is None or not isinstance(member, discord.Member):
            return NO_ACCESS
        is_private = isinstance(channel, discord.Thread) and channel.is_private()
        is_hidden = is_private and not channel.permissions_for(member).manage_threads
        return NO_ACCESS if is_hidden else access_to(channel, member)
    if channel and isinstance(member, discord.Member):
        return access_to(channel, member, interaction.permissions)
    if interaction.guild_id is None:
        return _FULL_ACCESS._replace(can_post=not reply.is_in_bot_dm)
    # Where the bot is no member, a server can hide its answers from everybody else.
    is_shown = guild is not None or interaction.permissions.use_external_apps
    return _FULL_ACCESS._replace(can_post=is_shown and may_post(interaction.channel, interaction.permissions))


def _is_read_only(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    everyone = channel.guild.default_role
    above = channel.parent if isinstance(channel, discord.Thread) else channel
    allowed = discord.Permissions(everyone.permissions.value)
    if above:
        allow, deny = above.overwrites_for(everyone).pair()
        allowed = (allowed & ~deny) | allow
    return not may_post(channel, allowed | discord.Permissions(view_channel=True))
