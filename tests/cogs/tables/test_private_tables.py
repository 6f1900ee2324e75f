import contextlib

import pytest

from cogs.core.runtime import clock
from data.stores.notes import Heartbeat
from tests.support.world import Seen, play_privately, refused

DAY = 24 * 3600


async def test_a_game_in_a_dm_waits_without_a_clock_and_is_resumed_from_a_server(world):
    hand = world.answer(await world.ann.user.slash("nimmt", rounds=1))
    assert (hand.ephemeral, len(hand.cards), "runs out" in hand.text) == (True, 10, False)
    await world.env.advance_time(20 * DAY)
    await world.restart()
    resumed = await world.slash(world.ann, "hand")
    assert resumed.ids("move") == hand.ids("move")
    await refused(world, world.forge(world.bob, resumed, resumed.ids("move")[0]), "over")
    await play_privately(world, world.ann, resumed)
    assert not [request for request in world.env.http_requests if request.path.startswith("/channels/")]
    assert "Games: 1" in Seen(world.env, (await world.ann.user.slash("stats")).response._message).text
    assert len(world.answer(await world.ann.user.slash("history")).options) == 1
    assert len((await world.tap(world.ann, resumed, "Rematch")).cards) == 10


async def test_a_private_game_holds_no_channel_and_is_shown_to_nobody_else(world):
    hand = await world.slash(world.ann, "aerger", private=True, ending="deck")
    assert (world.live(), world.public()) == (None, [])
    await play_privately(world, world.ann, hand)
    [(table_id,)] = world.sql("SELECT table_id FROM games")
    assert "has not finished" in (await world.slash(world.bob, "history", player=world.ann)).text
    assert "counted for that member yet" in (await world.stats(world.bob, player=world.ann)).text
    assert "not finished a private" in (await world.forge(world.bob, hand, "hn:history:1:0")).text
    await refused(world, world.forge(world.bob, hand, f"hn:record:{table_id}"), "no such finished game")
    assert "Your private games" in (await world.slash(world.ann, "history")).text


async def test_five_are_the_limit_and_an_idle_one_goes_after_thirty_days(world):
    await refused(world, world.slash(world.ann, "aerger", private=True, ending="timed"), "no clock")
    for _ in range(5):
        await world.slash(world.ann, "nimmt", private=True)
    listed = await world.tap(world.ann, await world.slash(world.ann, "nimmt", private=True), "My games")
    await world.use(world.ann, listed, listed.options[0]["value"])
    await world.tap(world.ann, listed, "Confirm")
    assert world.sql("SELECT count(*) FROM tables") == [(4,)]
    await world.env.advance_time(30 * DAY)
    assert world.sql("SELECT count(*) FROM tables") == [(0,)]


async def test_stats_that_are_shared_in_a_server_tell_nothing_of_private_games(world):
    await play_privately(world, world.ann, await world.slash(world.ann, "nimmt", private=True, rounds=1))
    await world.play_game(world.ann, world.bob)
    stats = await world.stats(world.ann)
    shared = await world.tap(world.ann, stats, "Share")
    assert ("private games" in stats.text, "private games" in shared.text) == (True, False)
    assert "in the last games" in shared.text


async def test_a_restart_rewrites_no_idle_game_but_a_long_outage_clears_none_away(world):
    await world.slash(world.ann, "nimmt", private=True)
    before = world.sql("SELECT document FROM tables")
    await world.restart(down_for=3600)
    assert world.sql("SELECT document FROM tables") == before
    await world.restart(down_for=40 * 24 * 3600)
    await world.env.advance_time(24 * 3600)
    assert (await world.slash(world.ann, "hand")).cards


async def test_after_a_restart_each_idle_game_is_listed_forgotten_and_cleared_away(world):
    for player in (world.ann, world.bob, world.cy):
        await world.slash(player, "nimmt", private=True)
    daily = await world.slash(world.ann, "daily")
    await world.env.advance_time(3600)
    await world.services.store.notes.beat(Heartbeat(clock.now(), True))
    await world.restart()
    assert (await world.slash(world.ann, "daily")).ids("move") == daily.ids("move")
    assert (await world.slash(world.ann, "games")).labels == ["Resume 1", "Resume 2", "Tell me about games"]
    confirm = await world.slash(world.bob, "forget-me")
    await world.use(world.bob, confirm, confirm.ids("forget")[0])
    assert str(world.bob.id) not in world.dump()
    await world.env.advance_time(29 * DAY)
    assert world.sql("SELECT count(*) FROM tables") == [(2,)]
    await world.env.advance_time(DAY)
    assert world.sql("SELECT count(*) FROM tables") == [(0,)]


async def test_an_outage_does_not_clear_an_idle_game_away(world):
    await world.slash(world.ann, "daily")
    await world.env.advance_time(22 * 3600)
    for event, hours in (("shard_disconnect", 3), ("shard_resumed", 2)):
        with world.env._bot_scope():
            world.env.bot.dispatch(event, 0)
        await world.env.advance_time(hours * 3600)
    assert world.sql("SELECT phase FROM tables") == [("playing",)]
    await world.env.advance_time(25 * 3600)
    assert world.sql("SELECT phase FROM tables") == []


async def test_a_jump_of_the_clock_does_not_clear_an_idle_game_away(world, monkeypatch):
    await world.slash(world.ann, "daily")
    await world.env.advance_time(3600)
    monkeypatch.setattr(clock, "now", lambda now=clock.now: now() + 30 * 3600)
    await world.slash(world.ann, "games")
    await world.env.advance_time(5)
    assert world.sql("SELECT phase FROM tables") == [("playing",)]


@pytest.mark.parametrize("why", ["held", "being changed"])
async def test_a_game_is_not_put_to_rest_while_it_is_held_or_being_changed(world, why):
    await world.slash(world.ann, "nimmt", private=True)
    [live] = world.tables.all()
    async with contextlib.AsyncExitStack() as stack:
        live.hold("an outage") if why == "held" else await stack.enter_async_context(live._lock)
        await world.env.advance_time(31 * 60)
    assert list(world.tables.all()) == [live]
