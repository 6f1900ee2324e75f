"""A player's accuracy in finished games."""

import logging
from functools import partial

from cogs.core.answers.replies import Reply
from cogs.scores.past_games import record_of
from cogs.tables.channels import server_of
from cogs.tables.directory import TableDirectory
from cogs.text.catalogue import Words
from data.stores.history import PastGame
from games.reading import BadInput

log = logging.getLogger(__name__)

_GAMES_SHOWN = 8


async def accuracy_in(tables: TableDirectory, past: PastGame, user_id: int) -> int | None:
    """The user's accuracy in a game, or None if it has no choice of theirs that can be judged."""
    reviewer, placing, services = tables.game(past.game).reviewer, past.placing_of(user_id), tables.services
    if placing is None or reviewer is None:
        return None
    if known := await services.store.careers.accuracy(user_id, past.id):
        return known[0]
    record = await record_of(tables, past, Words())
    try:
        exact = await services.work.run_slow(
            partial(reviewer.accuracy, record, placing.seat, placing.since), is_owed=True
        )
    except BadInput as error:
        log.warning("table %d: its log cannot be replayed: %s", past.id, error)
        exact = None
    accuracy = None if exact is None else round(exact)
    await services.store.careers.keep_accuracy(user_id, past.id, accuracy)
    return accuracy


async def over_time(tables: TableDirectory, is_private: bool, reply: Reply, user_id: int) -> str | None:
    """The accuracy lines of the user's own /stats, for their private games or their games on this server."""
    server, words = 0 if is_private else server_of(tables.services, reply), reply.words
    if user_id != reply.user_id or not (server or is_private):
        return None
    told = []
    for game in (game for game, ui in tables.games.items() if ui.reviewer):
        if marks := await _latest(tables, user_id, server, game):
            name, marked = words(f"{game}-name"), " → ".join(map(str, marks))
            told.append(words("stats-accuracy", game=name, private=int(is_private), marks=marked))
    return "\n".join(told)


async def _latest(tables: TableDirectory, user_id: int, server: int, game: str) -> list[int]:
    store, marks = tables.services.store, []
    for table_id in await store.careers.latest_games(user_id, server, game, _GAMES_SHOWN):
        if past := await store.history.game(table_id, None, user_id):
            marks.append(await accuracy_in(tables, past, user_id))
    return [mark for mark in marks if mark is not None]
