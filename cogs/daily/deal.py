"""The daily deal's table, and the expert's score with the same cards."""

from functools import lru_cache

from cogs.tables.flow import chance
from cogs.tables.game_ui import TableRequest
from data.models import Table
from games import engine
from games.nimmt.game import NIMMT

REQUEST = TableRequest(NIMMT.name, {"rounds": 1}, 4, "expert", None)


@lru_cache(maxsize=2)
def par(seed: str) -> int:
    """The bullheads that an expert takes in the player's seat. This is slow, as it plays the whole round."""
    table = Table(0, 0, 0, REQUEST.game, REQUEST.options, 0, "expert", "", None, (), seed=seed)
    step = engine.start(NIMMT, 1 + REQUEST.computers, REQUEST.options, chance.for_next_step(table))
    while asks := NIMMT.asks(step.state):
        for ask in asks:
            move = NIMMT.choose(
                NIMMT.view(step.state, ask.seat), ask, "expert", chance.for_answer(table, ask), 1
            )
            engine.advance(NIMMT, step, ask.seat, move or ask.moves[0])
    return step.state.scores[0]
