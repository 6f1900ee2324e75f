"""Makes the bot's dice, deals and computers repeat."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from cogs.tables.flow import change, computers
from games.chance import RandomChance


def seed_the_bot(patch: Callable[[object, str, object], None], seed: int = 6) -> None:
    patch(change, "_CHANCE", RandomChance(Random(seed)))
    patch(change, "_RANDOM", Random(seed))
    patch(computers, "Random", partial(Random, seed))
    # Else the depth of a search would depend on the machine's load.
    patch(computers, "_MOST_SAVED_SECONDS", math.inf)
