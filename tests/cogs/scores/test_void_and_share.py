import asyncio

from data.stores import rebuilds, standings
from tests.cogs.scores.test_leaderboard import record_game
from tests.support.world import refused

WEEK = 7 * 24 * 3600
GAMES = [{1: 1, 2: 2, 3: 3}, {1: 2, 4: 1}, {2: 1, 3: 1, 1: 3}, {3: 1, 1: 2}]


def ladder(world, users=range(10)):
    rows = world.sql("SELECT user_id, period, mu, sigma, games, wins, tallies FROM standings ORDER BY 1, 2")
    return [(user % 10, *rest) for user, *rest in rows if user in users]


async def game_page(world, player, number):
    page = await world.slash(player, "history")
    await world.use(player, page, page.options[number]["value"])
    return page


async def test_a_moderator_voids_a_game_and_it_counts_nowhere(world):
    await world.play_game(world.ann, world.bob)
    before = ladder(world, [world.ann.id, world.bob.id])
    await world.env.advance_time(10)
    await world.play_game(world.ann, world.cy)
    page = await game_page(world, world.mod, 0)
    await refused(
        world, world.forge(world.ann, page, page.id_of("Void").replace("void", "void-now")), "manage messages"
    )
    await world.tap(world.mod, page, "Void")
    await world.tap(world.mod, page, "Confirm")
    assert "Voided by Mod" in world.public()[-1].text
    assert ladder(world, [world.ann.id, world.bob.id, world.cy.id]) == before
    assert "Games: 1" in (await world.stats(world.ann)).text
    assert "· void" in (await world.slash(world.ann, "history")).text


async def test_a_rebuild_counts_the_games_that_end_while_it_runs(world, monkeypatch):
    monkeypatch.setattr(rebuilds, "_GAMES_A_READ", 1)
    monkeypatch.setattr(rebuilds, "_LINES_A_WRITE", 1)
    store, later = world.services.store, GAMES * 8
    for at, places in enumerate([*GAMES[:1], *GAMES[2:], *later]):
        await record_game(world, {user + 10: place for user, place in places.items()}, at + 101)
    for at, places in enumerate(GAMES):
        await record_game(world, places, at + 1)
    await store.void(2)
    rebuilding = asyncio.create_task(store.rebuilds.catch_up())
    for at, places in enumerate(later):
        await record_game(world, places, at + 11)
    await rebuilding
    assert ladder(world) == ladder(world, range(10, 20))
    ratings = "SELECT rating FROM results WHERE table_id BETWEEN ? AND ? AND table_id != 2"
    assert world.sql(ratings, 1, 100) == world.sql(ratings, 101, 200)


async def test_a_void_rebuilds_only_the_ladders_of_its_game_and_ends_as_a_full_rebuild(world, monkeypatch):
    store, now, written = world.services.store, world.env.now().timestamp(), set()
    for at, places in enumerate(GAMES * 3):
        await record_game(world, places, at + 1, now + at // 4 * 6 * WEEK)

    async def write_totals(connection, totals):
        written.update(line.ladder.period for line in totals)
        await standings.write_totals(connection, totals)

    monkeypatch.setattr(rebuilds, "write_totals", write_totals)
    await store.void(2)
    await store.void(7)
    await store.rebuilds.catch_up()
    assert len(written) == 5
    after = ladder(world), world.sql("SELECT rating FROM results")
    world.sql("INSERT INTO stale_seasons (guild_id, game, season) SELECT guild_id, game, season FROM games")
    await store.rebuilds.catch_up()
    assert len(written) == 7
    assert (ladder(world), world.sql("SELECT rating FROM results")) == after


async def test_being_forgotten_does_not_wait_for_a_rebuild_which_still_ends_right(world, monkeypatch):
    monkeypatch.setattr(rebuilds, "_GAMES_A_READ", 1)
    store = world.services.store
    for at, places in enumerate([*GAMES * 8, {5: 1, 2: 2}]):
        before = ladder(world, [2, 3, 4])
        await record_game(world, places, at + 1)
    await store.void(at + 1)
    rebuilding = asyncio.create_task(store.rebuilds.catch_up())
    await asyncio.sleep(0)
    await store.forget(1)
    assert world.sql("SELECT count(*) FROM stale_seasons") == [(1,)]
    await rebuilding
    assert ladder(world) == before


async def test_a_rebuild_that_a_crash_cut_off_is_made_up_for_and_the_forgotten_still_count(world):
    for at, places in enumerate([*GAMES, {5: 1, 1: 2}]):
        before = ladder(world, [2, 3, 4])
        await record_game(world, places, at + 1)
    await world.services.store.forget(1)
    await world.services.store.void(5)
    await world.restart()
    assert ladder(world) == before


async def test_past_weeks_months_and_seasons_can_be_looked_up(world):
    await record_game(world, {1: 1, 2: 2}, 1)
    await world.env.advance_time(6 * WEEK)
    await world.services.store.settings.change_server(world.guild.id, season=2)
    for period, name in (("week", "Week of"), ("month", " 20"), ("all", "Season 1")):
        board = await world.slash(world.ann, "leaderboard", period=period)
        assert "No game of 6 nimmt! counts for" in board.text and "Season 2" in board.text
        await world.use(world.ann, board, board.options[1]["value"])
        assert "#1 P1" in board.text and name in board.text and "Season 1" in board.text


async def test_the_leaderboard_opens_on_the_game_that_was_played_last(world):
    table = await world.start(world.ann, world.bob, game="aerger")
    await world.arrange(world.ann, world.bob, turns=20)
    await world.forge(world.ann, table, f"hn:finish:{world.live().table.id}")
    await world.tap(world.bob, table, "Agree")
    assert "Nichts als Ärger · All time\n**#1" in (await world.slash(world.cy, "leaderboard")).text


async def test_share_posts_a_leaderboard_ones_stats_or_a_game_without_buttons(world):
    await world.play_game(world.ann, world.bob)
    pages = [
        await world.slash(world.ann, "leaderboard"),
        await world.stats(world.ann),
        await game_page(world, world.ann, 0),
    ]
    for page, part in zip(pages, ("#1", "Games: 1", "🏆"), strict=True):
        shared = await world.tap(world.ann, page, "Share")
        assert (shared.ephemeral, shared.labels) == (False, [])
        assert part in shared.text and "Shared by Ann" in shared.text
    assert "Share" not in (await world.stats(world.bob, player=world.ann)).labels


async def test_going_back_from_a_game_keeps_the_filter(world):
    await world.play_game(world.ann, world.bob)
    await world.play_game(world.ann, world.cy)
    page = await world.slash(world.ann, "history", player=world.bob)
    await world.use(world.ann, page, page.options[0]["value"])
    await world.tap(world.ann, page, "▶")
    assert len((await world.tap(world.ann, page, "All games")).options) == 1
