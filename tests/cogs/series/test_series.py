"""A weekly event: its regulars, changes to its evenings, and its end."""

import csv
import io
import re
from collections import Counter
from datetime import timedelta

import pytest

from cogs.cli.demo import speak
from tests.support.clubs import (
    FRIDAY,
    berlin,
    choose,
    evenings,
    pick_time,
    plain_role,
    roles_of,
    set_time,
    set_up,
    wait_until,
)
from tests.support.tournaments import (
    begin,
    board,
    pay,
    play,
    refuse_threads,
    seated_at,
    sign_up,
    stored,
    tables,
)
from tests.support.world import refused

DAY, WEEK = timedelta(1), timedelta(7)
CALLS = {
    "Check-in": "check-in",
    "has begun": "game",
    "new time": "moved",
    "is skipped": "skipped",
    "called off": "off",
    "too few": "too few",
}


def calls_to(world, player):
    posts = [
        each.json for each in world.env.http_requests if each.method == "POST" and isinstance(each.json, dict)
    ]
    own = [
        each["content"]
        for each in posts
        if player.id in (each.get("allowed_mentions") or {}).get("users", ())
    ]
    return Counter(next((kind for part, kind in CALLS.items() if part in text), text) for text in own)


async def series(world, *choices, regulars=(), role=None):
    refuse_threads(world)
    options = await set_up(world, role=role)
    for choice in ("1 game", "A game: 1 round", *choices):
        await world.tap(world.mod, options, choice)
    for player in regulars:
        await world.tap(player, board(world), "Every week")


async def options(world, player=None):
    return await world.tap(player or world.mod, board(world), "Options")


async def hold(world, start, order):
    """Those in `order` check in, and end in that order. Returns the table's id."""
    await wait_until(world, max(start - timedelta(minutes=10), world.env.now()))
    for player in order:
        await world.tap(player, world.pings(player)[-1], "Check in")
    await world.env.advance_time(stored(world).starts_at - world.env.now().timestamp() + 3)
    [live] = tables(world)
    assert set(seated_at(live, order)) == set(order)
    await play(world, live, order, order)
    return live.table.id


async def download(world, player, screen):
    [file] = (await world.tap(player, screen, screen.labels[-1])).attachments
    return world.env.backend.cdn.get(file.url).decode("utf-8-sig")


