"""Tables and challenges where the bot has only tokens: in a group DM, or in a server without it."""

import signal
from copy import deepcopy

import pytest

from tests.support.standin.party import Party, until
from tests.support.standin.process import BotProcess
from tests.support.standin.server import StandIn
from tests.support.world import Seen, refused

HOUR = 3600


def channel_requests(world):
    return [each.path for each in world.env.http_requests if each.path.startswith("/channels/")]


@pytest.mark.parametrize("in_a_server", [False, True])
async def test_a_game_and_a_challenge_are_played_out_across_expired_tokens_and_a_restart(folder, in_a_server):
    async with StandIn(1, latency=(0.001, 0.002)) as standin, BotProcess(standin, folder, seed=3) as bot:
        channel = standin.foreign_channel(in_a_server)
        party = Party(standin, channel, 2, "nimmt", rounds=1)
        ann, bob = party.people
        board = (await standin.command(ann, channel, "challenge")).original
        [play] = board.ids("challenge")

        async def attempt(user_id, moves=20):
            tap = await standin.tap(user_id, board, play)
            await until(lambda: tap.follow_ups)
            hand = tap.follow_ups[0]
            for _ in range(moves):
                await until(lambda: hand.ids("move") or hand.ids("compare"))
                if not hand.ids("move"):
                    break
                shown = hand.ids("move")
                await standin.tap(user_id, hand, shown[0])
                await until(lambda shown=shown: hand.ids("move") != shown)

        await attempt(ann, 3)
        await party.open()
        await standin.tap(bob, party.table, *party.table.ids("join-on"))
        await party.start()
        await until(lambda: all(map(party.newest, party.people)))
        await until(lambda: party.table.ids("hand"))
        [my_hand] = party.table.ids("hand")

        async def turns(count):
            for _ in range(count):
                for user_id in party.people:
                    if party.table.ids("rematch"):
                        return
                    if (await standin.tap(user_id, party.hand(user_id), my_hand)).original.ids("move"):
                        await party.move(user_id)

        await turns(3)
        standin.expire_tokens()
        await turns(2)
        await bot.stop(signal.SIGKILL)
        standin.expire_tokens()
        await bot.start()
        await turns(15)
        await until(lambda: "Final standings" in party.table.text)
        await attempt(ann)
        await attempt(bob)
        await until(lambda: board.text.count("**#") == 2)
        assert all(cause.startswith("401 50027") for cause in standin.refusals), standin.refusals
        assert "ERROR" not in bot.log


async def test_where_discord_hides_the_answer_no_table_or_challenge_stays_open(folder):
    async with StandIn(1, latency=(0, 0)) as standin, BotProcess(standin, folder):
        channel = standin.foreign_channel(in_a_server=True)
        channel.allows_external_apps = False
        for command in ("nimmt", "challenge"):
            asked = await standin.command(1, channel, command)
            await until(lambda asked=asked: asked.follow_ups)
            assert "Use External Apps" in asked.follow_ups[0].text
        channel.allows_external_apps = True
        assert (await standin.command(2, channel, "nimmt")).original.owner is None


@pytest.mark.parametrize("game", ["nimmt", "aerger"])
async def test_guests_play_unrated_and_the_result_reaches_everybody_after_the_tables_token(world, game):
    await world.lose_the_bot()
    options = {"rounds": 1} if game == "nimmt" else {"ending": "turns"}
    table = await world.start(world.ann, world.bob, game=game, timer=600, **options)
    assert "Tell me about games" not in table.labels
    for _ in range(4):
        await world.env.advance_time(250)
        for player in (world.ann, world.bob) * 2:
            await world.move(player)
        await world.reopen_hands(world.ann, world.bob)
    final = await world.finish(world.ann, world.bob)
    assert final.id != table.id and "Final standings" in final.text
    assert (channel_requests(world), world.sql("SELECT guild_id, rated FROM games")) == ([], [(0, 0)])
    for player in (world.ann, world.bob):
        await world.tap(player, final, "Rematch")
    assert world.live().table.phase == "playing"


async def test_a_slow_game_calls_the_next_player_on_the_last_ones_tap_and_waits_for_whom_it_cannot(world):
    await world.lose_the_bot()
    await world.start(world.ann, world.bob, world.cy, timer=12 * HOUR)
    await world.arrange(world.ann, world.bob, world.cy, rows=[[1], [2], [3], [4]])
    await world.lose_the_bot()
    await world.move(world.ann)
    await world.env.advance_time(121)
    [call] = world.pings(world.bob)
    assert call.content.endswith(f"\n<@{world.bob.id}> <@{world.cy.id}>")
    await world.env.advance_time(12 * HOUR)
    missed = len(world.log())
    await world.env.advance_time(12 * HOUR)
    assert (len(world.log()), world.live().table.unaware) == (missed, [0, 1, 2])
    table = world.table()
    assert "turn 1" in table.text
    await world.tap(world.ann, table, "My hand")
    assert "turn 2" in table.text and len(world.pings(world.bob)) == 2 and channel_requests(world) == []


