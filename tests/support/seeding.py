"""Makes the bot's dice, deals and computers repeat."""

from collections.abc import Callable
from itertools import count

from cogs.core.runtime.pressure import Pressure
from data import models


def seed_the_bot(patch: Callable[[object, str, object], None], seed: int = 6) -> None:
    tables = count()
    patch(models, "new_seed", lambda: f"{seed}.{next(tables)}")
    # Else the depth of a search would depend on the machine's load.
    patch(Pressure, "room", property(lambda pressure: 0 if pressure.is_busy else 1))