async def test_eight_evenings_best_six_with_a_move_a_skip_a_late_start_a_void_and_outages(world):
    ann, bob, cy, role = world.ann, world.bob, world.cy, plain_role(world)
    [di] = world.people("Di")
    await wait_until(world, berlin(3, 4, 12))
    await series(world, "Weekly, 8 evenings", "The best 6", regulars=[ann, bob, cy, di], role=role)
    await world.tap(world.mod, await world.slash(world.mod, "club"), "For the series")
    fridays, earned = (
        [berlin(3, 6, 20) + week * WEEK for week in range(10)],
        {each: [] for each in (ann, bob, cy)},
    )

    async def evening(start, *order, counts=True):
        table_id = await hold(world, start, order)
        for at, player in enumerate(order if counts else ()):
            earned[player].append(100 - 100 * at / (len(order) - 1))
        await world.restart()
        return table_id

    await evening(fridays[0], ann, bob, cy)
    # The second moves to Saturday, after a slip of the finger.
    for day in (2, 1):
        await set_time(world, world.mod, await options(world), fridays[1] + day * DAY, "Move this evening")
    await world.restart(down_for=30)
    await evening(fridays[1] + DAY, bob, ann, cy)
    await world.tap(cy, board(world), "Not this time")
    await world.tap(world.mod, panel := await options(world), "Skip")
    await world.tap(world.mod, panel, "Confirm")
    # The third starts late, because the bot is down when check-in is due. The clocks go forward after it.
    await wait_until(world, fridays[3] - timedelta(minutes=20))
    await world.restart(down_for=25 * 60)
    await world.env.advance_time(30)
    await evening(fridays[3], cy, ann, bob)
    voided = await evening(fridays[4], cy, bob, ann, counts=False)
    await world.forge(world.mod, board(world), f"hn:void-now:{voided}")
    await wait_until(world, fridays[5] - DAY / 2)
    await world.restart(down_for=DAY.total_seconds())
    await world.tap(ann, board(world), "Not this time")
    await evening(fridays[6], bob, cy)
    await evening(fridays[7], ann, cy, bob)
    await evening(fridays[8], bob, ann, cy)
    assert "Evening 8 of 8" in board(world).text and not any(roles_of(world, each) for each in earned)
    await evening(fridays[9], cy, bob, ann)
    await world.env.advance_time(30 * DAY.total_seconds())

    starts = [each.isoformat()[:16] for each in (fridays[0], fridays[1] + DAY, *fridays[2:])]
    assert [each.local_start for each in evenings(world)] == starts
    assert [each.games[0][0].dealt_at for each in evenings(world)[-3:]] == [
        each.timestamp() for each in fridays[-3:]
    ]
    sums = {player.name: sum(sorted(points)[-6:]) for player, points in earned.items()}
    assert len(earned[bob]) > 6 and len(set(sums.values())) == 3
    podium, winner = world.public()[-1], max(earned, key=lambda player: sums[player.name])
    assert f"**{winner.name}** wins" in podium.text and "The series Friday night is over" in podium.text
    rows = csv.DictReader(io.StringIO(await download(world, ann, podium)))
    assert {row["name"]: float(row["points"]) for row in rows} == sums
    assert [each for each in earned if roles_of(world, each)] == [winner]
    assert calls_to(world, ann) == {"check-in": 7, "game": 7, "moved": 1, "skipped": 1}
    assert calls_to(world, bob) == {"check-in": 8, "game": 8, "moved": 1, "skipped": 1}
    assert calls_to(world, cy) == {"check-in": 8, "game": 8, "moved": 1}
    # Di answers nothing after the first week, and lapses after three more evenings.
    assert calls_to(world, di) == {"check-in": 4, "moved": 1, "skipped": 1}
    assert calls_to(world, world.mod) == {} and world.sql("SELECT is_retired FROM series") == [(1,)]


async def test_moving_every_week_moves_the_later_evenings_and_one_cannot_pass_the_next(world):
    await series(world, regulars=[world.ann, world.bob])
    panel = await options(world)
    await world.tap(world.mod, panel, "Time…")
    await pick_time(world, world.mod, panel, FRIDAY + WEEK)
    assert "runs into next week" in panel.text and panel.labels == ["Move every week", "Back"]
    await world.tap(world.mod, panel, "Back")
    for confirm, told in (("Move this evening", "this evening only"), ("Move every week", "every week from")):
        await set_time(world, world.mod, panel, FRIDAY + DAY * 2, confirm)
        await world.env.advance_time(3601)
        assert told in world.pings(world.ann)[-1].text
        assert ("Only this evening has moved" in board(world).text) == (confirm == "Move this evening")
    await hold(world, FRIDAY + DAY * 2, [world.ann, world.bob])
    assert stored(world).starts_at == (FRIDAY + DAY * 9).timestamp()


async def test_an_early_end_has_a_podium_that_follows_a_void_and_tells_the_regulars(world):
    people = [world.ann, world.bob]
    await series(world, regulars=people, role=(role := plain_role(world)))
    await hold(world, FRIDAY, people)
    last = await hold(world, FRIDAY + WEEK, people[::-1])
    assert roles_of(world, world.bob) == {role.id}
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await world.tap(world.mod, await world.slash(world.mod, "tournament end"), "Confirm")
    await world.restart()
    await world.env.advance_time(WEEK.total_seconds())
    [podium] = [each for each in world.public() if "is over" in each.text]
    assert "Ann and Bob** share the series" in podium.text and len(world.pings(world.ann)) == 1
    await world.forge(world.mod, podium, f"hn:void-now:{last}")
    assert "**Ann** wins" in podium.text and world.sql("SELECT is_retired FROM series") == [(1,)]


