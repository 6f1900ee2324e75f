"""/leaderboard and start-up with few and with many results, all on one server; and voiding one of many."""

import argparse
import asyncio
import signal
import sqlite3
import statistics
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from time import monotonic

from benchmarks.reporting import progress
from data import files
from data.connection import to_json
from data.store import Store
from games.engine import places_by
from tests.support.standin.process import BotProcess
from tests.support.standin.server import StandIn

_SIZES = (10_000, 1_000_000)
_SEATS = 5
_GAMES_A_PLAYER = 100
_CALLS = 300
_STARTS = 5
_VOID_RESULTS = 100_000
_SEASON_DAYS = 365
_SEASON_START = 1_767_225_600

_FILL = """
CREATE TEMP TABLE numbers AS
    WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted LIMIT {results})
    SELECT n FROM counted;
INSERT INTO results
    SELECT n / {seats}, n % {seats}, 0, {guild}, 1 + n % {players}, NULL, 'player', NULL, NULL, 'full',
           n % {seats}, 1 + n % {seats}, 40, '{{"bullheads":40,"rounds":4}}', 1000
    FROM numbers;
INSERT INTO rounds SELECT table_id, seat, 1, guild_id, score, 1 FROM results;
INSERT INTO games SELECT table_id, guild_id, 1, 'nimmt', '{{}}', 60, 'normal', 1, table_id,
                         table_id + 1, 'played', 1, 0, '[]', NULL
    FROM results WHERE seat = 0;
INSERT INTO log SELECT table_id, 0, guild_id, hex(zeroblob(200)) FROM games;
INSERT INTO standings
    SELECT guild_id, 'nimmt', 1, 'all', user_id, name, 25, 1, 1000 + user_id * 7919 % 700, count(*),
           total(place = 1), tallies
    FROM results GROUP BY user_id;
"""


async def measure(folder: Path, results: int) -> tuple[float, float]:
    players = results // _GAMES_A_PLAYER
    async with StandIn(1, latency=(0, 0)) as standin:
        [channel], bot = standin.channels, BotProcess(standin, folder)
        with files.claim(bot.database), closing(sqlite3.connect(bot.database)) as database:
            database.executescript(
                _FILL.format(results=results, seats=_SEATS, players=players, guild=channel.guild_id)
            )
        starts = []
        for _ in range(_STARTS):
            began = monotonic()
            await bot.start()
            starts.append(monotonic() - began)
            await bot.stop(signal.SIGTERM)
        async with bot:
            for call in progress(range(_CALLS), _CALLS, f"{results:,} results"):
                # A player's first command also stores their new name, so the second one is measured.
                for _ in range(2):
                    answer = await standin.command(1 + call * 37 % players, channel, "leaderboard")
                assert answer.original and "Your place" in answer.original.text
        answering, starting = statistics.median(standin.waits[1::2]), statistics.median(starts)
        print(
            f"{results:,} results by {players:,} players, {bot.database.stat().st_size / 1e6:.0f} MB: "
            f"/leaderboard in {1000 * answering:.2f} ms, start-up in {starting:.2f} s (medians)",
            flush=True,
        )
        return answering, starting


def _fill_a_season(path: Path, results: int, days: int) -> int:
    """Games between random people, with ties. The store works the ladders out. Returns the last game's id."""
    rng, games, players = Random(0), results // _SEATS, range(1, results // _GAMES_A_PLAYER + 1)
    with files.claim(path), closing(sqlite3.connect(path)) as database, database:
        for game in range(1, games + 1):
            database.execute(
                "INSERT INTO games VALUES "
                "(?1, 1, 1, 'nimmt', '{}', 60, 'normal', 1, ?2, ?1, 'played', 1, 0, '[]', NULL)",
                (game, _SEASON_START + days * 24 * 3600 * game / games),
            )
            scores = [rng.randint(10, 80) for _ in range(_SEATS)]
            seats = zip(rng.sample(players, _SEATS), places_by(scores), scores, strict=True)
            database.executemany(
                """INSERT INTO results
                   VALUES (?1, ?2, 0, 1, ?3, NULL, 'player', NULL, NULL, 'full', ?2, ?4, ?5, ?6, NULL)""",
                [
                    (game, seat, user_id, place, score, to_json({"bullheads": score, "rounds": 4}))
                    for seat, (user_id, place, score) in enumerate(seats)
                ],
            )
        database.execute("INSERT INTO stale_seasons (guild_id, game, season) VALUES (1, 'nimmt', 1)")
    return games


async def _void(store: Store, table_id: int) -> tuple[float, float]:
    """The seconds until the ladders are right, and the longest that a write took meanwhile."""

    async def void() -> None:
        await store.void(table_id)
        await store.rebuilds.catch_up()

    began, longest = monotonic(), 0.0
    voiding = asyncio.create_task(void())
    while not voiding.done():
        due = monotonic() + 0.05
        await asyncio.sleep(0.05)
        await store.notes.keep("benchmark", str(due))
        longest = max(longest, monotonic() - due)
    await voiding
    return monotonic() - began, longest


async def measure_void(path: Path, results: int, days: int) -> None:
    last, store, began = _fill_a_season(path, results, days), Store(path), monotonic()
    await store.open()
    try:
        print(f"{results:,} results in {days} days: all ladders rebuilt in {monotonic() - began:.1f} s")
        for name, table_id in (("the oldest game", 1), ("a recent game", last - 10)):
            seconds, longest = await _void(store, table_id)
            print(
                f"Void of {name}: {seconds:.1f} s; the slowest write took {1000 * longest:.0f} ms", flush=True
            )
    finally:
        await store.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only-void", action="store_true")
    parser.add_argument("--days", type=int, default=_SEASON_DAYS, help="the length of the void game's season")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure_void(Path(folder, "void.sqlite3"), _VOID_RESULTS, arguments.days))
    if arguments.only_void:
        return
    figures = []
    for results in _SIZES:
        with tempfile.TemporaryDirectory() as folder:
            figures.append(asyncio.run(measure(Path(folder), results)))
    answering, starting = (many / few for few, many in zip(*figures, strict=True))
    print(f"Ratio: /leaderboard {answering:.2f}, start-up {starting:.2f}")


if __name__ == "__main__":
    main()
