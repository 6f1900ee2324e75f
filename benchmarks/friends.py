"""Eight friends in four time zones, for four weeks: the games that they finish, and the pings that they get.

With --pace: how long a game takes that its lobby has shortened.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.commits import LAST_RELEASE, source_of

_SIMULATION = Path(__file__).with_name("friends_simulation.py")


def _report(commit: str | None, arguments: list[str]) -> str:
    with source_of(commit) as source, tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONPATH": str(source), "DATABASE_PATH": str(Path(folder, "db"))}
        command = [sys.executable, "-P", str(_SIMULATION), *arguments]
        told = subprocess.check_output(command, cwd=folder, env=environment, text=True)
    return f"{commit or 'Now'}:\n{told}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", default=LAST_RELEASE, metavar="COMMIT")
    parser.add_argument("--days", type=int, default=28)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pace", action="store_true")
    given = parser.parse_args()
    arguments = ["pace" if given.pace else "weeks", str(given.days), str(given.seed)]
    commits = [None] if given.pace else [given.beside, None]
    with ThreadPoolExecutor() as pool:
        print(*pool.map(lambda commit: _report(commit, arguments), commits), sep="\n")


if __name__ == "__main__":
    main()
