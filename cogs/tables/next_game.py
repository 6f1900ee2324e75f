"""Next game: a queue for each channel, and the call when a table opens there."""

from collections.abc import Iterable

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.tables.feature import Feature
from cogs.tables.flow.live_table import LiveTable
from data.stores.queues import LONGEST_QUEUE


class NextGame(Feature):
    @route("next", int)
    async def _toggle(self, reply: Reply, table_id: int) -> None:
        table = self._tables.tapped(reply, table_id).live.table
        waiting = await self._store.queues.waiting(table.channel_id)
        if reply.user_id in waiting:
            await self._store.queues.remove(table.channel_id, reply.user_id)
            await reply.say("queue-left")
        elif len(waiting) >= LONGEST_QUEUE:
            raise Refusal("queue-full", limit=LONGEST_QUEUE)
        else:
            await self._store.queues.add(table.guild_id, table.channel_id, reply.user_id)
            await reply.say("queue-joined")


async def call_to(live: LiveTable, from_channel_id: int, last_players: Iterable[int]) -> None:
    store = live.services.store
    willing = [user_id for user_id in last_players if store.settings.player(user_id).nudges]
    waiting = await store.queues.waiting(from_channel_id)
    async with live.change() as change:
        change.table.invited = tuple(
            each for each in dict.fromkeys([*waiting, *willing]) if each != change.table.host_id
        )
    if waiting:
        await store.queues.clear(from_channel_id)
