"""Running a tournament in SimCord's world."""

import asyncio


async def sign_up(world, people, **options):
    message = await world.slash(world.mod, "tournament open", **options)
    for player in people:
        await world.tap(player, message, "Join")
    return message


async def begin(world, people, **options):
    message = await sign_up(world, people, **options)
    await world.tap(world.mod, message, "Start")
    await world.env.advance_time(3)
    return message


def at_play(world):
    return [thread for thread in world.channel.threads if world.live(thread)]


def seated_at(world, thread, people):
    return [player for player in people if world.live(thread).table.seat_of(player.id) is not None]


async def play(world, thread, people):
    """The last turns of the table's game, from the hands that its call leads to."""
    live, players = world.live(thread), seated_at(world, thread, people)
    async with live.change() as change:
        while change.game.turn_number(change.state) < 19:
            ask = next(ask for ask in change.asks if ask.awaited)
            change.play(ask.seat, world.rng.choice(ask.moves))
    # SimCord waits only for work that it set off itself.
    async with asyncio.timeout(60):
        while any(ask.awaited and not live.table.seats[ask.seat].is_present for ask in live.asks):
            await asyncio.sleep(0.01)
    call = next(message for message in world.public(thread) if "this is your table" in message.text)
    for player in players:
        assert f"<@{player.id}>" in call.text
        await world.tap(player, call, "My hand")
    await world.finish(*players, channel=thread)
