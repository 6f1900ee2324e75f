"""A player's lessons from a finished game, worked out once."""

import logging
from functools import partial

from cogs.scores.past_games import record_of
from cogs.tables.directory import TableDirectory
from cogs.text.catalogue import Words
from data.stores.history import PastGame
from games.reading import BadInput

log = logging.getLogger(__name__)


async def lessons_in(tables: TableDirectory, past: PastGame, user_id: int) -> list[str]:
    reviewer, placing, services = tables.game(past.game).reviewer, past.placing_of(user_id), tables.services
    if placing is None or reviewer is None:
        return []
    if (known := await services.store.lessons.of(user_id, past.id)) is not None:
        return known
    record = await record_of(tables, past, Words())
    try:
        lessons = await services.work.run_slow(partial(reviewer.lessons, record, placing.seat, placing.since))
    except BadInput as error:
        log.warning("table %d: its log cannot be replayed: %s", past.id, error)
        lessons = []
    await services.store.lessons.keep(user_id, past.id, lessons)
    return lessons
