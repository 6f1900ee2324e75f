"""Train: one's own past mistakes as puzzles, until each is answered well."""

from contextlib import suppress
from functools import partial

from cogs.coach.judging import lessons_in
from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import BLUE, Button, Screen, framed
from cogs.core.screens.controls import button_id
from cogs.tables.channels import server_of
from cogs.tables.extras import Reviewer
from cogs.tables.feature import Feature
from cogs.text.catalogue import Words
from data.stores.lessons import Puzzle

# Only this many games are reviewed for one tap, because each takes about a second.
_GAMES_AT_ONCE = 3


class Train(Feature):
    async def stats_button(self, reply: Reply) -> Button | None:
        has_played = await self._store.lessons.games(*self._whose(reply), self._games, 1)
        return Button(reply.words("button-train"), button_id("train"), BLUE) if has_played else None

    @route("train")
    async def _next(self, reply: Reply) -> None:
        words, whose = reply.words, self._whose(reply)
        if not await self._store.lessons.unsolved(*whose) and await self._unreviewed(reply):
            await reply.show(words("train-looking"), _next_button(words))
            await self._review_more(reply)
        unsolved = await self._store.lessons.unsolved(*whose)
        if not unsolved:
            await reply.show(await self._nothing_left(reply))
            return
        puzzle, reviewer = await self._find(reply, *unsolved[0])
        position = reviewer.position(words, puzzle.document)
        text, controls = reviewer.question(
            words, puzzle.document, partial(button_id, "trained", puzzle.table_id, puzzle.page)
        )
        shown = position.shown(self._services.pictures_for(reply))
        await reply.show(words("train-title", left=len(unsolved)), shown, text, *controls)

    @route("trained", int, int, int)
    async def _answer(self, reply: Reply, table_id: int, page: int, choice: int) -> None:
        words = reply.words
        puzzle, reviewer = await self._find(reply, table_id, page)
        is_right, text = await self._services.work.run_slow(
            partial(reviewer.answer, words, puzzle.document, choice)
        )
        await self._store.lessons.answered(reply.user_id, puzzle, is_right)
        shown = reviewer.position(words, puzzle.document).shown(self._services.pictures_for(reply))
        await reply.show(shown, text, None if is_right else words("train-again"), _next_button(words))
        if not is_right and len(await self._store.lessons.unsolved(*self._whose(reply))) == 1:
            # Find more puzzles, so that this one does not come straight back while its answer is fresh.
            with suppress(Refusal):
                await self._review_more(reply)
                await self._store.lessons.answered(reply.user_id, puzzle, is_right)

    async def _review_more(self, reply: Reply) -> None:
        for table_id in await self._unreviewed(reply):
            if past := await self._store.history.game(table_id, None, reply.user_id):
                await lessons_in(self._tables, past, reply.user_id)

    async def _nothing_left(self, reply: Reply) -> Screen:
        words = reply.words
        if await self._unreviewed(reply):
            further = Button(words("button-older-games"), button_id("train"), BLUE)
            return framed(words("train-none-yet"), further)
        practice = [
            Button(words("button-practice", game=words(f"{game}-name")), button_id("practice", game), BLUE)
            for game in self._games
        ]
        return framed(words("train-done"), practice)

    async def _find(self, reply: Reply, table_id: int, page: int) -> tuple[Puzzle, Reviewer]:
        puzzle = await self._store.lessons.puzzle(*self._whose(reply), table_id, page)
        if puzzle is None or (reviewer := self._tables.game(puzzle.game).reviewer) is None:
            raise Refusal("train-gone").offering("button-next-puzzle", button_id("train"))
        return puzzle, reviewer

    async def _unreviewed(self, reply: Reply) -> list[int]:
        return await self._store.lessons.games(
            *self._whose(reply), self._games, _GAMES_AT_ONCE, only_unreviewed=True
        )

    def _whose(self, reply: Reply) -> tuple[int, int]:
        return reply.user_id, server_of(self._services, reply)

    @property
    def _games(self) -> list[str]:
        return [game for game, ui in self._tables.games.items() if ui.reviewer]


def _next_button(words: Words) -> Button:
    return Button(words("button-next-puzzle"), button_id("train"), BLUE)
