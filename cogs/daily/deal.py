"""The day's deal, and what the expert makes of it."""

from functools import lru_cache

from cogs.tables.flow import chance
from cogs.tables.game_ui import TableRequest
from data.models import Table
from games import engine
from games.nimmt.game import NIMMT

REQUEST = TableRequest(NIMMT.name, {"rounds": 1}, 4, "expert", None)


@lru_cache(maxsize=2)
def par(seed: str) -> int:
    """Slow work: the bullheads of an expert in the player's seat, against the same answers."""
    table = Table(0, 0, 0, REQUEST.game, REQUEST.options, 0, "expert", "", None, (), seed=seed)
    step = engine.start(NIMMT, 1 + REQUEST.computers, REQUEST.options, chance.for_next_step(table))
    while asks := NIMMT.asks(step.state):
        for ask in asks:
            move = NIMMT.choose(
                NIMMT.view(step.state, ask.seat), ask, "expert", chance.for_answer(table, ask), 1
            )
            engine.advance(NIMMT, step, ask.seat, move or ask.moves[0])
    return step.state.scores[0]