async def test_a_game_is_private_there_with_computers_or_where_nobody_would_see_it(world):
    await world.lose_the_bot()
    assert (await world.slash(world.ann, "nimmt", computers=2)).cards
    await world.deny(world.bob.id, use_external_apps=True)
    assert (await world.slash(world.bob, "nimmt")).cards
    await refused(world, world.slash(world.bob, "nimmt", private=False), "Use External Apps")
    await refused(world, world.slash(world.bob, "challenge"), "Use External Apps")


@pytest.mark.parametrize(("who", "label"), [("bob", "My hand"), ("bob", "Story"), ("cy", "My hand")])
async def test_a_tap_brings_the_result_to_a_table_whose_last_edit_was_lost(world, who, label):
    await world.lose_the_bot()
    table = await world.start(world.ann, world.bob, rounds=1)
    stale = table._message.components
    await world.finish(world.ann, world.bob)
    await world.restart()
    table._message.components = stale
    await world.tap(getattr(world, who), table, label)
    assert "🏆" in table.text and "🥇" in table.text and table.labels == ["Rematch", "Review"]


@pytest.mark.parametrize("label", ["Start", "Join", "Options"])
async def test_a_tap_brings_the_game_to_a_lobby_that_missed_its_start(world, label):
    await world.lose_the_bot()
    table = await world.slash(world.ann, "nimmt", rounds=1)
    await world.tap(world.bob, table, "Join")
    stale = table._message.components
    await world.tap(world.ann, table, "Start")
    await world.restart()
    await world.lose_the_bot()
    table._message.components = stale
    await world.tap(world.ann, table, label)
    assert (await world.tap(world.bob, table, "My hand")).cards


async def test_a_tap_closes_a_lobby_that_ran_out_after_its_last_token(world):
    await world.lose_the_bot()
    lobby = await world.slash(world.ann, "nimmt")
    await world.env.advance_time(5 * 3600)
    assert "Join" in lobby.labels
    await world.tap(world.bob, lobby, "Join")
    assert lobby.labels == [] and "over" in lobby.text


async def test_one_person_hosts_ten_tables_among_guests_at_most(world):
    *channels, last = (world.guild.create_text_channel(f"room-{number}") for number in range(11))
    await world.lose_the_bot()
    for channel in channels:
        await world.slash(world.ann, "nimmt", channel)
    await refused(world, world.slash(world.ann, "nimmt", last), "You host 10 tables")
    assert "Join" in (await world.slash(world.bob, "nimmt", last)).labels


@pytest.mark.parametrize("is_in_flight", [True, False])
async def test_a_late_tap_leaves_the_final_standings_as_they_are(world, is_in_flight):
    await world.lose_the_bot()
    table = await world.start(world.ann, world.bob, rounds=1)
    story, as_tapped = table.id_of("Story"), Seen(world.env, deepcopy(table._message))
    await world.finish(world.ann, world.bob)
    standings = table.text
    await world.env.advance_time(1 if is_in_flight else HOUR)
    answer = await world.forge(world.bob, as_tapped if is_in_flight else table, story)
    assert table.text == standings and table.picture
    assert answer.ephemeral and "🥇" in answer.text


async def test_a_lobby_that_cannot_be_closed_still_says_that_it_is_over(world):
    await world.lose_the_bot()
    lobby = await world.slash(world.ann, "nimmt")
    await world.env.advance_time(5 * HOUR)
    world.env.inject_error("POST", "/interactions/*", status=403, code=50013)
    answer = await world.tap(world.bob, lobby, "Join")
    assert answer.ephemeral and answer.text == "That game is over."


async def test_a_refused_tap_costs_nobody_the_ping_for_their_turn(world):
    await world.lose_the_bot()
    left_behind = await world.slash(world.ann, "nimmt", rounds=1, timer=600)
    await world.tap(world.bob, left_behind, "Join")
    world.env.inject_error("DELETE", "*", status=401, code=50027)
    await world.slash(world.ann, "table show")
    await world.tap(world.ann, world.table(), "Start")
    await world.restart()
    await world.lose_the_bot()
    await world.tap(world.bob, left_behind, "Options")
    await world.tap(world.ann, world.table(), "My hand")
    await world.move(world.ann)
    await world.env.advance_time(400)
    assert len([ping for ping in world.pings(world.bob) if ping.content]) == 1


async def test_a_guest_who_has_switched_nudges_off_is_not_pinged(world):
    await world.services.store.settings.change_player(world.bob.id, nudges=False)
    await world.lose_the_bot()
    await world.start(world.ann, world.bob, timer=43200)
    await world.env.advance_time(125)
    [call] = [each for each in world.pings(world.ann) if each.content]
    assert str(world.bob.id) not in call.content
