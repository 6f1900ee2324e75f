"""Reminders, check-in, pauses and leagues."""

import pytest

from tests.support.clubs import berlin, fill_in, set_up, wait_until
from tests.support.tournaments import (
    begin,
    board,
    play,
    points,
    refuse_threads,
    seated_at,
    sign_up,
    stored,
    tables,
)
from tests.support.world import refused


async def dated(world, people, *choices, time="Friday 20:00", **options):
    await set_up(world, time=None)
    message = await sign_up(world, people, **options)
    panel = await world.tap(world.mod, message, "Options")
    await fill_in(world, world.mod, panel, "Name and time", name="Cup", time=time)
    for choice in ("Yes", *choices):
        await world.tap(world.mod, panel, choice)
    return panel


@pytest.mark.parametrize(("minutes", "reminders"), [(29, 0), (30, 1)])
async def test_starts_in_seats_everybody_and_reminds_them_from_half_an_hour_up(world, minutes, reminders):
    await sign_up(world, [world.ann, world.bob], starts_in=minutes)
    await world.env.advance_time(60 * minutes - 890)
    assert sum(f"<@{world.ann.id}>" in each.text for each in world.public()) == reminders
    await world.env.advance_time(900)
    assert len(seated_at(*tables(world), [world.ann, world.bob])) == 2


async def test_whoever_misses_check_in_can_come_late(world):
    people = [world.ann, world.bob, world.cy]
    await dated(world, people, "Professional", "Rated: on", length=1)
    await wait_until(world, berlin(1, 2, 19, 50))
    call = world.public()[-1]
    for player in people[:2]:
        await world.tap(player, call, "Check in")
    await world.tap(world.mod, board(world), "Start")
    assert "Still to confirm: Cy" in board(world).text and tables(world) == []
    assert "Ann ✅, Bob ✅, Cy" in board(world).text
    await wait_until(world, berlin(1, 2, 20, 0))
    [live] = tables(world)
    assert (len(live.table.seats), live.table.options["variant"], live.table.rated) == (
        2,
        "professional",
        False,
    )
    await world.tap(world.cy, board(world), "Join")
    await play(world, live, people)
    await world.env.advance_time(20)
    assert len(seated_at(*tables(world), people)) == 3


async def test_without_check_in_a_date_seats_everybody(world):
    await dated(world, [world.ann, world.bob], "Check-in: on")
    await wait_until(world, berlin(1, 2, 20, 0))
    assert len(tables(world)) == 1


async def test_a_call_that_an_outage_delays_leaves_the_whole_time_to_check_in(world):
    await dated(world, [world.ann, world.bob])
    await wait_until(world, berlin(1, 2, 19, 40))
    await world.restart(down_for=25 * 60)
    await world.env.advance_time(14 * 60)
    for player in (world.ann, world.bob):
        await world.tap(player, board(world), "Check in")
    await world.env.advance_time(65)
    assert len(tables(world)) == 1


async def test_a_single_event_that_was_missed_says_so_and_waits_for_its_organiser(world):
    await dated(world, [world.ann, world.bob])
    await world.restart(down_for=3 * 24 * 3600)
    assert "was skipped" in board(world).text and tables(world) == []
    await world.tap(world.mod, board(world), "Start")
    for player in (world.ann, world.bob):
        assert tables(world) == []
        await world.tap(player, world.pings(player)[-1], "Check in")
    assert len(tables(world)) == 1


async def test_the_organiser_pauses_between_games_and_starts_the_next_early(world):
    people = [world.ann, world.bob]
    await begin(world, people, length=1)
    await refused(world, world.tap(world.ann, board(world), "Pause"), "Only the organiser")
    await world.tap(world.mod, board(world), "Pause")
    await play(world, *tables(world), people)
    await world.env.advance_time(240)
    assert "paused" in board(world).text and tables(world) == []
    start = board(world).id_of("Start game 2 now")
    await world.use(world.mod, board(world), start)
    await play(world, *tables(world), people)
    await refused(world, world.forge(world.mod, board(world), start), "has started already")
    await world.env.advance_time(20)
    assert len(stored(world).rounds) == 3


async def test_a_leagues_game_starts_on_its_date_though_an_earlier_one_is_still_on(world):
    refuse_threads(world)
    people = [world.ann, world.bob]
    await dated(world, people, "Check-in: on", "League", games=3, length=1, timer=86_400)
    assert "A game a week for 3 weeks" in board(world).text
    await wait_until(world, berlin(1, 2, 20, 1))
    [first] = tables(world)
    for day in range(3, 10):
        # A card a day each, an hour earlier each time, so that no timer runs out.
        await wait_until(world, berlin(1, day, 22 - day))
        turn = first.state.turn
        while first.state.turn == turn:
            assert first.table.phase == "playing"
            seat = next(ask.seat for ask in first.asks if ask.awaited)
            player = next(each for each in people if first.table.seat_of(each.id) == seat)
            hand = await world.slash(player, "hand")
            await world.use(player, hand, hand.ids("move")[0])
    await wait_until(world, berlin(1, 9, 19, 50))
    assert f"<@{world.bob.id}>" in world.public()[-1].text and "**Cup** starts" in world.public()[-1].text
    await wait_until(world, berlin(1, 9, 20, 1))
    assert first.table.is_open and len(tables(world)) == 2
    assert (await world.tap(world.ann, board(world), "My table")).labels == ["Game 1", "Game 2"]
    await play(world, first, people, people)
    await play(world, *tables(world), people, people)
    await wait_until(world, berlin(1, 16, 19, 59))
    assert tables(world) == []
    await wait_until(world, berlin(1, 16, 20, 1))
    await play(world, *tables(world), people, people[::-1])
    assert await points(world) == {"Ann": 200, "Bob": 100}


async def test_setting_the_date_again_and_again_pings_once(world):
    panel = await dated(world, [world.ann, world.bob], time="2026-01-01 1:14")
    for _ in range(3):
        await fill_in(world, world.mod, panel, "Name and time", time="2026-01-01 1:14")
        await world.tap(world.mod, panel, "Yes")
    assert (
        sum(
            f"<@{world.bob.id}>" in str(each.json)
            for each in world.env.http_requests
            if each.path.endswith("/messages")
        )
        == 1
    )
    assert "Check in" in world.pings(world.bob)[0].labels


async def test_check_in_cannot_be_switched_on_behind_peoples_backs(world):
    await dated(world, [world.ann, world.bob], "Check-in: on")
    await wait_until(world, berlin(1, 2, 19, 59))
    panel = await world.tap(world.mod, board(world), "Options")
    await refused(world, world.tap(world.mod, panel, "Check-in: off"), "called already")
