"""A table's own chance: everything follows from its seed, and nothing can be guessed without it."""

from random import Random

from data.models import Table
from games.chance import Chance, RandomChance
from games.engine import Ask


def for_next_step(table: Table) -> Chance:
    return RandomChance(Random(f"{table.seed} step {table.log_length}"))


def for_answer(table: Table, ask: Ask) -> Random:
    """For a computer or a time-out."""
    return Random(f"{table.seed} ask {ask.id} seat {ask.seat}")
