"""A player's accuracy and lessons in finished games, each worked out once."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from cogs.scores.past_games import record_of
from cogs.tables.directory import TableDirectory
from cogs.tables.extras import Reviewer
from cogs.text.catalogue import Words
from data.stores.history import PastGame
from games.reading import BadInput
from games.records import Record

log = logging.getLogger(__name__)

T = TypeVar("T")


async def accuracy_in(
    tables: TableDirectory, past: PastGame, user_id: int, is_owed: bool = True
) -> int | None:
    """None if the game has no choice of theirs that can be judged."""
    store = tables.services.store.careers
    if known := await store.accuracy(user_id, past.id):
        return known[0]
    exact = await _judged(tables, past, user_id, lambda reviewer: reviewer.accuracy, is_owed)
    await store.keep_accuracy(user_id, past.id, accuracy := None if exact is None else round(exact))
    return accuracy


async def lessons_in(tables: TableDirectory, past: PastGame, user_id: int) -> list[str]:
    store = tables.services.store.lessons
    if (lessons := await store.of(user_id, past.id)) is None:
        lessons = await _judged(tables, past, user_id, lambda reviewer: reviewer.lessons) or []
        await store.keep(user_id, past.id, lessons)
    return lessons


async def _judged(
    tables: TableDirectory,
    past: PastGame,
    user_id: int,
    how: Callable[[Reviewer], Callable[[Record, int, int], T]],
    is_owed: bool = False,
) -> T | None:
    reviewer, placing = tables.game(past.game).reviewer, past.placing_of(user_id)
    if placing is None or reviewer is None:
        return None
    job = partial(how(reviewer), await record_of(tables, past, Words()), placing.seat, placing.since)
    try:
        return await tables.services.work.run_slow(job, is_owed)
    except BadInput as error:
        log.warning("table %d: its log cannot be replayed: %s", past.id, error)
        return None
