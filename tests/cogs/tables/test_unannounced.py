"""Nobody loses a game that they could not know was on."""

import pytest

from data.ratings import Contender, Skill, rate
from tests.support.outages import OUTAGES

HOUR, DAY = 3600, 24 * 3600


def ratings(world):
    return dict(world.sql("SELECT name, rating FROM standings WHERE period = 'all'"))


def exits(world):
    return dict(world.sql("SELECT name, exit FROM results WHERE user_id"))


async def under_way(world, *players, **options):
    await world.start(*players, **{"rounds": 1} | options)
    await world.play_until(lambda: world.live().state.turn > 4, *players)


async def play_on_without_the_others(world, *players):
    await world.reopen_hands(*players)
    for player in players:
        await world.move(player)
    await world.env.advance_time(600 * bool(world.live().table.unaware))
    return await world.finish(*players)


@pytest.mark.parametrize("outage", [*OUTAGES, None])
async def test_after_a_long_outage_everybody_is_called_once_and_nobody_loses_by_sleeping(
    world, monkeypatch, outage
):
    await world.services.store.settings.change_player(world.bob.id, nudges=False)
    await under_way(world, world.ann, world.bob)
    moves = world.log()
    if outage:
        async with outage(world, monkeypatch):
            await world.env.advance_time(HOUR)
    else:
        await world.restart(down_for=8 * HOUR)
    await world.env.advance_time(70)
    [call] = world.pings(world.bob)
    assert call.content.startswith("Your game of 6 nimmt! is on.")
    assert call.content.endswith(f"<@{world.ann.id}> <@{world.bob.id}>")
    await world.env.advance_time(HOUR)
    assert "has come yet" in world.table().text and world.log() == moves
    await world.env.advance_time(DAY)
    assert (world.live(), exits(world), world.pings(world.bob)) == (None, {}, [])


async def test_those_who_come_are_rated_among_themselves_and_not_against_a_sleeper(world):
    await under_way(world, world.ann, world.bob, world.cy)
    await world.restart(down_for=8 * HOUR)
    final = await play_on_without_the_others(world, world.ann, world.bob)
    assert "Cy had no chance to play enough" in final.text
    assert exits(world) == {"Ann": None, "Bob": None, "Cy": "prevented"}
    among_two = rate([Contender(Skill(), 0, 1), Contender(Skill(), 1, 2)])
    assert sorted(ratings(world).values()) == sorted(skill.rating for skill in among_two)
    assert "Games: 0" in (await world.stats(world.cy)).text


async def test_whoever_alone_is_awake_wins_nothing(world):
    await under_way(world, world.ann, world.bob)
    await world.restart(down_for=8 * HOUR)
    assert "Nobody wins" in (await play_on_without_the_others(world, world.ann)).text
    assert (ratings(world), world.sql("SELECT * FROM deeds")) == ({}, [])


async def test_whoever_opens_their_hand_and_then_walks_away_loses_as_ever(world):
    await under_way(world, world.ann, world.bob)
    await world.restart(down_for=8 * HOUR)
    await world.tap(world.bob, world.pings(world.bob)[0], "My hand")
    await world.reopen_hands(world.ann)
    assert world.pings(world.bob) == []
    while world.live():
        await world.move(world.ann) or await world.env.advance_time(60)
    assert exits(world) == {"Ann": None, "Bob": "absent"}


async def test_a_short_outage_excuses_nobody(world):
    await under_way(world, world.ann, world.bob)
    await world.restart(down_for=280)
    assert world.live().table.unaware == [] and not any(
        "is on" in each.text for each in world.pings(world.bob)
    )


async def test_a_call_that_fails_comes_late_and_once(world):
    await under_way(world, world.ann, world.bob)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await world.restart(down_for=8 * HOUR)
    assert world.pings(world.bob) == []
    await world.env.advance_time(30)
    await world.restart()
    assert len(world.pings(world.bob)) == 1


