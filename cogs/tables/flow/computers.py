"""How deep computers think: less deep as the bot gets busier, because pictures wait in the same pool."""

from functools import partial
from random import Random
from typing import Any

from cogs.core.services import Services
from games.engine import AnyGame, Ask, Level, Move

_LEAST_EFFORT = 0.2


async def choose(
    services: Services, game: AnyGame, view: Any, ask: Ask, level: Level, rng: Random, in_full: bool = False
) -> Move | None:
    effort = 1 if in_full else services.tasks.pressure.room
    if effort < _LEAST_EFFORT:
        return game.choose(view, ask, level, rng, 0)
    move: Move | None = await services.work.run(partial(game.choose, view, ask, level, rng, effort))
    return move
