"""Builds a new tournament, after checking that the user may open one in this channel."""

from dataclasses import replace

import discord

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.services import Services
from cogs.tables import channels
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.flow.seating import Person
from cogs.tables.game_ui import AnyGameUI
from cogs.tournaments.schedule import SIGNUP_SECONDS
from data.documents import new_id
from data.tournament import Terms, Tournament, Unset

USUAL_GAMES = 3


async def new_tournament(tables: TableDirectory, reply: Reply, ui: AnyGameUI) -> Tournament:
    settings = tables.services.store.settings.server(reply.guild_id)
    role_id, is_trusted = settings.organiser_role, organiser_behind(tables.services, reply).is_moderator
    if settings.is_opening_reserved and not is_trusted:
        raise Refusal("tournament-reserved", role=f"<@&{role_id}>", has_role=int(bool(role_id)))
    await channels.check_channel(tables.services, reply)
    return Tournament(
        id=new_id(clock.now()),
        guild_id=reply.guild_id,
        channel_id=reply.channel_id,
        organiser_id=reply.user_id,
        locale=reply.public_locale,
        terms=Terms(ui.game.name, USUAL_GAMES, settings.timer),
        is_official=is_trusted,
        start=Unset(clock.now() + SIGNUP_SECONDS),
    )


def organiser_behind(services: Services, reply: Reply) -> Person:
    """Towards a tournament, the club's organisers and the server's managers count as moderators."""
    person, member = person_behind(reply), reply.interaction.user
    role_id = services.store.settings.server(reply.guild_id).organiser_role
    has_role = role_id and isinstance(member, discord.Member) and member.get_role(role_id)
    is_manager = reply.interaction.permissions.manage_guild
    return replace(person, is_moderator=True) if has_role or is_manager else person
