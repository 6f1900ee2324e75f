"""A game starts only when its players can know, and no way out of a tournament or a series pays."""

import pytest

from tests.cogs.tournaments.test_calendar import dated
from tests.support.clubs import berlin, plain_role, roles_of, set_time, set_up, wait_until
from tests.support.tournaments import (
    begin,
    board,
    pay,
    play,
    points,
    refuse_threads,
    results,
    seated_at,
    sign_up,
    stored,
    tables,
)
from tests.support.world import refused

HOUR, DAY = 3600, 24 * 3600


def ratings(world):
    return world.sql("SELECT name, rating FROM standings WHERE period = 'all' ORDER BY name")


async def test_a_night_of_downtime_in_a_game_costs_nobody_and_the_next_waits_for_the_evening(world):
    refuse_threads(world)
    people = [world.ann, world.bob, world.cy]
    await begin(world, people, length=1)
    await play(world, *tables(world), people, people)
    await world.env.advance_time(20)
    began, before = world.env.now().timestamp(), (ratings(world), await points(world))
    await world.restart(down_for=8 * HOUR)
    assert all("is on" in world.pings(player)[-1].text for player in people)
    await world.env.advance_time(DAY + HOUR)
    assert (ratings(world), await points(world)) == before
    assert all(each.is_in for each in stored(world).entrants) and tables(world) == []
    assert stored(world).starts_at == pytest.approx(began + 2 * DAY, abs=30)
    await world.env.advance_time(3 * DAY)
    assert (stored(world).phase, ratings(world), await points(world)) == ("finished", *before)


async def test_a_sleeper_gets_the_average_where_the_others_play(world):
    refuse_threads(world)
    people = [world.ann, world.bob, world.cy]
    await begin(world, people, length=1, games=1)
    await world.restart(down_for=8 * HOUR)
    [live] = tables(world)
    while live.table.is_open:
        for player in people[:2]:
            hand = await world.slash(player, "hand")
            if hand.ids("move"):
                await world.use(player, hand, hand.ids("move")[0])
        await world.env.advance_time(600 if live.table.clock.waits_until and live.state.turn == 1 else 0)
    rows = await results(world)
    assert (rows["Cy"]["place"], rows["Cy"]["points"]) == ("", "50")
    assert float(rows["Ann"]["points"]) + float(rows["Bob"]["points"]) == 100


@pytest.mark.parametrize(("plays", "notice"), [(False, 15 * 60), (True, DAY)])
async def test_a_sign_up_that_is_started_hours_later_gives_notice_and_a_rival_gives_a_day(
    world, plays, notice
):
    refuse_threads(world)
    message = await sign_up(world, [world.ann, world.bob, *[world.mod] * plays])
    await world.env.advance_time(7 * HOUR)
    await world.tap(world.mod, message, "Start")
    await world.tap(world.bob, world.pings(world.bob)[-1], "Ready")
    await world.env.advance_time(notice - 5)
    assert tables(world) == []
    await world.env.advance_time(10)
    assert world.ann in seated_at(*tables(world), [world.ann, world.bob, world.mod])


async def test_bringing_a_date_forward_into_the_night_costs_a_playing_organiser_and_is_told(world):
    panel = await dated(world, [world.ann, world.bob, world.mod])
    await world.env.advance_time(HOUR)
    question = await set_time(world, world.mod, panel, berlin(1, 1, 4))
    assert f"<t:{int(berlin(1, 2, 20).timestamp())}:F>" in board(world).text
    await pay(world, world.mod, question, "your place")
    await world.env.advance_time(61)
    assert f"<t:{int(berlin(1, 1, 4).timestamp())}:F>" in world.pings(world.ann)[-1].text
    assert "count as last" in (await world.tap(world.mod, board(world), "Join")).text


async def test_a_timer_that_is_cut_a_minute_before_the_start_is_told_and_neither_costs_nor_gains(world):
    refuse_threads(world)
    message = await sign_up(world, [world.ann, world.mod], starts_in=10, timer=DAY, games=1, length=1)
    await world.env.advance_time(9 * 60)
    panel = await world.tap(world.mod, message, "Options")
    timer = next(each["label"] for each in panel.options if "30 seconds" in each["label"])
    await pay(world, world.mod, await world.tap(world.mod, panel, timer), "your place")
    assert "has new terms" in (told := world.pings(world.ann)[-1].text) and "30 seconds" in told
    await world.env.advance_time(61)
    [live], hand = tables(world), await world.slash(world.mod, "hand")
    while live.table.is_open:
        if any(ask.awaited and ask.seat == live.table.seat_of(world.mod.id) for ask in live.asks):
            await world.use(world.mod, hand, hand.ids("move")[0])
        else:
            await world.env.advance_time(10)
    assert "no winner" in board(world).text and ratings(world) == []


