"""A table's own chance: everything follows from its seed, and nothing can be guessed without it."""

from random import Random

from data.models import Table
from games.chance import Chance, RandomChance
from games.engine import Ask


def for_next_step(table: Table) -> Chance:
    return RandomChance(Random(f"{table.seed} step {table.play.log_length}"))


def for_answer(table: Table, ask: Ask) -> Random:
    """The random numbers with which a computer or a time-out answers this ask."""
    return Random(f"{table.seed} ask {ask.id} seat {ask.seat}")
