"""The gate, avoiding somebody, quiet hours, and what the bot leaves in a channel."""

import discord
import pytest

from tests.support.world import refused

HOUR, DAY = 3600, 86_400


async def wish(world, player):
    await world.tap(player, await world.slash(player, "games"), "Tell me about games")


async def switch(world, player, *names):
    panel = await world.slash(player, "preferences")
    for name in names:
        await world.use(player, panel, next(each for each in panel.ids("prefer") if name in each))
    return panel


async def invite_once(world, host, friend):
    told = await world.invite(host, await world.slash(host, "nimmt"), friend)
    await world.slash(host, "table end")
    return "Not invited" not in told.text


async def wait_until(world, utc_hour):
    await world.env.advance_time((utc_hour * HOUR + 60 - world.env.now().timestamp()) % DAY)


async def test_an_inviter_who_is_forgotten_again_and_again_pings_once(world):
    lobby = await world.slash(world.ann, "nimmt")
    for _ in range(4):
        await world.tap(world.bob, lobby, "Join")
        await world.invite(world.bob, lobby, world.cy)
        await world.forget(world.bob)
    assert len(world.calls_to(world.cy)) == 1


async def test_a_member_who_may_not_write_makes_the_bot_post_nothing(world):
    final = await world.play_game(world.ann, world.bob)
    await world.deny(world.bob.id, send_messages=True)
    await refused(world, world.tap(world.bob, final, "Rematch"), "does not let you play")
    await world.deny(world.bob.id)
    lobby = await world.tap(world.bob, final, "Rematch")
    await world.deny(world.bob.id, send_messages=True)
    await refused(world, world.tap(world.bob, lobby, "Invite"), "does not let you play")


async def test_where_nobody_may_write_everybody_may_play_but_not_invite(world):
    lobby = await world.slash(world.ann, "nimmt")
    await world.deny(world.guild.id, send_messages=True)
    await world.tap(world.bob, lobby, "Join")
    assert "**Bob**" in lobby.text
    await refused(world, world.tap(world.bob, lobby, "Invite"), "cannot write")


@pytest.mark.parametrize(
    ("trouble", "truth"),
    [("time-out", "does not let them play"), ("kick", "because of a kick"), ("ping", "Discord refused")],
)
async def test_an_inviter_is_told_what_really_happened(world, trouble, truth):
    lobby = await world.slash(world.ann, "nimmt")
    if trouble == "time-out":
        await world.time_out(world.bob)
    elif trouble == "kick":
        await world.tap(world.bob, lobby, "Join")
        await world.slash(world.ann, "table kick", player=world.bob)
    else:
        world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    told = await world.invite(world.ann, lobby, world.bob)
    assert truth in told.text and "Invited" not in told.text and world.pings(world.bob) == []


async def test_an_invitation_lets_no_outsider_into_a_private_thread(world):
    backend = world.env.backend
    made = backend.create_thread(
        world.channel.id, "secret", world.ann.id, type=discord.ChannelType.private_thread.value
    )
    for member in (world.ann, world.cy, world.env.bot.user):
        backend.add_thread_member(made.id, member.id)
    await world.env.settle()
    [thread] = world.channel.threads
    await world.invite(world.ann, await world.slash(world.ann, "nimmt", thread), world.bob, world.cy)
    assert (len(world.calls_to(world.bob)), len(world.calls_to(world.cy))) == (0, 1)


async def test_avoiding_outlasts_the_others_being_forgotten_and_is_undone_in_the_preferences(world):
    await world.invite(world.ann, await world.slash(world.ann, "nimmt"), world.bob)
    await world.tap(world.bob, world.pings(world.bob)[0], "Avoid Ann")
    await world.slash(world.ann, "table end")
    await world.forget(world.ann)
    await world.restart()
    assert str(world.ann.id) not in world.dump()
    assert not await invite_once(world, world.ann, world.bob) and len(world.calls_to(world.bob)) == 1
    lobby = await world.slash(world.bob, "nimmt")
    assert "Join" not in (await world.slash(world.ann, "games")).labels
    refusal = await world.tap(world.ann, lobby, "Join")
    assert "no seat for you" in refusal.text and "avoid" not in refusal.text
    panel = await world.slash(world.bob, "preferences")
    await world.use(world.bob, panel, *panel.ids("unavoid"))
    assert "**Ann**" in (await world.tap(world.ann, lobby, "Join")).text


async def test_a_kick_offers_to_avoid(world):
    await world.tap(world.bob, await world.slash(world.ann, "nimmt"), "Join")
    await world.tap(world.ann, await world.slash(world.ann, "table kick", player=world.bob), "Avoid Bob")
    await world.slash(world.ann, "table end")
    table = await world.start(world.ann, computers=1)
    await refused(world, world.tap(world.bob, table, "Take a seat"), "no seat for you")


