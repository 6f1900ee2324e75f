"""Setting a club up in SimCord's world, and living through its calendar."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import discord

from data.tournament import Tournament
from tests.support.world import SELECT, Seen

BERLIN = ZoneInfo("Europe/Berlin")


def berlin(month, day, hour, minute=0):
    return datetime(2026, month, day, hour, minute, tzinfo=BERLIN)


FRIDAY = berlin(1, 2, 20)


async def wait_until(world, moment):
    await world.env.advance_time(moment.timestamp() - world.env.now().timestamp())


async def choose(world, screen, route, *chosen):
    return world.answer(await world.mod.select(screen, list(chosen), custom_id=f"hn:{route}"))


async def fill_in(world, player, screen, label, **answers):
    shown = await player.click(screen, custom_id=screen.id_of(label))
    return world.answer(await player.submit_modal(shown, answers))


async def pick_time(world, player, form, moment):
    """Only through the form's menus. Returns the number of choices that it took."""
    taps = 0

    async def pick(menu, shown):
        nonlocal taps
        options = form.parts(SELECT)[menu]["options"]
        stamps = [datetime.strptime(each["value"][-12:], "%Y%m%d%H%M") for each in options]
        days = [at for at, each in enumerate(options) if "…" not in each["label"]]
        at = next((at for at in days if stamps[at].strftime(shown) == moment.strftime(shown)), None)
        if at is None or not options[at].get("default"):
            taps += 1
            is_later = moment.replace(tzinfo=None) > stamps[1]
            value = options[-is_later if at is None else at]["value"]
            await player.select(form, [value], custom_id=f"hn:menu:{menu}")
        return at is not None

    for menu, shown in enumerate(("%Y%m", "%m%d", "%H", "%M")):
        while not await pick(menu, shown):
            assert taps < 9
    return taps


async def set_time(world, player, panel, moment=FRIDAY, confirm="Set this time"):
    await world.tap(player, panel, "Time…")
    await pick_time(world, player, panel, moment)
    return await world.tap(player, panel, confirm)


async def set_up(world, channel=None, role=None, time="Friday"):
    """Returns the game night's Options."""
    screen = await world.slash(world.mod, "club", timezone="Europe/Berlin")
    if channel:
        await choose(world, screen, "club-channel", channel)
    if role:
        world.grant(manage_roles=True)
        # As a club has it that chose its own role before the bot made one.
        await world.services.store.settings.change_server(world.guild.id, champion_role=role.id)
    if time:
        today = world.env.now().astimezone(BERLIN).replace(hour=20, minute=0, second=0, microsecond=0)
        await world.tap(world.mod, screen, "Game night")
        await pick_time(world, world.mod, screen, today + timedelta((4 - today.weekday()) % 7))
        await world.tap(world.mod, screen, "Open it")
        await fill_in(world, world.mod, screen, "Name", name="Friday night")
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
