"""Invite and Tell me about games: who is called, how often, and how they stop it."""

import pytest

from tests.support.world import refused

HOUR, DAY = 3600, 86_400


async def wish(world, player):
    return await world.tap(player, await world.slash(player, "games"), "Tell me about games")


async def lobby_for_a_minute(world, host=None, channel=None):
    await world.slash(host or world.ann, "nimmt", channel, rounds=1)
    await world.env.advance_time(60)
    await world.slash(host or world.ann, "table end", channel)


async def test_the_invited_are_called_once_and_sit_down_from_the_call(world):
    lobby = await world.slash(world.ann, "nimmt")
    assert "Invited" in (await world.invite(world.ann, lobby, world.bob, world.cy)).text
    [call] = world.pings(world.bob)
    assert call.content.startswith("Ann invites you to play 6 nimmt!")
    await world.restart()
    await world.tap(world.bob, call, "Join")
    again = await world.invite(world.ann, lobby, world.bob, world.cy)
    assert "Seated already" in again.text and "Called to this lobby already" in again.text
    await world.tap(world.cy, call, "Join")
    assert [seat.name for seat in world.live().table.seats] == ["Ann", "Bob", "Cy"]
    assert (world.pings(world.bob), len(world.calls_to(world.cy))) == ([], 1)
    await world.tap(world.ann, lobby, "Start")
    assert len(world.hand(world.cy).cards) == 10


async def test_only_somebody_with_a_seat_invites(world):
    lobby = await world.slash(world.ann, "nimmt")
    await refused(world, world.tap(world.bob, lobby, "Invite"), "no seat")
    forged = world.forge(world.bob, lobby, f"hn:invited:{world.live().table.id}")
    await refused(world, forged, "do not know")


async def test_nobody_is_called_to_a_channel_that_they_cannot_see(world):
    await wish(world, world.cy)
    for hidden_from in (world.bob, world.cy):
        await world.deny(hidden_from.id, view_channel=True)
    lobby = await world.slash(world.ann, "nimmt")
    assert "can see this channel" in (await world.invite(world.ann, lobby, world.bob)).text
    await world.env.advance_time(60)
    assert world.calls_to(world.bob) == world.calls_to(world.cy) == []


async def test_one_person_gets_two_unanswered_invitations_a_day_through_and_all_together_three(world):
    async def invite_bob(host):
        told = await world.invite(host, await world.slash(host, "nimmt"), world.bob)
        await world.slash(host, "table end")
        return "Not invited" not in told.text

    hosts = [world.ann, world.ann, world.ann, world.cy, world.mod]
    assert [await invite_bob(host) for host in hosts] == [True, True, False, True, False]
    assert len(world.calls_to(world.bob)) == 3
    await world.env.advance_time(DAY + HOUR)
    assert world.sql("SELECT * FROM invitations") == []
    assert await invite_bob(world.ann) and await invite_bob(world.ann)
    await world.slash(world.bob, "nimmt")
    await world.slash(world.bob, "table end")
    assert await invite_bob(world.ann)


async def test_invitations_are_switched_off_from_the_call(world):
    await world.invite(world.ann, await world.slash(world.ann, "nimmt"), world.bob)
    await world.tap(world.bob, world.pings(world.bob)[0], "No invitations")
    await world.slash(world.ann, "table end")
    told = await world.invite(world.cy, await world.slash(world.cy, "nimmt"), world.bob)
    assert ("Not invited" in told.text, len(world.calls_to(world.bob))) == (True, 1)


async def test_a_failed_look_up_invites_nobody_and_costs_no_invitation(world):
    lobby = await world.slash(world.ann, "nimmt")
    world.env.inject_error("GET", "/guilds/*/members/*", status=503)
    assert "Try again" in (await world.invite(world.ann, lobby, world.bob)).text
    assert "Invited" in (await world.invite(world.ann, lobby, world.bob)).text


@pytest.mark.parametrize("trouble", [None, "restart", "GET", "POST"])
async def test_a_lobby_that_wants_players_calls_those_who_wish_it_once(world, trouble):
    table = await world.start(world.ann, world.bob)
    await world.tap(world.cy, table, "Tell me about games")
    await world.slash(world.ann, "table end")
    await world.slash(world.ann, "nimmt")
    assert world.calls_to(world.cy) == []
    if trouble == "restart":
        await world.restart(down_for=50)
    elif trouble:
        path = "/guilds/*/members/*" if trouble == "GET" else "/channels/*/messages"
        world.env.inject_error(trouble, path, status=503)
    await world.env.advance_time(HOUR)
    [call] = world.pings(world.cy)
    assert call.content.startswith("Ann is looking for players") and world.pings(world.bob) == []
    await world.tap(world.cy, call, "Stop telling me")
    assert world.sql("SELECT * FROM wishes") == []


async def test_no_call_comes_for_a_game_that_starts_at_once_or_to_somebody_at_play(world):
    for player in (world.bob, world.cy):
        await wish(world, player)
    await world.start(world.cy, computers=1, timer=300)
    await lobby_for_a_minute(world, channel=world.guild.create_text_channel("other"))
    assert (len(world.calls_to(world.bob)), world.calls_to(world.cy)) == (1, [])


async def test_a_wish_brings_two_calls_a_day_and_lapses_unless_one_is_answered(world):
    for player in (world.bob, world.cy):
        await wish(world, player)
    per_day = []
    for _ in range(5):
        for hour in range(8):
            await lobby_for_a_minute(world)
            await world.env.advance_time(HOUR if hour < 7 else 17 * HOUR)
            if hour == 3:
                await world.slash(world.cy, "nimmt")
                await world.slash(world.cy, "table end")
        per_day.append((len(world.calls_to(world.bob)), len(world.calls_to(world.cy))))
    assert per_day == [(2, 2), (4, 4), (6, 6), (6, 8), (6, 10)]
    assert world.sql("SELECT user_id FROM wishes") == [(world.cy.id,)]


async def test_somebody_who_is_forgotten_is_in_no_wish_invitation_or_lobby(world):
    await wish(world, world.bob)
    lobby = await world.slash(world.ann, "nimmt")
    await world.invite(world.ann, lobby, world.bob, world.cy)
    await world.tap(world.mod, lobby, "Join")
    for player in (world.bob, world.ann):
        await world.tap(player, await world.slash(player, "forget-me"), "Confirm")
        assert str(player.id) not in world.dump()


async def test_leaving_brings_no_second_call_and_a_new_command_asks_before_it_withdraws_one(world):
    lobby = await world.slash(world.ann, "nimmt")
    await world.invite(world.ann, lobby, world.bob)
    await refused(world, world.slash(world.ann, "aerger"), "withdraws its invitations")
    for label in ("Join", "Leave") * 2:
        await world.tap(world.bob, lobby, label)
    assert len(world.calls_to(world.bob)) == 1


async def test_the_calls_of_a_wish_are_three_hours_apart(world):
    await wish(world, world.bob)
    counts = []
    for _ in range(4):
        await lobby_for_a_minute(world)
        counts.append(len(world.calls_to(world.bob)))
        await world.env.advance_time(HOUR)
    assert counts == [1, 1, 1, 2]
