"""`advise`: the 6 nimmt! computer player for other programs, one JSON line in and one out."""

import json
from random import Random
from typing import BinaryIO, TextIO

from threadpoolctl import threadpool_limits

from games.engine import Level
from games.nimmt import computer
from games.nimmt.positions import Memory, read_position
from games.reading import BadInput

MAX_LINE_BYTES = 65_536


def advise(positions: BinaryIO, answers: TextIO, level: Level) -> None:
    rng, memory = Random(), Memory()
    with threadpool_limits(1):
        while line := positions.readline(MAX_LINE_BYTES + 1):
            try:
                if len(line) > MAX_LINE_BYTES:
                    while line and not line.endswith(b"\n"):
                        line = positions.readline(MAX_LINE_BYTES)
                    raise BadInput(f"a line may have at most {MAX_LINE_BYTES:,} bytes")
                view = memory.recall(read_position(line.decode("utf-8-sig", "replace")))
                answer: object = computer.choose(view, level, rng, 1)
            except BadInput as error:
                answer = {"error": str(error)}
            print(json.dumps(answer), file=answers, flush=True)
