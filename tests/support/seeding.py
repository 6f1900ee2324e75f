"""Makes the bot's dice, deals and computers repeat."""

import math
from collections.abc import Callable
from itertools import count

from cogs.tables.flow import computers
from data import models


def seed_the_bot(patch: Callable[[object, str, object], None], seed: int = 6) -> None:
    tables = count()
    patch(models, "new_seed", lambda: f"{seed}.{next(tables)}")
    # Else the depth of a search would depend on the machine's load.
    patch(computers, "_MOST_SAVED_SECONDS", math.inf)
