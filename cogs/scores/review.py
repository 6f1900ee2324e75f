"""The Review button."""

from discord.ext import commands

from cogs.buttons import button_id
from cogs.replies import Refusal, Reply
from cogs.scores.past import record_of
from cogs.screens import Screen, framed, pager
from cogs.tables.hall import Hall


class Review(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self._hub = hall.hub
        self._thinker = hall.thinker
        self._hub.router.add("review", self._open, int)
        self._hub.router.add("lesson", self._turn_to, int, int)

    async def _open(self, reply: Reply, table_id: int) -> None:
        await reply.private(await self._page(reply, table_id, 0))

    async def _turn_to(self, reply: Reply, table_id: int, page: int) -> None:
        await reply.show(await self._page(reply, table_id, page))

    async def _page(self, reply: Reply, table_id: int, page: int) -> Screen:
        # Only finished games are in the history, so there are no hints during play.
        past = await self._hub.store.history.game(table_id, reply.interaction.guild_id, reply.user_id)
        seats = [seat.user_id for seat in past.seats] if past else []
        if past is None or reply.user_id not in seats:
            raise Refusal("review-outsider")
        words, kit = reply.words, self._hub.kit(past.game)
        record = await record_of(self._hub, past, words)
        lessons = await self._thinker.study(lambda: kit.review(record, seats.index(reply.user_id)))
        if not lessons:
            return framed(words("review-flawless"))
        page = min(page, len(lessons) - 1)
        text, position = kit.review_page(words, lessons, page)
        shown, picture = position.shown(self._hub.pictures_for(reply)) if position else (None, None)
        turning = pager(words, page, page + 1 < len(lessons), lambda to: button_id("lesson", table_id, to))
        return framed(
            words("review-title", page=page + 1, pages=len(lessons)), shown, text, *turning, picture=picture
        )