async def test_the_organiser_role_runs_the_event_and_pays_for_bending_a_series_that_it_leads(world):
    role = plain_role(world, "Host")
    host = world.guild.add_member(world.env.create_user("Host"), roles=[role])
    await series(world, "Weekly, 4 evenings", regulars=[host, world.bob])
    await refused(world, world.tap(host, board(world), "Options"), "Only the organisers")
    await choose(world, await world.slash(world.mod, "club"), "club-opener-role", role)
    await world.tap(host, await options(world, host), "The best 3")
    await hold(world, FRIDAY, [host, world.bob])
    for choice in ("Weekly, 2 evenings", "Weekly, without", "The best evening"):
        await refused(world, world.tap(host, await options(world, host), choice), "all your points")
    await world.tap(host, await options(world, host), "2 games")
    await world.env.advance_time(61)
    assert "has new terms" in world.pings(world.bob)[-1].text
    assert "**Host** · 100" in (await world.tap(host, board(world), "Series")).text
    await pay(world, host, await world.slash(host, "tournament end"), "your place")
    assert "Host" not in world.public()[-1].text and "The series" in world.public()[-1].text


async def test_a_regular_stops_from_the_call_and_is_forgotten(world):
    await series(world, regulars=[world.ann, world.bob, world.cy])
    await wait_until(world, FRIDAY - timedelta(minutes=10))
    note = await world.tap(world.ann, world.pings(world.ann)[-1], "Not this time")
    await world.tap(world.ann, note, "Stop coming")
    await world.tap(world.bob, await world.slash(world.bob, "forget-me"), "Confirm")
    await wait_until(world, FRIDAY + DAY)
    assert [each.name for each in stored(world).entrants] == ["Cy"] and str(world.bob.id) not in world.dump()


async def test_somebody_who_is_forgotten_has_no_line_in_the_series(world):
    await series(world, regulars=[world.ann, world.bob])
    await hold(world, FRIDAY, [world.ann, world.bob])
    assert "Ann" in (await world.tap(world.cy, board(world), "Series")).text
    await world.forget(world.ann)
    table = (await world.tap(world.cy, board(world), "Series")).text
    assert "Bob" in table and "Ann" not in table and str(world.ann.id) not in world.dump()


async def test_a_slow_evening_does_not_hold_up_the_next(world):
    people = [world.ann, world.bob]
    await series(world, "No hurry", "A game: 2 rounds", "Check-in: on", "Weekly, 2 evenings", regulars=people)
    await wait_until(world, FRIDAY + timedelta(minutes=1))
    [first] = tables(world)
    for half_day in range(1, 15):
        await wait_until(world, FRIDAY + half_day * DAY / 2 - timedelta(minutes=5))
        for player in people:
            hand = await world.slash(player, "hand")
            await world.use(player, hand, next(iter(hand.ids("move")), hand.id_of("Rules")))
    await wait_until(world, FRIDAY + WEEK + timedelta(minutes=1))
    assert first.table.is_open and stored(world).phase == "running"
    await play(world, *tables(world), people, people)
    assert "is over" not in world.public()[-1].text
    await play(world, first, people, people)
    assert "**Ann** · 200" in world.public()[-1].text


async def test_an_event_can_happen_once_after_all_and_only_organisers_let_one_run_on(world):
    await set_up(world, time=None)
    panel = await world.tap(world.ann, await sign_up(world, [], organiser=world.ann), "Options")
    await refused(world, world.tap(world.ann, panel, "Weekly, 2"), "needs a time")
    await set_time(world, world.ann, panel)
    await refused(world, world.tap(world.ann, panel, "Weekly, without"), "Choose a number")
    await world.tap(world.ann, panel, "Weekly, 2")
    assert "Evening 1 of 2" in board(world).text
    await world.tap(world.ann, panel, "Happens once")
    assert "Evening" not in board(world).text and world.sql("SELECT * FROM series") == []


@pytest.mark.parametrize(
    ("language", "line"), [("en-US", "2,Bob,66.67,0,66.67"), ("de", "2;Bob;66,67;0;66,67")]
)
async def test_the_download_has_the_readers_columns_and_numbers(world, language, line):
    people = [world.ann, world.bob, world.cy, *world.people("Di")]
    await series(world, regulars=people)
    await hold(world, FRIDAY, people)
    speak(world.env, language, {world.ann.id}, server_too=False)
    assert (
        line in (await download(world, world.ann, await world.tap(world.ann, board(world), "Series"))).split()
    )


