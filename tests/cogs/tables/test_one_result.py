"""Every screen, the record and the ladder agree about a game, for everybody who sat in it."""

import json

from cogs.cli.replay import replay
from cogs.registry import GAMES
from tests.cogs.tables.test_fair_results import DAY, confirm, downloaded, mid_game, results
from tests.support.world import play_privately, refused


async def until_away(world, player, *others):
    while not world.live().table.seats[world.live().table.seat_of(player.id)].away:
        if not any([await world.move(each) for each in others]):
            await world.env.advance_time(60)


async def test_somebody_absent_neither_wins_nor_loses_when_another_ends_the_game(world):
    await world.start(world.ann, world.bob, world.cy)
    await world.move(world.cy)
    await until_away(world, world.cy, world.ann, world.bob)
    await world.arrange(world.ann, world.bob, scores=[30, 30, 0], turn=8)
    await confirm(world, world.ann, "table end")
    assert "**Bob** wins" in world.table().text and "Cy played too few turns" in world.table().text
    assert results(world)["Cy"] == (2, 1000)
    assert "Cy" not in (await world.slash(world.cy, "leaderboard")).text


async def test_a_paused_game_that_somebody_has_left_gets_its_result_when_it_gives_way(world):
    old = await world.start(world.ann, world.bob)
    await world.play_until(lambda: world.live().state.turn == 6, world.ann, world.bob)
    await until_away(world, world.bob, world.ann)
    await world.slash(world.ann, "table leave")
    await confirm(world, world.cy, "nimmt")
    assert "Ann left, and counts as last" in old.text
    assert results(world)["Ann"][1] < 1000 <= results(world)["Bob"][1]
    assert "Your games" not in (await world.slash(world.bob, "games")).text


async def test_a_kicked_player_loses_nothing_by_replacing_the_paused_game(world):
    await world.start(world.ann, world.bob)
    await world.play_until(lambda: world.live().state.turn == 6, world.ann, world.bob)
    await confirm(world, world.ann, "table kick", player=world.bob)
    await until_away(world, world.ann)
    await confirm(world, world.bob, "nimmt")
    assert results(world)["Ann"][1] < 1000 <= results(world)["Bob"][1]


async def test_a_leaver_and_the_latecomer_in_their_seat_are_both_named_with_their_own_moves(world, folder):
    table = await world.start(world.ann, world.bob, rounds=1)
    await world.play_until(lambda: world.live().state.turn == 5, world.ann, world.bob)
    await world.slash(world.bob, "table leave")
    await world.tap(world.cy, table, "Take a seat")
    story = await world.story(world.ann)
    assert "Bob" in story.split("Turn 4")[1] and "Cy →" not in story
    final = await world.finish(world.ann, world.cy)
    page, record = await downloaded(world, folder)
    assert "Bob" in page.text and "Cy" not in page.text
    await world.tap(world.mod, page, "⏭")
    narrated = replay(record, GAMES, as_json=False)
    for text in (final.text, page.text, narrated):
        assert "Bob left, and counts as last" in text and "Cy came late" in text
    assert "3. **Bob**" in final.text and f"(−{1000 - results(world)['Bob'][1]})" in final.text
    before, after = narrated.split("Cy has taken a seat")
    assert "Cy" not in before and "Bob →" not in after
    assert json.loads(record.read_text())["players"] == ["Ann", "Cy"]


async def test_stats_know_of_a_game_with_a_kick(world):
    await mid_game(world, world.ann, world.bob, scores=[0, 30])
    await confirm(world, world.mod, "table kick", player=world.bob)
    await world.finish(world.ann)
    assert "0 behind, 1 not played out" in (await world.stats(world.ann, player=world.bob)).text


async def test_kicking_somebody_who_has_only_just_gone_away_is_no_way_to_beat_them(world):
    await world.start(world.ann, world.bob)
    await world.play_until(lambda: world.live().state.turn == 7, world.ann, world.bob)
    await until_away(world, world.bob, world.ann)
    assert "You will count as last" in (await world.slash(world.ann, "table kick", player=world.bob)).text


