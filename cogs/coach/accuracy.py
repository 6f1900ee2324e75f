"""The accuracy of a player's last games, in their own /stats."""

import asyncio
from itertools import product

from cogs.coach.judging import accuracy_in
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.tables.channels import server_of
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from cogs.text.lines import lines
from data.stores.history import PastGame

_GAMES_SHOWN = 8
_ANSWER_SECONDS = 60


class Accuracy(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        # One for each user at most, so that nobody can keep the bot busy with these.
        self._following: dict[int, asyncio.Task[None]] = {}

    async def stats_line(self, reply: Reply, user_id: int, is_shared: bool) -> str | None:
        """If games are still to be judged, it follows in a message of its own."""
        if user_id != reply.user_id:
            return None
        told, unjudged = await self._lines(reply, is_shared)
        if is_shared or not unjudged:
            return told
        if user_id not in self._following:
            task = self._following[user_id] = self._services.tasks.spawn(
                self._follow_up(reply, unjudged), reply.about
            )
            task.add_done_callback(lambda _: self._following.pop(user_id))
        return reply.words("stats-accuracy-follows")

    async def forget(self, user_id: int) -> None:
        if task := self._following.get(user_id):
            task.cancel()

    async def _follow_up(self, reply: Reply, unjudged: list[PastGame]) -> None:
        await asyncio.wait_for(reply.is_answered.wait(), _ANSWER_SECONDS)
        try:
            for past in unjudged:
                await accuracy_in(self._tables, past, reply.user_id, is_owed=False)
        except Refusal as refusal:
            await reply.refuse(refusal)
        else:
            await reply.private((await self._lines(reply))[0] or reply.words("stats-accuracy-none"))

    async def _lines(self, reply: Reply, is_shared: bool = False) -> tuple[str, list[PastGame]]:
        """With the games that are missing from them. A server is not told of private games."""
        words, here, careers = reply.words, server_of(self._services, reply), self._store.careers
        reviewers = {game: ui.reviewer for game, ui in self._tables.games.items() if ui.reviewer}
        told, unjudged = [], []
        for server, game in product([here] if is_shared or not here else [here, 0], reviewers):
            marks: list[int | None] = []
            for table_id in await careers.latest_games(reply.user_id, server, game, _GAMES_SHOWN):
                marks += (known := await careers.accuracy(reply.user_id, table_id)) or ()
                past = None if known else await self._store.history.game(table_id, None, reply.user_id)
                unjudged += [past] if past and reviewers[game].can_judge(past.options) else []
            if marked := " → ".join(str(mark) for mark in marks if mark is not None):
                name = words(f"{game}-name")
                told.append(words("stats-accuracy", game=name, private=int(not server), marks=marked))
        return lines(*told), unjudged
