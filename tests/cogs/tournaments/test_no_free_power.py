"""Roundabout ways in which an organiser could decide a result, or pester those who have signed up."""

from tests.cogs.series.test_series import WEEK, hold, options, series
from tests.support.clubs import FRIDAY, berlin, pick_time, plain_role, roles_of
from tests.support.tournaments import begin, board, play, refuse_threads, sign_up, stored, tables

HOUR, DAY = 3600, 86_400


async def test_a_leader_does_not_win_a_series_by_moving_it_to_a_time_when_nobody_comes(world):
    people, role = [world.mod, world.ann, world.bob], plain_role(world)
    await series(world, "Weekly, 8 evenings", regulars=people, role=role)
    await world.tap(world.mod, await world.slash(world.mod, "club"), "For the series")
    await hold(world, FRIDAY, people)
    await world.env.advance_time(60)
    await world.tap(world.mod, panel := await options(world), "Time…")
    await pick_time(world, world.mod, panel, berlin(1, 5, 4))
    await world.use(world.mod, panel, panel.ids("tournament-set")[-1])
    await world.env.advance_time(28 * DAY)
    assert world.sql("SELECT is_retired FROM series") == [(1,)]
    assert "**Mod** wins" not in world.public()[-1].text and role.id not in roles_of(world, world.mod)


async def test_whoever_hurried_a_start_cannot_join_late_and_win(world):
    refuse_threads(world)
    message = await sign_up(world, [world.bob, world.cy], length=1, organiser=world.ann, games=3)
    await world.env.advance_time(3 * HOUR)
    await world.tap(world.ann, message, "Start")
    await world.env.advance_time(905)
    await world.tap(world.ann, board(world), "Join")
    assert stored(world).games and not stored(world).has_as_rival(world.ann.id)


async def test_a_game_that_has_been_put_off_cannot_be_paused_again(world):
    people = [world.mod, world.ann, world.bob]
    refuse_threads(world)
    await begin(world, people, length=1, games=3)
    await play(world, *tables(world), people, people)
    pause = board(world).id_of("Pause")
    await world.use(world.mod, board(world), pause)
    while stored(world).is_paused:
        await world.env.advance_time(6 * HOUR)
    assert stored(world).is_put_off and "Pause" not in board(world).labels
    await world.forge(world.mod, board(world), pause)
    assert not stored(world).is_paused


async def test_kicking_a_regular_who_has_left_the_evening_costs_the_stake(world):
    people = [world.ann, world.mod, world.bob]
    await series(world, "2 games", "Weekly, 8 evenings", regulars=people)
    await hold(world, FRIDAY, people)
    await world.tap(world.ann, board(world), "Leave")
    assert "you give up" in (await world.slash(world.mod, "tournament kick", player=world.ann)).text
    assert not any(each.is_kicked for each in stored(world).entrants)


async def test_the_champion_switch_does_not_crown_whoever_turns_it(world):
    ann, bob, mod, role = world.ann, world.bob, world.mod, plain_role(world)
    await series(world, "Weekly, 8 evenings", regulars=[mod, ann, bob], role=role)
    await hold(world, FRIDAY, [ann, bob, mod])
    await world.tap(mod, await world.slash(mod, "club"), "For the series")
    await hold(world, FRIDAY + WEEK, [mod, ann, bob])
    await world.use(mod, await world.slash(mod, "club"), "hn:club-follows:0")
    await world.env.advance_time(60)
    assert role.id not in roles_of(world, mod)


async def test_revisions_ping_at_most_once_an_hour(world):
    message = await sign_up(world, [world.bob], organiser=world.ann, starts_in=5000)
    panel = await world.tap(world.ann, message, "Options")
    for _ in range(9):
        await world.tap(world.ann, panel, "Rated")
        await world.env.advance_time(65)
    assert len(world.calls_to(world.bob)) == 1
    await world.env.advance_time(HOUR)
    assert len(world.calls_to(world.bob)) == 2
