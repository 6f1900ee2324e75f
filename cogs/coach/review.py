"""The Review button, which shows a player's costliest choices and lets them try each again."""

from functools import partial

from cogs.coach.judging import accuracy_in, lessons_in
from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import BLUE, Button, Screen, buttons_in, framed
from cogs.core.screens.controls import button_id, pager
from cogs.tables.extras import Reviewer
from cogs.tables.feature import Feature
from cogs.text.lines import lines
from data.stores.history import PastGame


class Review(Feature):
    @route("review", int)
    async def _open(self, reply: Reply, table_id: int) -> None:
        await reply.private(await self._page(reply, table_id, 0))

    @route("lesson", int, int)
    async def _turn_to(self, reply: Reply, table_id: int, page: int) -> None:
        await reply.show(await self._page(reply, table_id, page))

    async def _page(self, reply: Reply, table_id: int, page: int) -> Screen:
        past, reviewer, lessons = await self._lessons(reply, table_id)
        words = reply.words
        accuracy = await accuracy_in(self._tables, past, reply.user_id)
        mark = None if accuracy is None else words("review-accuracy", accuracy=accuracy)
        if not lessons:
            return framed(mark, words("review-flawless" if mark else "review-nothing"))
        page = min(page, len(lessons) - 1)
        reasons, verdict = reviewer.page(words, lessons[page])
        retry = Button(words("button-try-again"), button_id("retry", table_id, page), BLUE)
        turning = pager(words, page, page + 1 < len(lessons), lambda to: button_id("lesson", table_id, to))
        return framed(
            lines(words("review-title", page=page + 1, pages=len(lessons)), mark),
            reviewer.position(words, lessons[page]).shown(self._services.pictures_for(reply)),
            verdict,
            reasons,
            [retry, *buttons_in(turning)],
        )

    @route("retry", int, int)
    @route("retried", int, int, int)
    async def _try_again(self, reply: Reply, table_id: int, page: int, choice: int | None = None) -> None:
        _, reviewer, lessons = await self._lessons(reply, table_id)
        if page >= len(lessons):
            raise Refusal("button-unknown")
        words, lesson = reply.words, lessons[page]
        text, controls = reviewer.question(words, lesson, partial(button_id, "retried", table_id, page))
        reasons = ""
        if choice is not None:
            _, answer = await self._services.work.run_slow(partial(reviewer.answer, words, lesson, choice))
            text, _, reasons = answer.partition("\n")
        shown = reviewer.position(words, lesson).shown(self._services.pictures_for(reply))
        back = Button(words("button-review"), button_id("lesson", table_id, page))
        await reply.show(shown, text, reasons, *controls, back)

    async def _lessons(self, reply: Reply, table_id: int) -> tuple[PastGame, Reviewer, list[str]]:
        # Only finished games are in the history, so a review is no help during play.
        past = await self._store.history.game(table_id, reply.interaction.guild_id, reply.user_id)
        if past is None or past.placing_of(reply.user_id) is None:
            raise Refusal("review-outsider")
        if (reviewer := self._tables.game(past.game).reviewer) is None:
            raise Refusal("button-unknown")
        if await self._store.lessons.of(reply.user_id, table_id) is None:
            await reply.think()
        return past, reviewer, await lessons_in(self._tables, past, reply.user_id)
