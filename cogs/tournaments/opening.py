"""Builds a new tournament, after checking that the user may open one in this channel."""

import discord

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.tables import channels
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.flow.live_tables import new_table_id
from cogs.tables.game_ui import AnyGameUI
from cogs.tournaments.schedule import SIGNUP_SECONDS
from data.tournament import Tournament

USUAL_GAMES = 3


async def new_tournament(tables: TableDirectory, reply: Reply, ui: AnyGameUI) -> Tournament:
    settings = tables.services.store.settings.server(reply.guild_id)
    role_id = settings.opener_role
    is_trusted = _is_trusted(reply, role_id)
    if role_id is not None and not is_trusted:
        raise Refusal("tournament-reserved", role=f"<@&{role_id}>", has_role=int(bool(role_id)))
    await channels.check_channel(tables.services, reply)
    return Tournament(
        id=new_table_id(),
        guild_id=reply.guild_id,
        channel_id=reply.channel_id,
        organiser_id=reply.user_id,
        locale=reply.public_locale,
        game=ui.game.name,
        games=USUAL_GAMES,
        seats=None,
        timer=settings.timer,
        is_official=is_trusted,
        deadline=clock.now() + SIGNUP_SECONDS,
    )


def _is_trusted(reply: Reply, role_id: int | None) -> bool:
    member = reply.interaction.user
    has_role = role_id and isinstance(member, discord.Member) and member.get_role(role_id)
    return bool(has_role) or person_behind(reply).is_moderator or reply.interaction.permissions.manage_guild
