"""Running the command line as a user would."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
BOT = (sys.executable, str(ROOT / "bot.py"))


def seeded_bot(seed):
    """Like `BOT`, but its games repeat."""
    seeding = f"from tests.support.seeding import seed_the_bot; seed_the_bot(setattr, {seed})"
    script = f"import sys; sys.path[0] = {str(ROOT)!r}; {seeding}; import bot; bot._main()"
    return sys.executable, "-c", script


def run(*arguments, command=BOT, **how):
    return subprocess.run(
        [*command, *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=200, **how
    )


def refusal(result):
    """The one line that a failed command prints."""
    assert result.returncode != 0
    [line] = result.stderr.splitlines()
    return line


@contextmanager
def running_demo(*command):
    """The demo's address, while it runs. It must stop cleanly and have nothing to complain of."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            address = next(filter(None, (re.search(r"http://127\S+", line) for line in process.stdout)), None)
            assert address, process.stderr.read()
            yield address.group()
        finally:
            process.terminate()
        _, errors = process.communicate(timeout=10)
        assert process.returncode == 0 and "Traceback" not in errors, errors


def zero_page_of(path, table):
    with closing(sqlite3.connect(path)) as database:
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
        [(size,)] = database.execute("PRAGMA page_size")
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
