"""Setting a club up in SimCord's world, and living through its calendar."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord

from data.tournament import Tournament
from tests.support.world import Seen

BERLIN = ZoneInfo("Europe/Berlin")


def berlin(month, day, hour, minute=0):
    return datetime(2026, month, day, hour, minute, tzinfo=BERLIN)


async def wait_until(world, moment):
    await world.env.advance_time(moment.timestamp() - world.env.now().timestamp())


async def choose(world, screen, route, *chosen):
    return world.answer(await world.mod.select(screen, list(chosen), custom_id=f"hn:{route}"))


async def fill_in(world, player, screen, label, **answers):
    shown = await player.click(screen, custom_id=screen.id_of(label))
    return world.answer(await player.submit_modal(shown, answers))


async def set_up(world, channel=None, role=None, time="Friday 20:00"):
    """Returns the game night's Options."""
    screen = await world.slash(world.mod, "club", timezone="Europe/Berlin")
    if channel:
        await choose(world, screen, "club-channel", channel)
    if role:
        world.grant(manage_roles=True)
        await choose(world, screen, "club-champion", role)
    if time:
        await fill_in(world, world.mod, screen, "Game night", name="Friday night", time=time)
        await world.tap(world.mod, screen, "Yes")
    return screen


def plain_role(world, name="Champion", **permissions):
    return world.guild.create_role(name, permissions=discord.Permissions(**permissions))


def evenings(world):
    return [
        Tournament.from_document(each)
        for (each,) in world.sql("SELECT document FROM tournaments ORDER BY id")
    ]


def notices(world, player):
    return [
        Seen(world.env, each).text for each in world.env.backend.messages[player.user.dm_channel.id].values()
    ]


def roles_of(world, player):
    return set(world.env.backend.get_member(world.guild.id, player.id).role_ids)
