"""/leaderboard and start-up with few and with many results, all on one server."""

import asyncio
import signal
import sqlite3
import statistics
import tempfile
from contextlib import closing
from pathlib import Path
from time import monotonic

from benchmarks.reporting import progress
from data import files
from tests.support.standin.process import BotProcess
from tests.support.standin.server import StandIn

_SIZES = (10_000, 1_000_000)
_SEATS = 5
_GAMES_A_PLAYER = 100
_CALLS = 300
_STARTS = 5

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
                         table_id + 1, 'played', 1, 0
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
                answer = await standin.command(1 + call * 37 % players, channel, "leaderboard")
                assert answer.original and "Your place" in answer.original.text
        answering, starting = statistics.median(standin.waits), statistics.median(starts)
        print(
            f"{results:,} results by {players:,} players, {bot.database.stat().st_size / 1e6:.0f} MB: "
            f"/leaderboard in {1000 * answering:.2f} ms, start-up in {starting:.2f} s (medians)",
            flush=True,
        )
        return answering, starting


def main() -> None:
    figures = []
    for results in _SIZES:
        with tempfile.TemporaryDirectory() as folder:
            figures.append(asyncio.run(measure(Path(folder), results)))
    answering, starting = (many / few for few, many in zip(*figures, strict=True))
    print(f"Ratio: /leaderboard {answering:.2f}, start-up {starting:.2f}")


if __name__ == "__main__":
    main()