@pytest.mark.parametrize("has_threads", [False, True])
async def test_lost_access_pauses_the_tables_and_its_return_calls_the_players(world, has_threads):
    if not has_threads:
        refuse_threads(world)
    await begin(world, [world.ann, world.bob])
    await world.deny(world.env.bot.user.id, view_channel=True)
    await world.restart()
    await world.env.advance_time(5 * HOUR)
    [live] = tables(world)
    assert live.table.is_blocked and not [entry for entry in world.log() if "by" in entry]
    await world.deny(world.env.bot.user.id)
    assert (live.table.phase, live.table.unaware) == ("playing", [0, 1]) and "is on" in world.pings(
        world.ann
    )[-1].text


async def test_whoever_left_in_turn_one_keeps_their_0_when_the_table_is_called_off(world):
    refuse_threads(world)
    people = [world.ann, world.bob, world.cy]
    await begin(world, people, games=1, length=1)
    await world.slash(world.ann, "table leave")
    watching = await world.tap(world.mod, board(world), "Watch")
    for label in ("Call off", "Confirm"):
        await world.tap(world.mod, watching, label)
    assert set(seated_at(*tables(world), people)) == {world.bob, world.cy}
    await play(world, *tables(world), people, people)
    assert await points(world) == {"Bob": 100, "Cy": 0, "Ann": 0}


async def test_a_kick_before_ones_first_pick_gives_the_average(world):
    refuse_threads(world)
    people = [world.ann, world.bob, world.cy]
    await begin(world, people, games=1, length=1)
    await world.tap(world.mod, await world.slash(world.mod, "table kick", player=world.cy), "Confirm")
    await play(world, *tables(world), people, people)
    assert await points(world) == {"Ann": 100, "Bob": 0, "Cy": 50}


async def test_a_moderator_who_never_checked_in_may_void(world):
    await dated(world, [world.ann, world.bob, world.mod], games=1, length=1)
    await wait_until(world, berlin(1, 2, 19, 50))
    for player in (world.ann, world.bob):
        await world.tap(player, board(world), "Check in")
    await wait_until(world, berlin(1, 2, 20, 0))
    [live] = tables(world)
    await play(world, live, [world.ann, world.bob])
    await world.forge(world.mod, board(world), f"hn:void-now:{live.table.id}")
    assert world.sql("SELECT void FROM games") == [(1,)]


async def test_a_void_at_another_table_keeps_the_champion_and_no_points_are_no_podium(world):
    refuse_threads(world)
    people = world.people(*"ABCD")
    await begin(world, people, seats=2, games=1, length=1)
    kept, voided = tables(world)
    winner, last = seated_at(kept, people)
    for live in (kept, voided):
        await play(world, live, people, seated_at(live, people))
    await world.forge(world.mod, board(world), f"hn:void-now:{voided.table.id}")
    assert "Champion" in (await world.stats(winner)).text
    assert "on the podium: 0" in (await world.stats(last)).text


async def evening(world, friday, people):
    for player in people:
        await world.tap(player, board(world), "Join")
    await wait_until(world, berlin(1, friday, 19, 50))
    for player in people:
        await world.tap(player, board(world), "Check in")
    await wait_until(world, berlin(1, friday, 20, 0))


async def series_that_the_moderator_leads(world, *choices):
    refuse_threads(world)
    role, people = plain_role(world), [world.mod, world.ann, world.bob]
    options = await set_up(world, role=role)
    for choice in ("1 game", "A game: 1 round"):
        await world.tap(world.mod, options, choice)
    await evening(world, 2, people)
    await play(world, *tables(world), people, people)
    assert role.id in roles_of(world, world.mod)
    return role


