"""People as they are now, the daily in public, and a server's data after it has removed the bot."""

import re

import pytest

from tests.support.clubs import set_up
from tests.support.tournaments import begin, play, tables
from tests.support.world import play_privately, refused

DAY = 24 * 3600


async def test_a_name_follows_its_owners_next_command(world):
    await world.play_game(world.ann, world.bob)
    world.env.backend.get_member(world.guild.id, world.ann.id).nick = "Anna Lena"
    assert "Anna Lena" not in (await world.slash(world.bob, "leaderboard")).text
    await world.slash(world.ann, "help")
    for command in ("leaderboard", "history"):
        page = await world.slash(world.bob, command)
        assert not re.search(r"Ann\b", page.text)
    assert "Anna Lena" in (await world.slash(world.bob, "leaderboard")).text


async def test_a_moderator_takes_somebody_who_has_left_off_the_ladder(world):
    await world.play_game(world.ann, world.bob)
    ladder, unlist = await world.slash(world.mod, "leaderboard"), f"hn:unlist:{world.bob.id}"
    await refused(world, world.use(world.mod, ladder, unlist), "still on this server")
    world.env.backend.remove_member(world.guild.id, world.bob.id)
    await refused(world, world.forge(world.ann, ladder, unlist), "Only members who")
    await world.use(world.mod, ladder, unlist)
    listed = (await world.slash(world.ann, "leaderboard", period="week")).text
    assert "#1 Ann" in listed and "Bob" not in listed
    back = world.guild.add_member(world.bob.user)
    assert "Bob" in (await world.slash(back, "leaderboard")).text


async def test_a_shared_daily_is_a_grid_with_play_and_the_leaderboard_has_its_week(world):
    hand = await play_privately(world, world.ann, await world.slash(world.ann, "daily"))
    shared = await world.tap(world.ann, hand, "Share")
    [grid] = re.findall("[🟩🟨🟥]+", shared.text)
    [(score,)] = world.sql("SELECT score FROM dailies")
    assert len(grid) == 10 and 0 < grid.count("🟨") + 5 * grid.count("🟥") <= score and not shared.picture
    await play_privately(world, world.bob, await world.tap(world.bob, shared, "Play"))
    await world.env.advance_time(DAY)
    await play_privately(world, world.bob, await world.slash(world.bob, "daily"))
    week = await world.tap(world.cy, await world.slash(world.cy, "leaderboard"), "Daily deal")
    assert re.search(rf"#1 Bob.* in 2 deals\n.*#2 Ann\*\* · {score} 🐮 in one deal", week.text)


async def test_the_first_nudge_suits_the_timer(world):
    await world.start(world.ann, world.bob, timer=DAY)
    await world.env.advance_time(3 * 3600 - 1)
    assert len(world.public()) == 1
    await world.env.advance_time(2)
    assert len(world.public()) == 3


@pytest.mark.parametrize(
    ("days", "comes_back", "is_deleted"), [("", False, False), ("7", True, False), ("7", False, True)]
)
async def test_a_servers_data_goes_some_days_after_it_removed_the_bot_if_the_host_says_so(
    open_world, monkeypatch, days, comes_back, is_deleted
):
    monkeypatch.setenv("DELETE_AFTER_DAYS", days)
    async with open_world() as world:
        await set_up(world, world.channel, time=None)
        await play_privately(world, world.ann, await world.slash(world.ann, "daily"))
        await begin(world, [world.ann, world.bob], games=1, length=1)
        await play(world, *tables(world), [world.ann, world.bob])
        world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
        await world.env.advance_time(7 * DAY - 60)
        assert world.sql("SELECT * FROM standings")
        if comes_back:
            await world.restart()
        await world.env.advance_time(120)
        assert (str(world.guild.id) not in world.dump()) == is_deleted
        assert world.sql("SELECT count(*) FROM games WHERE NOT guild_id") == [(1,)]
