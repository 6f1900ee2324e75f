"""A refused tap is often one on a message that missed the start or the end of its game."""

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import Screen, framed, lines, rows
from cogs.tables.channels import server_of
from cogs.tables.directory import TableDirectory, TableGone
from cogs.tables.feature import Feature
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.messages.final import after_game_buttons
from cogs.tables.messages.standings import standings_of
from data.stores.history import PastGame


class StaleMessages(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        self._services.router.on_refusal.append(self._lead_on)

    async def _lead_on(self, reply: Reply, refusal: Refusal) -> bool:
        """Among guests, only a tap on a public message can put that message right."""
        is_editable = reply.is_on_a_screen_for_all and not reply.is_answered.is_set()
        if isinstance(refusal, TableGone):
            is_replaced = is_editable and await self._close_among_guests(reply, refusal.table_id)
            return is_replaced or await self._tell_result(reply, refusal.table_id)
        live = reply.about if isinstance(reply.about, LiveTable) else None
        if live and live.table.kind.has_only_tokens and is_editable and not live.retired:
            await self._tables.display_of(live).answer_publicly(reply)
        return False

    async def _close_among_guests(self, reply: Reply, table_id: int) -> bool:
        past = await self._store.history.game(table_id, 0, reply.user_id)
        if past and not past.guild_id and past.channel_id == reply.channel_id:
            await reply.update(self._result(reply, past))
        elif not past and not server_of(self._services, reply):
            await reply.update(framed(reply.words("table-over")))
        else:
            return False
        return True

    async def _tell_result(self, reply: Reply, table_id: int) -> bool:
        past = await self._store.history.game(table_id, reply.interaction.guild_id, reply.user_id)
        if past is None or past.seat_of(reply.user_id) is None:
            return False
        await reply.private(self._result(reply, past))
        return True

    def _result(self, reply: Reply, past: PastGame) -> Screen:
        words, standings = reply.words, standings_of(reply.words, past)
        ui, is_here = self._tables.game(past.game), reply.channel_id == past.channel_id
        told = [standings.headline(words), *standings.lines(words), *standings.reasons(words)]
        buttons = after_game_buttons(ui, words, past.id, past.options, is_here)
        return framed(lines(words("table-over"), *told), *rows(buttons))
