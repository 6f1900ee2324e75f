"""A player's accuracy in finished games."""

import logging

from cogs.core.replies import Reply
from cogs.scores.past_games import record_of
from cogs.tables.directory import TableDirectory
from cogs.tables.places import server_of
from cogs.text.catalogue import Words
from data.stores.history import PastGame
from games.reading import BadInput

log = logging.getLogger(__name__)

_GAMES_SHOWN = 8


async def accuracy_in(tables: TableDirectory, past: PastGame, user_id: int) -> int | None:
    """None where they made no choice of their own."""
    ui, seat, services = tables.game(past.game), past.seat_of(user_id), tables.services
    record = await record_of(tables, past, Words())
    try:
        exact = None if seat is None else await services.slow_work.run(lambda: ui.accuracy(record, seat))
    except BadInput as error:
        log.warning("table %d: its log cannot be replayed: %s", past.id, error)
        exact = None
    accuracy = None if exact is None else round(exact)
    await services.store.careers.keep_accuracy(user_id, past.id, accuracy)
    return accuracy


async def over_time(tables: TableDirectory, reply: Reply, user_id: int) -> str | None:
    """For one's own /stats: the server's games, and the private ones."""
    store, words, told = tables.services.store, reply.words, []
    servers = {server_of(tables.services, reply), 0} if user_id == reply.user_id else ()
    for game, server in (
        (game, server) for game, ui in tables.games.items() if ui.has_review for server in servers
    ):
        marks = []
        for table_id, is_known, accuracy in await store.careers.accuracies(
            user_id, server, game, _GAMES_SHOWN
        ):
            if not is_known and (past := await store.history.game(table_id, None, user_id)):
                accuracy = await accuracy_in(tables, past, user_id)
            marks += [] if accuracy is None else [str(accuracy)]
        if marks:
            told.append(
                words(
                    "stats-accuracy",
                    game=words(f"{game}-name"),
                    private=int(not server),
                    marks=" → ".join(marks),
                )
            )
    return "\n".join(told) or None