async def test_watch_names_the_slowest_table_first_and_whom_it_waits_for(world):
    refuse_threads(world)
    people = [world.ann, world.bob, world.cy, *world.people("Di")]
    await world.tap(world.mod, await sign_up(world, people, seats=2), "Start")
    await world.env.advance_time(3)
    quick, slow = tables(world)
    async with world.change(quick) as change:
        while change.game.turn_number(change.state) < 3:
            ask = next(each for each in change.asks if each.awaited)
            change.play(ask.seat, ask.moves[0])
    async with world.change(slow) as change:
        change.play(0, change.asks[0].moves[0])
    text = (await world.tap(world.mod, board(world), "Watch")).text
    assert re.search(
        rf"Table 2\*\* · turn 1 · waiting for {slow.table.seats[1].name} ·.*\n.*Table 1\*\* · turn 3", text
    )


def is_at(world, moment):
    return f"📅 **<t:{int(moment.timestamp())}:F>**" in board(world).text


async def test_moving_one_evening_into_the_week_before_leaves_the_next_where_it_was(world):
    people = [world.ann, world.bob]
    await series(world, regulars=people)
    await set_time(world, world.mod, await options(world), FRIDAY + WEEK, "Move every week")
    for moment in (berlin(1, 5, 20), FRIDAY + WEEK, berlin(1, 5, 20)):
        await set_time(world, world.mod, await options(world), moment, "Move this evening")
        assert is_at(world, moment)
    await hold(world, berlin(1, 5, 20), people)
    assert is_at(world, berlin(1, 16, 20))


async def test_an_evening_can_move_to_a_few_days_after_the_last_also_by_the_leader(world):
    await series(world, regulars=[world.mod, world.bob])
    await hold(world, FRIDAY, [world.mod, world.bob])
    await set_time(world, world.mod, await options(world), berlin(1, 5, 20), "Move this evening")
    assert is_at(world, berlin(1, 5, 20))
    assert "**Mod** · 100" in (await world.tap(world.bob, board(world), "Series")).text


async def test_a_role_that_follows_the_series_stays_after_a_single_tournament(world):
    people = [world.ann, world.bob]
    await series(world, regulars=people, role=(role := plain_role(world)))
    await world.tap(world.mod, await world.slash(world.mod, "club"), "For the series")
    await hold(world, FRIDAY, people)
    await wait_until(world, FRIDAY + DAY)
    world.channel = world.guild.create_text_channel("cup")
    await begin(world, people, games=1, length=1)
    await play(world, *tables(world), people, people[::-1])
    assert "**Bob** wins" in board(world).text
    assert [roles_of(world, each) for each in people] == [{role.id}, set()]


@pytest.mark.parametrize("how", ["banned", "kicked"])
async def test_a_regular_who_is_banned_or_kicked_is_neither_signed_up_nor_called_again(world, how):
    people = [world.ann, world.bob]
    await series(world, regulars=[*people, world.cy])
    if how == "kicked":
        await world.slash(world.mod, "tournament kick", player=world.cy)
    else:
        world.guild.remove_member(world.cy)
    for week in range(2):
        await hold(world, FRIDAY + week * WEEK, people)
        assert "Signed up: 2" in board(world).text and "Cy" not in board(world).text
    assert calls_to(world, world.cy) == {}


async def test_an_organiser_with_a_place_pays_for_hurrying_or_dodging_an_evening_but_not_for_planning(world):
    mod, bob, cy, price = world.mod, world.bob, world.cy, "all your points in the series"
    await series(world, "Weekly, 4 evenings", regulars=[mod, bob])
    await world.tap(cy, board(world), "Join")
    await hold(world, FRIDAY, [mod, bob, cy])
    await refused(world, world.tap(mod, await world.tap(mod, board(world), "Start"), "Start now"), price)
    assert (
        price
        in (await set_time(world, mod, await options(world), FRIDAY + DAY / 2, "Move this evening")).text
    )
    await set_time(world, mod, await options(world), FRIDAY + DAY * 6, "Move every week")
    await world.tap(mod, await world.slash(mod, "club", timezone="Europe/London"), "Thu, Jan 8, 7:00")
    assert is_at(world, FRIDAY + DAY * 6)
    await wait_until(world, FRIDAY + DAY * 6 - timedelta(minutes=10))
    assert (
        price
        in (await set_time(world, mod, await options(world), FRIDAY + DAY * 8, "Move this evening")).text
    )
    assert price in (await world.tap(mod, await options(world), "Skip")).text
    assert "**Mod** · 100" in (await world.tap(bob, board(world), "Series")).text