@pytest.mark.parametrize("plays", [False, True])
async def test_the_leader_of_a_series_who_ends_an_evening_loses_the_lead_and_the_role(world, plays):
    role = await series_that_the_moderator_leads(world)
    await evening(world, 9, [world.ann, world.bob, *[world.mod] * plays])
    await refused(
        world,
        world.forge(world.mod, board(world), f"hn:end:{tables(world)[0].table.id}"),
        "all your points in the series",
    )
    question = await world.slash(world.mod, "tournament end")
    assert "all your points in the series and the champion role" in question.text
    await world.tap(world.mod, question, "Confirm")
    series = (await world.tap(world.ann, board(world), "Series")).text
    assert "1. **Ann** · 50" in series and "Mod" not in series and "evenings: 1" in series
    assert role.id not in roles_of(world, world.mod)


async def test_the_leader_who_kicks_a_rival_as_an_evening_starts_loses_the_series_and_the_role(world):
    role = await series_that_the_moderator_leads(world)
    people = [world.mod, world.ann, world.bob]
    await evening(world, 9, people)
    await pay(
        world, world.mod, await world.slash(world.mod, "tournament kick", player=world.ann), "your place"
    )
    await play(world, *tables(world), people, people)
    series = (await world.tap(world.ann, board(world), "Series")).text
    assert "1. **Ann** · 100" in series and "**Mod** · 0" in series
    assert role.id not in roles_of(world, world.mod)


@pytest.mark.parametrize(("down_for", "games"), [(360, 2), (8 * HOUR, 1)])
async def test_a_table_that_nobody_returns_to_holds_the_others_up_only_after_a_long_outage(
    world, down_for, games
):
    refuse_threads(world)
    people = world.people(*"ABCD")
    await begin(world, people, seats=2, length=1)
    await world.restart(down_for=down_for)
    played, deserted = tables(world)
    await play(world, played, people)
    await world.env.advance_time(670)
    assert (len(stored(world).games), deserted.table.is_open) == (games, games == 1)


async def test_whoever_had_finished_before_an_outage_and_misses_the_next_game_loses_no_rating(world):
    refuse_threads(world)
    people = world.people(*"ABCD")
    await begin(world, people, seats=2, games=2, length=1)
    await play(world, tables(world)[0], people)
    await world.restart(down_for=10 * 60)
    await play(world, *tables(world), people)
    before = ratings(world)
    await world.env.advance_time(30)
    assert len(tables(world)) == 2 and all("has begun" in world.pings(each)[-1].text for each in people)
    await world.env.advance_time(2 * DAY)
    assert (stored(world).phase, ratings(world)) == ("finished", before)


async def test_after_a_pause_of_five_minutes_the_next_game_waits_for_everybodys_ready(world):
    refuse_threads(world)
    people = [world.ann, world.bob]
    await begin(world, people, games=2, length=1)
    await play(world, *tables(world), people)
    await world.tap(world.mod, board(world), "Pause")
    await world.env.advance_time(6 * 60)
    await world.use(world.mod, board(world), board(world).ids("tournament-pause")[0])
    await world.env.advance_time(60)
    await world.tap(world.ann, world.pings(world.ann)[-1], "Ready")
    assert tables(world) == []
    await world.tap(world.bob, world.pings(world.bob)[-1], "Ready")
    await world.env.advance_time(3)
    assert [live.table.unaware for live in tables(world)] == [[]]


async def test_whoever_sleeps_through_an_evening_gets_the_average_for_the_game_that_was_cut_off(world):
    people = [world.ann, world.bob, world.cy]
    refuse_threads(world)
    await begin(world, people, games=3, length=1)
    await world.restart(down_for=10 * 60)
    for _ in range(3):
        [live] = tables(world)
        hands = [await world.slash(player, "hand") for player in people[:2]]
        while live.table.is_open:
            offered = [
                (player, hand)
                for player, hand in zip(people, hands, strict=False)
                if any(ask.awaited and ask.seat == live.table.seat_of(player.id) for ask in live.asks)
            ]
            for player, hand in offered[:1]:
                await world.use(player, hand, hand.ids("move")[0])
            await world.env.advance_time(0 if offered else 30)
        await world.env.advance_time(61)
    assert [(await results(world))["Cy"][f"game {game}"] for game in (1, 2, 3)] == ["50", "0", ""]
    assert "Cy" not in dict(ratings(world))