async def win(world, winner, loser):
    await mid_game(world, winner, loser, scores=[0, 30])
    await world.finish(winner, loser)
    [(table_id,)] = world.sql("SELECT table_id FROM games ORDER BY number DESC LIMIT 1")
    return table_id


async def test_a_voided_games_achievements_go_with_it_unless_another_game_earns_them(world):
    games = [await win(world, world.ann, world.bob) for _ in range(3)]
    assert "Hat-trick" in (await world.stats(world.ann)).text
    for table_id, kept in zip(games, (True, True, False), strict=True):
        await world.forge(world.mod, await world.slash(world.mod, "history"), f"hn:void-now:{table_id}")
        text = (await world.stats(world.ann)).text
        assert ("Hat-trick" in text, "First win" in text) == (False, kept)


async def test_walking_out_on_computers_after_the_opening_ends_a_streak(world):
    for _ in range(2):
        await win(world, world.ann, world.bob)
    await world.start(world.ann, computers=1)
    await world.play_until(lambda: world.live().state.turn == 5, world.ann)
    assert "You have resigned" in (await world.slash(world.ann, "table leave")).text
    await win(world, world.ann, world.bob)
    text = (await world.stats(world.ann)).text
    assert "Hat-trick" not in text and "streak: 1 (longest 2)" in text


async def test_being_forgotten_brings_no_second_daily_and_no_way_back_to_a_table(world):
    await play_privately(world, world.ann, await world.slash(world.ann, "daily"))
    await world.slash(world.bob, "daily")
    table = await world.start(world.cy, world.ann, computers=1)
    await world.slash(world.mod, "table kick", player=world.ann)
    for player in (world.ann, world.bob):
        await confirm(world, player, "forget-me")
        await refused(world, world.slash(player, "daily"), "You saw today's cards")
        assert str(player.id) not in world.dump()
    await refused(world, world.tap(world.ann, table, "Take a seat"), "cannot rejoin")
    await world.env.advance_time(DAY)
    assert len((await world.slash(world.ann, "daily")).cards) == 10
    assert world.sql("SELECT * FROM deal_bars") == []


async def test_a_daily_has_no_way_out(world):
    hand = await world.slash(world.mod, "daily")
    [table_id] = world.by_id
    for route in ("end", "finish", "discard", "discard-now", "leave-game"):
        await refused(world, world.forge(world.mod, hand, f"hn:{route}:{table_id}"), "not possible")
    await refused(world, world.forge(world.mod, hand, f"hn:kick:{table_id}:{world.mod.id}"), "not possible")


async def test_replacing_ones_own_paused_game_is_ending_it(world):
    await world.start(world.ann, world.bob)
    await world.play_until(lambda: world.live().state.turn == 7, world.ann, world.bob)
    await until_away(world, world.ann)
    await until_away(world, world.bob)
    question = await world.slash(world.ann, "nimmt")
    assert "you count as last" in question.text
    await world.tap(world.ann, question, "Confirm")
    assert results(world)["Ann"][1] < 1000 < results(world)["Bob"][1]


async def test_a_latecomer_in_the_leaders_seat_takes_nobodys_win(world):
    await mid_game(world, world.ann, world.bob, scores=[30, 0])
    await world.slash(world.bob, "table leave")
    await world.tap(world.cy, world.table(), "Take a seat")
    assert "**Ann** wins" in (await world.finish(world.ann, world.cy)).text


async def test_a_vote_to_finish_lapses_as_play_goes_on(world):
    table = await world.start(world.ann, world.bob)
    await world.play_until(lambda: world.live().state.turn == 4, world.ann, world.bob)
    hand = world.hand(world.ann)
    await confirm(world, world.ann, "table end", "Finish here")
    while world.live().state.turn < 8:
        assert "Agree" in table.labels
        await world.move(world.ann, hand=hand)
        await world.move(world.bob)
    assert "Agree" not in table.labels
