"""A refused tap is often one on a message that missed the start or the end of its game."""

from functools import partial

import discord

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal, unless_passing
from cogs.core.screens.components import Screen, framed, lines, rows
from cogs.core.screens.layout import parts_of
from cogs.tables.channels import server_of
from cogs.tables.directory import TableDirectory, TableGone
from cogs.tables.feature import Feature
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.messages.final import after_game_buttons
from cogs.tables.messages.standings import standings_of
from data.stores.history import PastGame

# A tap that was sent just before the end arrives after it, and must not replace the final standings.
_CROSSING_SECONDS = 5


class StaleMessages(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        self._just_closed: set[int] = set()
        self._services.router.on_refusal.append(self._lead_on)

    def retired(self, live: LiveTable) -> None:
        if live.table.kind.has_only_tokens:
            self._just_closed.add(live.table.id)
            self._services.tasks.call_later(
                _CROSSING_SECONDS, partial(self._just_closed.discard, live.table.id)
            )

    async def _lead_on(self, reply: Reply, refusal: Refusal) -> bool:
        gone = refusal.table_id if isinstance(refusal, TableGone) else None
        # Among guests, only a tap on a public message can put that message right.
        if reply.is_on_a_screen_for_all and not reply.is_answered.is_set():
            with unless_passing():
                if gone is None:
                    await self._redraw_among_guests(reply)
                elif await self._close_among_guests(reply, gone):
                    return True
        return gone is not None and await self._tell_result(reply, gone)

    async def _redraw_among_guests(self, reply: Reply) -> None:
        live = reply.about
        if isinstance(live, LiveTable) and live.table.kind.has_only_tokens and not live.retired:
            await self._tables.display_of(live).redraw_tapped(reply)

    async def _close_among_guests(self, reply: Reply, table_id: int) -> bool:
        if table_id in self._just_closed or not _is_still_offered(reply.interaction):
            return False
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


def _is_still_offered(tap: discord.Interaction) -> bool:
    """False if the message is up to date, and only the player's screen was behind."""
    parts = parts_of(tap.message) if tap.message else []
    controls = (each for part in parts if isinstance(part, discord.ActionRow) for each in part.children)
    return dict(tap.data or {}).get("custom_id") in {each.custom_id for each in controls}
