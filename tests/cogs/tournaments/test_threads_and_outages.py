"""A tournament needs no threads, and starts no game while the bot is cut off."""

import asyncio

import pytest

from cogs.core.outbox.threads import Threads
from tests.support.outages import OUTAGES
from tests.support.tournaments import (
    begin,
    board,
    channel_of,
    play,
    refuse_threads,
    seated_at,
    sign_up,
    stored,
    tables,
)


def timeouts(world):
    return sum(entry.get("by") == "timeout" for entry in world.log())


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 160006), (500, 0)])
async def test_without_threads_the_tables_play_in_the_hands(world, status, code):
    refuse_threads(world, status, code)
    people = world.people(*"ABCD")
    message = await begin(world, people, seats=2, games=1, length=1)
    call = world.public()[-1]
    assert "2 tables at play" in message.text and all(f"<@{each.id}>" in call.text for each in people)
    assert len((await world.tap(people[0], call, "My table")).cards) == 10
    assert "Join" in (await world.slash(world.ann, "nimmt")).labels
    assert len((await world.tap(people[1], message, "My table")).cards) == 10
    for live in tables(world):
        await play(world, live, people)
    assert "win" in board(world).text and world.sql("SELECT count(*) FROM games") == [(2,)]


async def test_anybody_can_watch_any_table_and_sees_no_hand(world):
    refuse_threads(world)
    people = world.people(*"ABCD")
    message = await begin(world, people, seats=2, length=1)
    first, second = tables(world)
    watching = await world.tap(world.ann, message, "Watch")
    await world.tap(world.ann, watching, "Table 2")
    assert (watching.ephemeral, watching.labels, bool(watching.picture)) == (True, ["Other tables"], True)
    assert all(each.name in watching.text for each in seated_at(second, people))
    await world.tap(world.ann, watching, "Other tables")
    await world.tap(world.ann, watching, "Table 1")
    await play(world, second, people)
    assert "turn 1" in watching.text
    winner = seated_at(first, people)[0]
    await play(world, first, people, [winner])
    assert f"**{winner.name}** wins" in watching.text


async def test_a_table_whose_thread_is_deleted_plays_on_in_the_hands(world):
    people = [world.ann, world.bob]
    await begin(world, people, games=1, length=1)
    [live] = tables(world)
    with world.as_an_admin():
        await world.env.bot.get_channel(live.table.channel_id).delete()
    await world.env.settle()
    assert len((await world.tap(world.ann, board(world), "My table")).cards) == 10
    await play(world, live, people, people)
    assert "**Ann** wins" in board(world).text


async def test_only_a_thread_that_the_bot_made_is_used(world):
    people = [world.ann, world.bob]
    await begin(world, people, games=2, length=1)
    name = world.channel.threads[0].name.replace("Game 1", "Game 2")
    await play(world, *tables(world), people)
    squatted = world.env.backend.create_thread(world.channel.id, name, world.ann.id)
    await world.env.advance_time(20)
    [live] = tables(world)
    assert live.table.channel_id not in (squatted.id, world.channel.id)


async def test_the_message_is_at_the_bottom_for_each_game_and_finished_threads_are_archived(world):
    people = [world.ann, world.bob]
    await begin(world, people, games=2, length=1)
    for game in (1, 2):
        [live], last = tables(world), world.public()[-1]
        assert f"Game {game} of 2" in last.text and last.id > live.table.channel_id
        assert f"Game {game} of **6 nimmt! tournament** begins at this table" in " ".join(
            each.text for each in world.public(channel_of(world, live))
        )
        await play(world, live, people)
        await world.restart()
        await world.env.advance_time(70)
        assert (
            sum(
                each.thread_metadata.archived
                for each in world.env.backend.channels.values()
                if each.parent_id
            )
            == game
        )
    assert world.sql("SELECT is_retired FROM tournaments") == [(1,)] and not world.documents


@pytest.fixture
def slow_threads(monkeypatch):
    """Each thread waits until the test lets it through."""
    gate, make = asyncio.Event(), Threads.make

    async def slowly(*arguments):
        await gate.wait()
        return await make(*arguments)

    monkeypatch.setattr(Threads, "make", slowly)
    return gate


async def while_threads_are_made(world, gate, player, message, button_id):
    world.send_tap(world.mod, message, message.id_of("Start"))
    while not world.sql("SELECT * FROM tables"):
        await asyncio.sleep(0.01)
    tap = world.send_tap(player, message, button_id)
    while not tap.acknowledged:
        await asyncio.sleep(0.01)
    gate.set()
    await world.env.settle()
    await world.env.advance_time(70)


async def test_nothing_starts_once_it_is_ended(world, slow_threads):
    message = await sign_up(world, world.people(*"ABCDEFGH"), seats=2)
    await while_threads_are_made(
        world, slow_threads, world.mod, message, f"hn:tournament-end:{stored(world).id}"
    )
    assert stored(world).phase == "closed" and not any(each.labels for each in world.public())
    assert world.sql("SELECT id FROM tables UNION SELECT table_id FROM games") == []
    everywhere = [
        each for channel in (world.channel, *world.channel.threads) for each in world.public(channel)
    ]
    assert not any("<@" in each.text for each in everywhere)
    assert all(
        each.thread_metadata.archived for each in world.env.backend.channels.values() if each.parent_id
    )


async def test_whoever_is_forgotten_while_the_threads_are_made_is_gone(world, slow_threads):
    message = await sign_up(world, [world.ann, world.bob, world.cy])
    await while_threads_are_made(world, slow_threads, world.ann, message, f"hn:forget:{world.ann.id}")
    assert len(tables(world)) == 1
    assert str(world.ann.id) not in world.dump() and "Ann" not in world.dump()


@pytest.mark.parametrize("outage", OUTAGES)
async def test_no_game_starts_during_an_outage(world, monkeypatch, outage):
    people = [world.ann, world.bob]
    await begin(world, people, games=2, length=1, timer=15)
    await play(world, *tables(world), people)
    async with outage(world, monkeypatch):
        await world.env.advance_time(200)
        assert len(stored(world).games) == 1
    await world.env.advance_time(80)
    assert (len(stored(world).games), timeouts(world)) == (2, 0)


@pytest.mark.parametrize("outage", OUTAGES)
async def test_a_table_without_a_thread_keeps_no_clock_during_an_outage(world, monkeypatch, outage):
    refuse_threads(world)
    await begin(world, [world.ann, world.bob], timer=15)
    async with outage(world, monkeypatch):
        await world.env.advance_time(180)
        assert timeouts(world) == 0
    await world.env.advance_time(150)
    assert timeouts(world)


async def test_a_reconnect_gives_back_only_the_lost_time(world):
    people = [world.ann, world.bob]
    await begin(world, people, games=2, length=1)
    await play(world, *tables(world), people)
    starts_at = stored(world).starts_at
    await world.env.advance_time(10)
    for event in ("shard_disconnect", "shard_resumed"):
        with world.env._bot_scope():
            world.env.bot.dispatch(event, 0)
        await world.env.advance_time(4)
    assert stored(world).starts_at == pytest.approx(starts_at + 4, abs=0.5)
