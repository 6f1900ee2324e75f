"""A player's accuracy and lessons in finished games, each worked out once."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import TypeVar

from cogs.core.answers.replies import Reply
from cogs.scores.past_games import record_of
from cogs.tables.channels import server_of
from cogs.tables.directory import TableDirectory
from cogs.tables.extras import Reviewer
from cogs.text.catalogue import Words
from cogs.text.lines import lines
from data.stores.history import PastGame
from games.reading import BadInput
from games.records import Record

log = logging.getLogger(__name__)

_GAMES_SHOWN = 8
_ANSWER_SECONDS = 60
T = TypeVar("T")


async def accuracy_in(tables: TableDirectory, past: PastGame, user_id: int) -> int | None:
    """None if the game has no choice of theirs that can be judged."""
    store = tables.services.store.careers
    if known := await store.accuracy(user_id, past.id):
        return known[0]
    exact = await _judged(tables, past, user_id, lambda reviewer: reviewer.accuracy, is_owed=True)
    await store.keep_accuracy(user_id, past.id, accuracy := None if exact is None else round(exact))
    return accuracy


async def lessons_in(tables: TableDirectory, past: PastGame, reply: Reply) -> list[str]:
    store = tables.services.store.lessons
    if (lessons := await store.of(reply.user_id, past.id)) is None:
        await reply.think()
        lessons = await _judged(tables, past, reply.user_id, lambda reviewer: reviewer.lessons) or []
        await store.keep(reply.user_id, past.id, lessons)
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


async def over_time(tables: TableDirectory, reply: Reply, is_public: bool, is_later: bool = False) -> str:
    """The accuracy lines of the user's own /stats. If games are still to be judged, they follow it."""
    services, words, told = tables.services, reply.words, []
    servers = [*filter(None, [server_of(services, reply)]), *[0] * (not is_public)]
    reviewers = [(game, ui.reviewer) for game, ui in tables.games.items() if ui.reviewer]
    for server, (game, reviewer) in product(servers, reviewers):
        marks: list[int | None] = []
        for table_id in await services.store.careers.latest_games(reply.user_id, server, game, _GAMES_SHOWN):
            known = await services.store.careers.accuracy(reply.user_id, table_id)
            past = None if known else await services.store.history.game(table_id, None, reply.user_id)
            if past and reviewer.can_judge(past.options) and not (is_later or is_public):
                services.tasks.spawn(_follow_up(tables, reply), reply.about)
                return words("stats-accuracy-follows")
            marks += known or ([await accuracy_in(tables, past, reply.user_id)] if past else [])
        if marked := " → ".join(str(mark) for mark in marks if mark is not None):
            told.append(
                words("stats-accuracy", game=words(f"{game}-name"), private=int(not server), marks=marked)
            )
    return lines(*told)


async def _follow_up(tables: TableDirectory, reply: Reply) -> None:
    await asyncio.wait_for(reply.is_answered.wait(), _ANSWER_SECONDS)
    told = await over_time(tables, reply, is_public=False, is_later=True)
    await reply.private(told or reply.words("stats-accuracy-none"))
