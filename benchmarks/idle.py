"""Memory and start-up time with many private games, just played or idle, beside the last release."""

import asyncio
import shutil
import signal
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from time import monotonic

from benchmarks.commits import LAST_RELEASE, source_of
from tests.support.standin.process import BotProcess
from tests.support.standin.server import StandIn

_GAMES = 5000
# Each copy of the one real game gets its own player, and belongs to no server.
_COPY = f"""
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {_GAMES})
INSERT INTO tables SELECT n, 0, 0, phase,
    json_set(document, '$.id', n, '$.guild_id', 0, '$.host_id', n, '$.seats[0].user_id', n)
FROM numbers, tables
"""
_AGE = """
UPDATE tables
SET document = json_set(document, '$.changed_at', json_extract(document, '$.changed_at') - 86400)
"""


async def _measure(folder: Path, source: Path) -> None:
    # Hosts have this file, and reading it costs memory.
    shutil.copy(source / ".env.example", folder / ".env")
    async with StandIn(1, latency=(0, 0)) as standin:
        bot = BotProcess(standin, folder, source)
        await bot.start()
        await standin.command(_GAMES + 1, standin.channels[0], "nimmt", private=True)
        await bot.stop(signal.SIGTERM)
        for label, sql in (("One game", ""), (f"{_GAMES:,} just played", _COPY), (f"{_GAMES:,} idle", _AGE)):
            with closing(sqlite3.connect(bot.database)) as database:
                database.executescript(sql)
            began = monotonic()
            await bot.start()
            seconds = monotonic() - began
            await asyncio.sleep(3)
            print(f"{label}: {bot.megabytes():.0f} MB, start-up in {seconds:.1f} s", flush=True)
            await bot.stop(signal.SIGTERM)
        assert "set aside" not in bot.log, bot.log[-2000:]


def main() -> None:
    for commit in (LAST_RELEASE, None):
        print(f"{commit or 'Now'}:")
        with source_of(commit) as source, tempfile.TemporaryDirectory() as folder:
            asyncio.run(_measure(Path(folder), source))


if __name__ == "__main__":
    main()
