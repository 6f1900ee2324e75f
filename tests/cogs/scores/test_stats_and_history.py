import json

import pytest

from cogs.cli.replay import replay
from cogs.registry import GAMES
from cogs.scores.replays import Replay, is_told
from games import engine, records
from games.engine import clone
from tests.cogs.scores.test_leaderboard import record_game
from tests.support.playing import random_game


async def test_stats_count_games_wins_streaks_and_meetings_with_the_caller(world):
    ann, bob = world.ann.id, world.bob.id
    for table_id, places in enumerate([(1, 2), (1, 2), (1, 1), (2, 1), (1, 2)], start=1):
        await record_game(world, dict(zip((ann, bob), places, strict=True)), table_id)
    stats = await world.stats(world.bob, player=world.ann)
    assert "Games: 5 · wins: 4 · streak: 1 (longest 3)" in stats.text
    assert "1 ahead, 1 level, 3 behind" in stats.text
    ratings = [
        rating
        for (rating,) in world.sql("SELECT rating FROM results WHERE user_id = ? ORDER BY table_id", ann)
    ]
    assert stats.picture
    assert stats.alt == "Rating: " + " → ".join(map(str, [1000, *ratings]))
    assert "has counted for you yet" in (await world.stats(world.cy)).text


async def test_stats_show_best_and_worst_round_and_pawns_hit_and_lost(world):
    await world.play_game(world.ann, world.bob, rounds=2)
    await world.play_game(world.ann, world.bob, game="aerger", ending="deck")
    [(best, worst)] = world.sql("SELECT min(points), max(points) FROM rounds WHERE seat = 0")
    tallies = json.loads(
        world.sql("SELECT tallies FROM results WHERE seat = 0 AND tallies LIKE '%hits%'")[0][0]
    )
    stats = await world.stats(world.ann)
    assert f"Best round: {best} · worst: {worst}" in stats.text
    assert f"Pawns hit: {tallies['hits']} · lost: {tallies['losses']}" in stats.text
    assert "Nichts als Ärger: rating" in stats.text or "6 nimmt!: rating" in stats.text
    before = stats.text
    assert (await world.tap(world.ann, stats, "Chart")).text != before


async def test_a_game_ends_with_a_score_sheet(world):
    final = await world.play_game(world.ann, world.bob, rounds=2)
    first, second = (
        points for (points,) in world.sql("SELECT points FROM rounds WHERE seat = 0 ORDER BY round")
    )
    assert final.picture
    assert f"Ann has {first + second}," in final.alt


async def test_finished_games_can_be_stepped_through_and_downloaded(world, folder):
    for options in ({"game": "nimmt", "rounds": 1}, {"game": "aerger", "ending": "deck"}):
        await world.play_game(world.ann, computers=2, **options)
        await world.env.advance_time(10)
        page = await world.slash(world.cy, "history")
        await world.use(world.cy, page, page.options[0]["value"])
        opening = page.picture
        assert "Step 0 of" in page.text
        await world.tap(world.cy, page, "+10")
        await world.tap(world.cy, page, "◀")
        assert "Step 9 of" in page.text
        assert page.picture != opening
        assert "🏆" in (await world.tap(world.cy, page, "⏭")).text
        [file] = (await world.tap(world.cy, page, "Download")).attachments
        (folder / file.filename).write_bytes(world.env.backend.cdn.get(file.url))
        summary = json.loads(replay(folder / file.filename, GAMES, as_json=True))
        stored = world.sql(
            "SELECT score FROM results WHERE table_id = (SELECT max(table_id) FROM games) ORDER BY seat"
        )
        assert (summary["over"], summary["scores"]) == (True, [score for (score,) in stored])


async def test_a_game_in_progress_or_of_another_server_is_not_in_the_history(world):
    await world.play_game(world.ann, world.bob)
    [(finished,)] = world.sql("SELECT table_id FROM games")
    table = await world.start(world.ann, world.bob)
    assert len((await world.slash(world.cy, "history")).options) == 1
    assert "has not finished a game" in (await world.slash(world.cy, "history", player=world.cy)).text
    elsewhere = world.add_server("Elsewhere")
    channel, ann = elsewhere.create_text_channel("games"), elsewhere.add_member(world.ann.user)
    await world.env.settle()
    for player, place, table_id in (
        (world.ann, world.channel, world.live().table.id),
        (ann, channel, finished),
    ):
        source = table if place is world.channel else await world.slash(ann, "help", channel)
        for forged in (f"hn:record:{table_id}", f"hn:frame:{table_id}:1:x"):
            assert "no such finished game" in (await world.forge(player, source, forged, channel=place)).text


async def test_history_is_paged(world):
    for table_id in range(1, 11):
        await record_game(world, {1: 1, 2: 2}, table_id)
    page = await world.slash(world.ann, "history")
    assert len(page.options) == 8
    assert len((await world.tap(world.ann, page, "Next")).options) == 2


@pytest.mark.parametrize("ui", GAMES, ids=lambda ui: ui.game.name)
def test_a_step_of_the_history_is_the_one_that_a_whole_replay_reaches(ui, monkeypatch):
    log = [entry for step in random_game(ui.game, 3, {}, 1) for entry in step.entries]
    record = records.Record(ui.game, ui.game.options({}, 3), [""] * 3, log)
    told = [
        (clone(step.state), step.events)
        for at, step in enumerate(records.replay(record))
        if at == 0 or is_told(step)
    ]
    replay, advances, advance = Replay(record), [], engine.advance
    monkeypatch.setattr(engine, "advance", lambda *given: advances.append(advance(*given)))
    for number in (*range(0, len(told), 7), len(told) - 1):
        advances.clear()
        step = replay.step(number)
        assert ((step.state, step.events), len(advances) <= 100) == (told[number], True)
