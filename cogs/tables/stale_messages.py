"""A refused tap is often one on a message that missed the start or the end of its game."""

from functools import partial

import discord

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal, unless_passing
from cogs.core.screens.components import Screen, framed
from cogs.core.screens.layout import parts_of
from cogs.tables.channels import server_of
from cogs.tables.directory import TableDirectory, TableGone
from cogs.tables.feature import Feature
from cogs.tables.flow.live_table import Changed, LiveTable
from cogs.tables.messages.final import after_game_buttons
from cogs.tables.messages.standings import standings_of
from cogs.text.lines import lines
from data.stores.history import PastGame

# A tap that was sent just before the end arrives after it, and must not replace the final standings.
_CROSSING_SECONDS = 5


class StaleMessages(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        self._just_closed: set[int] = set()
        self._services.router.on_refusal.append(self._lead_on)

    def changed(self, live: LiveTable, changed: Changed) -> None:
        if live.table.kind.has_only_tokens and changed.table_before.is_open and not live.table.is_open:
            self._just_closed.add(table_id := live.table.id)
            self._services.tasks.call_later(_CROSSING_SECONDS, partial(self._just_closed.discard, table_id))

    async def _lead_on(self, reply: Reply, refusal: Refusal) -> bool:
        # Among guests, only a tap on a public message can put that message right.
        may_redraw = reply.is_on_a_screen_for_all and not reply.is_answered.is_set()
        if not isinstance(refusal, TableGone):
            if may_redraw and (live := self._tables.find(reply.table_id)) and live.table.kind.has_only_tokens:
                with unless_passing():
                    await live.redraw_tapped(reply)
            return False
        server, find = server_of(self._services, reply), partial(self._store.history.game, refusal.table_id)
        # The bot may have joined the server since.
        past = await find(server, reply.user_id) or await find(0, reply.user_id)
        is_among_guests = not past.guild_id and past.channel_id == reply.channel_id if past else not server
        is_stale = refusal.table_id not in self._just_closed and _is_still_offered(reply.interaction)
        if may_redraw and is_among_guests and is_stale:
            with unless_passing():
                await reply.update(self._result(reply, past) if past else framed(reply.words("table-over")))
                return True
        if past is None or past.seat_of(reply.user_id) is None:
            return False
        await reply.private(self._result(reply, past))
        return True

    def _result(self, reply: Reply, past: PastGame) -> Screen:
        words, standings = reply.words, standings_of(reply.words, past)
        ui, is_here = self._tables.game(past.game), reply.channel_id == past.channel_id
        told = [standings.headline(words), *standings.lines(words), *standings.reasons(words)]
        buttons = after_game_buttons(ui, words, past.id, past.options, is_here)
        return framed(lines(words("table-over"), *told), buttons)


def _is_still_offered(tap: discord.Interaction) -> bool:
    """False if the message is up to date, and only the player's screen was behind."""
    parts = parts_of(tap.message) if tap.message else []
    controls = (each for part in parts if isinstance(part, discord.ActionRow) for each in part.children)
    return dict(tap.data or {}).get("custom_id") in {each.custom_id for each in controls}
