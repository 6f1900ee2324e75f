"""The Review button."""

from discord.ext import commands

from cogs.core.buttons import button_id
from cogs.core.components import Screen, framed, pager
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.scores.past_games import record_of
from cogs.tables.directory import TableDirectory


class Review(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._services = tables.services
        self._services.router.add("review", self._open, int)
        self._services.router.add("lesson", self._turn_to, int, int)

    async def _open(self, reply: Reply, table_id: int) -> None:
        await reply.private(await self._page(reply, table_id, 0))

    async def _turn_to(self, reply: Reply, table_id: int, page: int) -> None:
        await reply.show(await self._page(reply, table_id, page))

    async def _page(self, reply: Reply, table_id: int, page: int) -> Screen:
        # Only finished games are in the history, so there are no hints during play.
        past = await self._services.store.history.game(table_id, reply.interaction.guild_id, reply.user_id)
        seats = [seat.user_id for seat in past.seats] if past else []
        if past is None or reply.user_id not in seats:
            raise Refusal("review-outsider")
        words, ui = reply.words, self._tables.game(past.game)
        record = await record_of(self._tables, past, words)
        lessons = await self._services.slow_work.run(lambda: ui.review(record, seats.index(reply.user_id)))
        if not lessons:
            return framed(words("review-flawless"))
        page = min(page, len(lessons) - 1)
        text, position = ui.review_page(words, lessons, page)
        shown = position.shown(self._services.pictures_for(reply)) if position else None
        turning = pager(words, page, page + 1 < len(lessons), lambda to: button_id("lesson", table_id, to))
        return framed(words("review-title", page=page + 1, pages=len(lessons)), shown, text, *turning)
