import asyncio

from data.models import Attendance, Finished, Seat, Table, TableUpdate
from games.engine import Outcome


async def record_game(world, places, table_id, at=None, teams=None):
    """Store a finished game directly. `places` maps user ids to places."""
    seats = tuple(Seat(f"P{user_id}", user_id, has_moved=True) for user_id in places)
    table = Table(
        table_id,
        world.guild.id,
        world.channel.id,
        "nimmt",
        {},
        60,
        "normal",
        "",
        None,
        seats,
        stage=Finished(),
    )
    table.play.attendance = (Attendance(1),) * len(seats)
    tallies = [{"bullheads": 25, "rounds": 2}] * len(seats)
    outcome = Outcome(list(places.values()), [25] * len(seats), tallies, teams)
    await world.services.store.tables.update(
        TableUpdate(table, at or world.env.now().timestamp(), outcome=outcome)
    )
    await world.services.store.tables.retire(table_id)


async def test_a_game_between_people_moves_their_ratings(world):
    await world.start(world.ann, world.bob, rounds=1)
    await world.arrange(
        world.ann, world.bob, rows=[[1], [2], [3], [4]], hands=[[5, 6], [7, 8]], scores=[4, 30]
    )
    await world.finish(world.ann, world.bob)
    board = await world.slash(world.bob, "leaderboard")
    ratings = dict(world.sql("SELECT name, rating FROM results"))
    assert ratings["Ann"] > 1000 > ratings["Bob"]
    assert f"**#1 Ann** · {ratings['Ann']}\n-# 1 game · 1 win · 4.0 bullheads a round" in board.text
    assert "Your place: **#2**\n" in board.text


async def test_games_against_computers_alone_count_but_are_unrated(world):
    await world.play_game(world.ann, computers=2, rounds=1)
    board = await world.slash(world.ann, "leaderboard")
    assert "**#1 Ann** · unrated\n-# 1 game" in board.text
    assert "Computer" not in board.text


async def test_partners_do_not_rate_against_each_other(world):
    await record_game(world, {1: 1, 2: 1}, 1, teams=[0, 0])
    assert world.sql("SELECT DISTINCT rating, wins FROM standings") == [(0, 1)]


async def test_pages_share_tied_places_and_always_show_the_callers_own(world):
    for game in range(6):
        await record_game(world, {100 + game: 1, world.cy.id if game == 0 else 200 + game: 2}, game + 1)
    board = await world.slash(world.cy, "leaderboard")
    assert (board.text.count("#1 "), board.text.count("#7 ")) == (6, 4)
    assert "Your place: **#7**" in board.text
    assert "Previous" not in board.labels
    await world.tap(world.cy, board, "Next")
    assert (board.text.count("#1 "), board.text.count("#7 ")) == (0, 2 + 1)
    assert "Your place: **#7 Cy" in board.text
    assert "Next" not in board.labels


async def test_games_that_end_together_count_as_they_would_in_turn(world):
    games = [{1: 1, 2: 2}, {1: 2, 3: 1}, {2: 1, 3: 2, 1: 3}]
    for at, places in enumerate(games):
        await record_game(world, places, at + 1)
    await asyncio.gather(
        *(
            record_game(world, {user + 10: place for user, place in places.items()}, at + 11)
            for at, places in enumerate(games)
        )
    )
    lines = world.sql("SELECT mu, sigma, games, wins, tallies FROM standings ORDER BY user_id, period")
    assert lines[:9] == lines[9:]
    assert [line[2:4] for line in lines[:9:3]] == [(3, 1), (2, 1), (2, 1)]


async def test_each_server_has_its_own_board(world):
    await record_game(world, {world.ann.id: 1, 5: 2}, 1)
    elsewhere = world.add_server("Elsewhere")
    channel, ann = elsewhere.create_text_channel("games"), elsewhere.add_member(world.ann.user)
    await world.env.settle()
    assert "No game of 6 nimmt!" in (await world.slash(ann, "leaderboard", channel)).text


async def test_week_month_and_all_time(world):
    await world.env.advance_time(50 * 24 * 3600)
    now = world.env.now().timestamp()
    for table_id, days_ago in enumerate((0, 10, 40), start=1):
        await record_game(world, {world.ann.id: 1, 5: 2}, table_id, at=now - days_ago * 24 * 3600)
    board = await world.slash(world.ann, "leaderboard", period="week")
    assert "1 game · 1 win · 12.5" in board.text
    assert "2 games" in (await world.tap(world.ann, board, "This month")).text
    assert "3 games" in (await world.tap(world.ann, board, "All time")).text
