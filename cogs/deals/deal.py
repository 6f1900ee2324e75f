"""A set deal's table, the expert's score with the same cards, and an attempt turn by turn."""

from functools import lru_cache
from typing import NamedTuple

from cogs.tables.flow import chance
from cogs.tables.game_ui import TableRequest
from data.models import Table
from games import engine, records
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


class OwnTurn(NamedTuple):
    """What the player did in one turn."""

    rows_before: tuple[tuple[int, ...], ...]
    card: int
    chosen_row: int | None = None
    bullheads: int = 0


def turns_in(record: records.Record) -> list[OwnTurn]:
    turns: list[OwnTurn] = []
    rows: tuple[tuple[int, ...], ...] = ()
    for step in records.replay(record):
        for event in step.events:
            if event["type"] == "reveal":
                turns.append(OwnTurn(rows, event["cards"][0]))
            elif event["type"] == "took" and event["seat"] == 0:
                row = event["row"] if event["why"] == "chosen" else None
                turns[-1] = turns[-1]._replace(chosen_row=row, bullheads=event["bullheads"])
        if not (view := NIMMT.view(step.state, None)).unplaced:
            rows = view.rows
    return turns