async def test_not_at_this_hour_stops_calls_around_it_on_every_day(world):
    await wait_until(world, 15)
    await world.invite(world.ann, await world.slash(world.ann, "nimmt"), world.bob)
    await world.tap(world.bob, world.pings(world.bob)[0], "Not at this hour")
    await world.slash(world.ann, "table end")
    await world.restart(down_for=DAY)
    called = []
    for hour in (13, 14, 15, 16, 17):
        await wait_until(world, hour)
        called.append(await invite_once(world, world.ann, world.bob))
    assert called == [True, False, False, False, True] and len(world.calls_to(world.bob)) == 3


async def test_a_wish_is_not_called_in_the_servers_night(world):
    await world.services.store.settings.change_server(world.guild.id, zones=((0, "Asia/Tokyo"),))
    await wish(world, world.bob)
    counts = []
    for local_hour in (2, 6, 20):
        await wait_until(world, local_hour - 9)
        await world.slash(world.ann, "nimmt")
        await world.env.advance_time(60)
        await world.slash(world.ann, "table end")
        counts.append(len(world.calls_to(world.bob)))
    assert counts == [0, 0, 1]


async def test_with_nudges_and_invitations_off_no_ping_comes_at_all(world):
    assert "never ping you" in (await switch(world, world.bob, "nudges", "invitations")).text
    lobby = await world.slash(world.ann, "nimmt")
    await world.tap(world.bob, lobby, "Join")
    await world.env.advance_time(150)
    await world.tap(world.ann, lobby, "Start")
    await world.move(world.ann)
    await world.env.advance_time(70)
    await world.restart(down_for=8 * HOUR)
    await world.env.advance_time(70)
    assert world.calls_to(world.ann) and world.calls_to(world.bob) == []


@pytest.mark.parametrize("nudges", [True, False])
async def test_among_guests_the_host_hears_of_a_waiting_friend_unless_nudges_are_off(world, nudges):
    await switch(world, world.ann, *["nudges"] * (not nudges))
    await world.lose_the_bot()
    lobby = await world.slash(world.ann, "nimmt")
    await world.env.advance_time(HOUR)
    await world.tap(world.bob, lobby, "Join")
    await world.env.advance_time(200)
    assert len(world.calls_to(world.ann)) == nudges


async def test_among_guests_no_turn_pings_somebody_whose_nudges_are_off(world):
    await switch(world, world.bob, "nudges")
    await world.lose_the_bot()
    await world.start(world.ann, world.bob, world.cy, timer=12 * HOUR)
    await world.arrange(world.ann, world.bob, world.cy, rows=[[1], [2], [3], [4]])
    await world.lose_the_bot()
    await world.move(world.ann)
    await world.env.advance_time(121)
    assert (len(world.calls_to(world.bob)), len(world.calls_to(world.cy))) == (0, 1)


@pytest.mark.parametrize("among_guests", [False, True])
async def test_a_lobby_that_led_to_no_game_leaves_no_message(world, among_guests):
    if among_guests:
        await world.lose_the_bot()
    final = await world.play_game(world.ann, world.bob)
    before = [each.id for each in world.public()]
    for _ in range(3):
        await world.tap(world.ann, await world.tap(world.ann, final, "Rematch"), "Leave")
    assert [each.id for each in world.public()] == before


async def test_a_lobby_in_its_own_thread_leaves_no_signpost_and_one_member_opens_only_one(world):
    await world.services.store.settings.change_server(world.guild.id, own_thread=True)
    await world.slash(world.ann, "nimmt", rounds=1)
    await refused(world, world.slash(world.ann, "nimmt", rounds=2), "Your own lobby")
    [thread] = world.channel.threads
    await world.env.advance_time(DAY)
    # Discord's own note of the thread has its name as content.
    assert [each.text for each in world.public()] == [thread.name] and world.public(thread) == []


async def test_only_a_call_notifies(world):
    lobby = await world.slash(world.ann, "nimmt", rounds=1)
    await world.invite(world.ann, lobby, world.bob)
    await world.slash(world.cy, "challenge")
    notifying = [each.id for each in world.public() if not is_silent(each)]
    assert len(world.public()) == 3 and notifying == [world.pings(world.bob)[0].id]
    await world.tap(world.bob, lobby, "Join")
    await world.tap(world.ann, lobby, "Start")
    await world.slash(world.ann, "table show")
    await world.finish(world.ann, world.bob)
    assert all(map(is_silent, world.public()))


def is_silent(message):
    return discord.MessageFlags._from_value(message._message.flags).suppress_notifications
