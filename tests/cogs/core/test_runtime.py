"""What holds for a document whatever comes between: a restart, a refusal, a new time of day, a second tap."""

from datetime import timedelta

import pytest

from cogs.core.runtime import clock
from tests.cogs.deals.test_challenges import DAY, play, quick_rivals  # noqa: F401
from tests.cogs.series.test_series import series
from tests.support import tournaments
from tests.support.clubs import FRIDAY, evenings, wait_until
from tests.support.tournaments import begin, refuse_threads, sign_up, stored, tables

HOUR = 3600


async def lose_access_and_restart(world, seconds):
    await world.deny(world.env.bot.user.id, send_messages=True)
    await world.restart()
    await world.env.advance_time(seconds)


async def test_a_game_waits_across_a_restart_for_its_players_to_be_reachable(world):
    people = [world.ann, world.bob]
    refuse_threads(world)
    await begin(world, people, games=2, length=1)
    await tournaments.play(world, *tables(world), people)
    await lose_access_and_restart(world, 240)
    assert len(stored(world).games) == 1
    await world.deny(world.env.bot.user.id)
    await world.env.advance_time(45)
    assert len(tables(world)) == 1 and "Game 2" in world.pings(world.ann)[-1].text


async def test_an_evening_waits_across_a_restart_for_its_check_in_to_be_posted(world):
    await series(world, regulars=[world.ann, world.bob])
    await wait_until(world, FRIDAY - timedelta(minutes=20))
    await lose_access_and_restart(world, 25 * 60)
    await world.deny(world.env.bot.user.id)
    await world.env.advance_time(10)
    assert [each.phase for each in evenings(world)] == ["signup"]
    assert ["Check in" in each.labels for each in world.pings(world.ann)] == [True]


async def test_a_return_challenge_calls_once_despite_a_failed_lookup_and_a_restart(world):
    board = await world.slash(world.ann, "challenge")
    await world.tap(world.bob, board, "Play")
    hand = await play(world, world.ann, board)
    await world.restart()
    world.env.inject_error("GET", "*/members/*", status=503, times=None)
    await world.tap(world.ann, hand, "Return")
    assert world.calls_to(world.bob) == []
    world.env.backend.faults.clear()
    for _ in range(2):
        await world.restart()
    assert len(world.calls_to(world.bob)) == 1


async def test_a_call_that_is_owed_a_second_time_has_a_new_nonce(world):
    await world.start(world.ann, world.bob)
    await world.move(world.ann)
    await world.env.advance_time(31)
    [call] = world.pings(world.bob)
    await world.tap(world.bob, call, "My hand")
    while not world.live().table.seats[1].away:
        await world.move(world.ann) or await world.env.advance_time(15)
    nonces = [
        each.json["nonce"] for each in world.env.http_requests if f"<@{world.bob.id}>" in str(each.json)
    ]
    assert len(world.pings(world.bob)) == 1 and len(set(nonces)) == len(nonces) > 1


async def test_an_evening_is_held_although_the_systems_clock_has_stepped_on(world, monkeypatch):
    await series(world, regulars=[world.ann, world.bob])
    await wait_until(world, FRIDAY - timedelta(hours=4))
    monkeypatch.setattr(clock, "now", lambda now=clock.now: now() + HOUR)
    with world.env._bot_scope():
        world.env.bot.get_cog("GatewayEvents").follow_the_clock()
    await world.env.advance_time(3 * HOUR - 600)
    for player in (world.ann, world.bob):
        await world.tap(player, world.pings(player)[-1], "Check in")
    await world.env.advance_time(605)
    assert len(tables(world)) == 1


async def test_a_challenge_in_an_archived_thread_is_listed_and_closed(world):
    backend = world.env.backend
    thread_id = backend.create_thread(world.channel.id, "post", world.ann.id).id
    await world.env.settle()
    [thread] = world.channel.threads
    board = await world.slash(world.ann, "challenge", thread)
    await world.tap(world.ann, board, "Play")
    with world.as_an_admin():
        await world.env.bot.get_channel(thread_id).edit(archived=True)
    await world.env.settle()
    assert world.env.bot.get_channel(thread_id) is None
    assert "Play" in (await world.slash(world.bob, "games")).labels
    await world.env.advance_time(7 * DAY + 1)
    [closed] = world.public(thread)
    assert "Not finished: Ann" in closed.text and "Play" not in closed.labels


async def test_a_guests_lobby_that_automod_refuses_says_why_and_holds_no_channel(world):
    await world.lose_the_bot()
    world.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    assert "AutoMod" in (await world.slash(world.ann, "nimmt")).text
    assert "Join" in (await world.slash(world.bob, "nimmt")).labels


async def test_a_guests_ping_goes_when_they_have_moved(world):
    await world.lose_the_bot()
    await world.start(world.ann, world.bob, timer=43200)
    await world.env.advance_time(125)
    [call] = [each for each in world.pings(world.bob) if each.content]
    await world.reopen_hands(world.ann, world.bob)
    await world.play_until(lambda: world.live().state.turn > 1, world.ann, world.bob)
    assert world.is_deleted(call)


async def test_a_double_tap_on_a_new_challenge_gives_one_hand(world):
    board = await world.slash(world.ann, "challenge")
    taps = [world.send_tap(world.bob, board, board.id_of("Play")) for _ in range(2)]
    await world.env.settle()
    shown = world.private(world.bob)
    assert all(tap.acknowledged for tap in taps) and not any("is over" in each.text for each in shown)
    assert sum(bool(each.cards) for each in shown) == 1


async def test_being_forgotten_takes_the_name_from_a_closed_board(world):
    board = await world.slash(world.ann, "challenge")
    for player in (world.ann, world.bob):
        await play(world, player, board)
    await world.env.advance_time(7 * DAY + 1)
    assert "Bob" in board.text and not world.documents
    await world.forget(world.bob)
    assert "Bob" not in board.text and "Ann" in board.text and not world.documents


@pytest.mark.parametrize("hours", [1, 72])
async def test_the_call_off_of_a_sign_up_waits_for_access_while_it_is_news(world, hours):
    await sign_up(world, [world.ann], starts_in=24 * 60)
    question = await world.slash(world.mod, "tournament end")
    await world.deny(world.env.bot.user.id, send_messages=True)
    await world.tap(world.mod, question, "Confirm")
    await world.env.advance_time(hours * HOUR)
    assert bool(world.documents) == (hours == 1)
    await world.restart()
    await world.deny(world.env.bot.user.id)
    assert len(world.pings(world.ann)) == (hours == 1) and not world.documents
