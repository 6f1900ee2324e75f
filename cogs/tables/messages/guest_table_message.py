"""The public message of a table among guests, which follows only while the token of a tap on it lives."""

from collections.abc import Callable
from functools import partial

import discord

from cogs.core.errors import unless_passing
from cogs.core.messages.calls import Calls
from cogs.core.messages.follow_ups import FollowUps
from cogs.core.messages.synced_message import Token
from cogs.tables.messages.screens import TableScreens
from cogs.tables.messages.table_message import TableMessage


class GuestTableMessage(TableMessage):
    def __init__(
        self,
        screens: TableScreens,
        hands_show_the_ask: Callable[[], bool],
        calls: Calls,
        follow_ups: FollowUps,
    ) -> None:
        super().__init__(screens, hands_show_the_ask, calls)
        self._follow_ups = follow_ups

    def listen(self) -> None:
        """The gateway reports nothing from there."""

    def note_visit(self, interaction: discord.Interaction) -> None:
        """The bot's permissions say nothing there."""

    async def _show(self) -> float | None:
        screen = self.render()
        if self._stays_in_place and (screen == self.shown or await self.edit_by_token(screen)):
            return None
        # The hands carry the game, but everybody should see its start and its result.
        if self._follow_ups.are_possible and (
            not self._stays_in_place or self.live.table.phase == "finished"
        ):
            with unless_passing():
                sent: tuple[discord.Message, Token] = await self._pictures.send(
                    partial(self._follow_ups.send, silent=True), screen, self.channel_id
                )
                await self._adopt(sent[0], screen, sent[1])
        return None

    async def _edit_without_token(self, message_id: int) -> None:
        """That takes a member."""

    async def _clear_away(self) -> None:
        with unless_passing():
            if self.token and self.token.is_alive and self.message_id:
                await self.token.webhook.delete_message(self.message_id)