@pytest.mark.parametrize("way_out", ["table leave", "table kick", None])
async def test_whoever_never_moves_has_no_result_and_the_others_are_rated_without_them(world, way_out):
    await world.start(world.ann, world.bob, world.cy, rounds=1)
    while world.live().state.turn < 5:
        await world.move(world.ann) or await world.move(world.bob) or await world.env.advance_time(60)
    if way_out == "table kick":
        await world.slash(world.ann, way_out, player=world.cy)
    elif way_out:
        await world.slash(world.cy, way_out)
    assert "Cy never moved" in (await play_on_without_the_others(world, world.ann, world.bob)).text
    among_two = rate([Contender(Skill(), 0, 1), Contender(Skill(), 1, 2)])
    assert sorted(ratings(world).values()) == sorted(skill.rating for skill in among_two)
    assert "Games: 0" in (await world.stats(world.cy)).text


@pytest.mark.parametrize(("missed", "is_rated"), [(1, True), (2, False)])
async def test_whoever_first_moves_after_being_away_is_not_rated(world, missed, is_rated):
    await world.start(world.ann, world.bob, world.cy, rounds=1)
    while world.live().state.turn <= missed:
        await world.move(world.ann) or await world.move(world.bob) or await world.env.advance_time(60)
    await world.tap(world.cy, world.table(), "My hand")
    await world.move(world.cy)
    await world.finish(world.ann, world.bob, world.cy)
    assert ("Cy" in ratings(world)) == is_rated


async def test_whoever_ends_a_long_pause_gains_nothing_against_those_still_away(world):
    await under_way(world, world.ann, world.bob)
    await world.env.advance_time(7 * HOUR)
    await world.tap(world.ann, world.table(), "I'm back")
    assert len(world.pings(world.bob)) == 1
    await play_on_without_the_others(world, world.ann)
    assert (exits(world)["Bob"], ratings(world)) == ("prevented", {})


async def lose_access(world):
    await world.deny(world.env.bot.user.id, view_channel=True)
    assert world.live().table.reason == "access"


async def test_when_access_returns_everybody_is_called(world):
    await under_way(world, world.ann, world.bob)
    await lose_access(world)
    await world.env.advance_time(5 * HOUR)
    await world.deny(world.env.bot.user.id)
    assert (len(world.pings(world.ann)), world.live().table.unaware) == (1, [0, 1])


@pytest.mark.parametrize("options", [{"computers": 1}, {"variant": "buffalo"}])
async def test_a_lone_players_game_that_closes_for_lost_access_has_no_result(world, options):
    await under_way(world, world.ann, **options)
    await lose_access(world)
    await world.env.advance_time(DAY + 60)
    assert (world.live(), exits(world)) == (None, {})


async def test_leaving_a_game_that_one_did_not_know_was_on_costs_nothing(world):
    await under_way(world, world.ann, world.bob, computers=1)
    await world.restart(down_for=8 * HOUR)
    assert "count as last" not in (await world.slash(world.bob, "table leave")).text
    await play_on_without_the_others(world, world.ann)
    assert (exits(world)["Bob"], ratings(world)) == ("prevented", {"Ann": 0})


async def test_an_outage_does_not_excuse_somebody_who_had_walked_away_before_it(world):
    await world.start(world.ann, world.bob, rounds=1)
    await world.move(world.bob)
    while world.live().state.turn < 8:
        await world.move(world.ann) or await world.env.advance_time(60)
    await world.restart(down_for=8 * HOUR)
    await play_on_without_the_others(world, world.ann)
    assert exits(world) == {"Ann": None, "Bob": "absent"}


async def test_a_moment_without_access_excuses_nobody(world):
    await under_way(world, world.ann, world.bob)
    await lose_access(world)
    await world.env.advance_time(60)
    await world.deny(world.env.bot.user.id)
    assert (world.live().table.phase, world.live().table.unaware) == ("playing", [])


async def test_reading_the_story_shows_that_one_knows_of_the_game(world):
    await under_way(world, world.ann, world.bob)
    await world.restart(down_for=8 * HOUR)
    await world.story(world.bob)
    assert world.live().table.unaware == [0]
