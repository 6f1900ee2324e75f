"""Where a table may be opened, and making a thread for one."""

from functools import partial

import discord

from cogs.core.access import access_of
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.invite import invite_link
from cogs.core.messages.posted_message import missing_permission
from cogs.core.screens.controls import button_id
from cogs.core.services import Services


def server_of(services: Services, reply: Reply) -> int:
    """Whose games /stats and /history mean here. 0 stands for the user's private ones."""
    # Commands also come from servers where only the app is installed.
    return reply.guild_id if services.client.get_guild(reply.interaction.guild_id or 0) else 0


def allowed_channels(services: Services, guild_id: int) -> list[int]:
    """The channels that the server has chosen and that still exist. If there are none, all are allowed."""
    guild, chosen = services.client.get_guild(guild_id), services.store.settings.server(guild_id).channels
    return [each for each in chosen if guild is None or guild.unavailable or guild.get_channel(each)]


def is_allowed(services: Services, guild_id: int, channel: discord.abc.Snowflake | None) -> bool:
    """A thread goes by the channel above it."""
    allowed = allowed_channels(services, guild_id)
    return not allowed or any(getattr(channel, name, None) in allowed for name in ("id", "parent_id"))


async def check_for_friends(services: Services, reply: Reply) -> int:
    """Refuses a place where friends cannot play. Returns its server, or 0 if they are guests there."""
    if server_of(services, reply):
        await check_channel(services, reply)
    elif not access_of(reply, reply.channel_id).can_post:
        raise Refusal("server-only" if reply.is_in_bot_dm else "guest-hidden")
    return server_of(services, reply)


async def check_channel(services: Services, reply: Reply) -> None:
    interaction, channel = reply.interaction, reply.interaction.channel
    if not services.client.get_guild(reply.guild_id):
        raise Refusal("not-a-member", link=invite_link(interaction.application_id))
    services.gate.require("post", reply, reply.channel_id)
    if not is_allowed(services, reply.guild_id, channel):
        allowed = allowed_channels(services, reply.guild_id)
        raise Refusal("channel-not-allowed", channels=", ".join(f"<#{each}>" for each in allowed))
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refusal("thread-locked")
    if missing := missing_permission(interaction):
        raise Refusal(missing)
    if isinstance(channel, discord.Thread) and channel.is_private():
        # Its permissions look the same whether or not the bot is in it.
        try:
            await services.outbox.request(partial(services.client.fetch_channel, channel.id))
        except discord.Forbidden:
            raise Refusal("not-in-thread", bot=f"<@{interaction.application_id}>") from None


def can_see(reply: Reply, channel_id: int) -> bool:
    """Whether the user may view that channel. One that is deleted hides nothing any more."""
    guild = reply.interaction.guild
    return not (guild and guild.get_channel_or_thread(channel_id)) or access_of(reply, channel_id).can_see


def public_place(guild: discord.Guild, channel_id: int) -> str | None:
    """The channel's name, if every member of the server can see it."""
    channel = guild.get_channel_or_thread(channel_id)
    if isinstance(channel, discord.Thread):
        above = None if channel.is_private() else public_place(guild, channel.parent_id)
        return above and f"{above} › {channel.name}"
    if channel is None or any(each.view_channel is False for each in channel.overwrites.values()):
        return None
    return f"#{channel.name}" if channel.permissions_for(guild.default_role).view_channel else None


def can_make_threads(interaction: discord.Interaction) -> bool:
    channel, allowed = interaction.channel, interaction.app_permissions
    is_plain = isinstance(channel, discord.TextChannel) and not channel.is_news()
    is_plain = is_plain and interaction.client.get_guild(interaction.guild_id or 0) is not None
    return is_plain and allowed.create_public_threads and allowed.send_messages_in_threads


def offer_thread(refusal: Refusal, reply: Reply, table_id: int) -> Refusal:
    """The offer of a thread, for somebody who cannot open a table because this one holds the channel."""
    if can_make_threads(reply.interaction):
        refusal.offering("button-new-thread", button_id("thread", table_id))
    return refusal