async def test_a_regular_who_could_still_come_is_no_free_target(world):
    await series(world, "2 games", regulars=[world.mod, world.bob, world.cy])
    await world.tap(world.cy, board(world), "Not this time")
    await wait_until(world, FRIDAY - timedelta(minutes=10))
    for player in (world.mod, world.bob):
        await world.tap(player, board(world), "Check in")
    await wait_until(world, FRIDAY + timedelta(seconds=5))
    await refused(world, world.slash(world.mod, "tournament kick", player=world.cy), "you give up your place")


async def test_a_skip_can_be_undone_and_whoever_came_in_vain_is_told(world):
    await series(world, regulars=[world.ann, world.bob])
    await world.tap(world.mod, panel := await options(world), "Skip")
    await world.tap(world.mod, panel, "Confirm")
    await set_time(world, world.mod, await options(world), FRIDAY, "Move every week")
    await wait_until(world, FRIDAY - timedelta(minutes=10))
    await world.tap(world.ann, board(world), "Check in")
    await wait_until(world, FRIDAY + DAY)
    assert stored(world).starts_at == (FRIDAY + WEEK).timestamp()
    assert [calls_to(world, each)["too few"] for each in (world.ann, world.bob)] == [1, 0]


async def test_the_leader_of_an_endless_series_keeps_the_role_when_it_is_given_an_end(world):
    await series(world, regulars=[world.ann, world.bob], role=(role := plain_role(world)))
    await world.tap(world.mod, await world.slash(world.mod, "club"), "For the series")
    await hold(world, FRIDAY, [world.bob, world.ann])
    for choice in ("Weekly, 3 evenings", "Weekly, 8 evenings"):
        await world.tap(world.mod, await options(world), choice)
    await world.restart()
    assert "Evening 2 of 8" in board(world).text and roles_of(world, world.bob) == {role.id}


async def test_the_podium_and_the_last_call_come_once_the_bot_may_post_again(world):
    await series(world, regulars=[world.ann, world.bob])
    await hold(world, FRIDAY, [world.ann, world.bob])
    question = await world.slash(world.mod, "tournament end")
    await world.deny(world.env.bot.user.id, send_messages=True)
    await world.tap(world.mod, question, "Confirm")
    await world.env.advance_time(DAY.total_seconds())
    assert "The series has ended" in question.text and not any(
        "wins the" in each.text for each in world.public()
    )
    await world.deny(world.env.bot.user.id)
    await world.env.advance_time(DAY.total_seconds())
    assert sum("**Ann** wins the series" in each.text for each in world.public()) == 1
    assert "has been ended" in world.pings(world.ann)[-1].text


async def test_regulars_are_dropped_for_a_single_event_only_after_a_question(world):
    await series(world, regulars=[world.ann])
    question = await world.tap(world.mod, await options(world), "Happens once")
    assert world.sql("SELECT count(*) FROM series") == [(1,)]
    await world.tap(world.mod, question, "Happens once")
    assert world.sql("SELECT * FROM series") == []


async def test_voiding_a_game_of_an_earlier_evening_costs_the_points_of_the_later_ones_too(world):
    people = [world.mod, world.bob]
    await series(world, regulars=people, role=(role := plain_role(world)))
    lost = await hold(world, FRIDAY, people[::-1])
    await hold(world, FRIDAY + WEEK, people)
    question = await world.forge(world.mod, await world.slash(world.mod, "history"), f"hn:void:{lost}")
    await pay(
        world, world.mod, question, "your place in this tournament's ranking, all your points in the series"
    )
    [message] = [each for each in world.public() if "Every week" in each.labels]
    assert "Mod" not in (await world.tap(world.bob, message, "Series")).text
    assert role.id not in roles_of(world, world.mod)
