"""Reminders, check-in, and pauses."""

import pytest

from tests.support.clubs import FRIDAY, berlin, fill_in, set_time, set_up, wait_until
from tests.support.tournaments import (
    begin,
    board,
    play,
    seated_at,
    sign_up,
    stored,
    tables,
)
from tests.support.world import refused


async def dated(world, people, *choices, time=FRIDAY, **options):
    await set_up(world, time=None)
    message = await sign_up(world, people, **options)
    panel = await world.tap(world.mod, message, "Options")
    await fill_in(world, world.mod, panel, "Name", name="Cup")
    await set_time(world, world.mod, panel, time)
    for choice in choices:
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
    assert len(stored(world).games) == 3


async def test_setting_the_date_again_and_again_tells_people_once(world):
    panel = await dated(world, [world.ann, world.bob], time=berlin(1, 1, 1, 10))
    for minute in (35, 30, 25):
        await set_time(world, world.mod, panel, berlin(1, 1, 1, minute))
    await world.env.advance_time(300)
    sent = [
        each.json["content"] for each in world.env.http_requests if f"<@{world.bob.id}>" in str(each.json)
    ]
    assert ["new time" in each for each in sent] == [False, True]


async def test_check_in_cannot_be_switched_on_behind_peoples_backs(world):
    await dated(world, [world.ann, world.bob], "Check-in: on")
    await wait_until(world, berlin(1, 2, 19, 59))
    panel = await world.tap(world.mod, board(world), "Options")
    await refused(world, world.tap(world.mod, panel, "Check-in: off"), "called already")


async def test_a_short_delay_keeps_the_check_ins_and_costs_a_playing_organiser_nothing(world):
    people = [world.mod, world.ann, world.bob]
    panel = await dated(world, people, games=1, length=1)
    await wait_until(world, berlin(1, 2, 19, 58))
    for player in people:
        await world.tap(player, board(world), "Check in")
    await set_time(world, world.mod, panel, berlin(1, 2, 20, 10))
    await wait_until(world, berlin(1, 2, 20, 9))
    assert tables(world) == [] and "new time" in world.pings(world.ann)[-1].text
    await wait_until(world, berlin(1, 2, 20, 10))
    await play(world, *tables(world), people, people)
    assert "**Mod** wins" in board(world).text


async def test_short_delays_do_not_add_up_to_a_long_one(world):
    panel = await dated(world, [world.mod, world.ann])
    await wait_until(world, berlin(1, 2, 19, 50))
    assert "give up" not in (await set_time(world, world.mod, panel, berlin(1, 2, 21))).text
    assert "you give up your place" in (await set_time(world, world.mod, panel, berlin(1, 2, 21, 5))).text


async def test_whoever_joins_shortly_before_check_in_reads_that_a_seat_needs_it(world):
    await dated(world, [world.ann])
    await wait_until(world, berlin(1, 2, 19, 35))
    await world.tap(world.bob, board(world), "Join")
    assert "check in" in board(world).text and "pinged for each game" not in board(world).text
    assert "To get a seat, tap **Check in**" in (await world.tap(world.bob, board(world), "Join")).text


async def test_a_start_that_is_minutes_late_is_announced_anew(world):
    await sign_up(world, [world.ann, world.bob], starts_in=5)
    await world.restart(down_for=20 * 60)
    await world.env.advance_time(90)
    assert tables(world) == [] and "new time" in world.pings(world.ann)[-1].text
    await world.env.advance_time(5 * 60)
    assert len(tables(world)) == 1


async def test_an_entrant_who_is_shut_out_after_signing_up_is_neither_called_nor_seated(world):
    people = [world.ann, world.bob, world.cy]
    await sign_up(world, people, starts_in=60)
    await world.deny(world.cy.id, view_channel=True)
    await world.env.advance_time(50 * 60)
    assert world.pings(world.ann) and not world.pings(world.cy)
    await world.env.advance_time(10 * 60)
    assert set(seated_at(*tables(world), people)) == {world.ann, world.bob}
