"""The table's public message."""

import time
from contextlib import suppress

from cogs.core.components import Screen
from cogs.core.errors import REQUEST_FAILED
from cogs.core.posted_message import Obstacle, PostedMessage
from cogs.tables.messages.screens import TableScreens

_CROWD, _CALM_SECONDS = 3, 5


class TableMessage(PostedMessage):
    """Every table has one of these, which posts nothing while the table's kind has no message."""

    patience = 10

    def __init__(self, screens: TableScreens) -> None:
        self.live = live = screens.live
        super().__init__(live.services, live, live.table.channel_id, live.table.message_id)
        self._screens = screens
        self._rendered_gist: object = None
        self._shown_gist: object = None
        self._shown_at = 0.0
        self.follow_table()

    def follow_table(self) -> None:
        """A tournament's table can move into a thread and out of it."""
        table = self.live.table
        if table.channel_id != self.channel_id:
            self.move_to_channel(table.channel_id)
        if table.kind.has_message:
            self.listen()
        else:
            self.stop_listening()

    def render(self) -> Screen:
        self._rendered_gist = self._gist()
        return self._screens.table()

    def did_show(self, screen: Screen) -> None:
        self.shown, self._shown_gist, self._shown_at = screen, self._rendered_gist, time.monotonic()

    def can_wait(self) -> bool:
        """The list of who is awaited yields to other tables' results, and to itself while it is long."""
        if self.obstacle or not (self.live.table.is_open and self._stays_in_place and self._shows_gist):
            return False
        if self.services.tasks.is_busy or (self.services.pacer.crowded and not self.has_token):
            return True
        awaited = [
            ask for ask in self.live.asks if ask.awaited and self.live.table.seats[ask.seat].is_present
        ]
        return len(awaited) >= _CROWD and time.monotonic() < self._shown_at + _CALM_SECONDS

    async def catch_up(self) -> None:
        is_closed = not self.live.table.is_open
        if self.live.table.kind.has_message:
            await super().catch_up()
        elif self.message_id:
            await self._sign_off(self.message_id)
        if is_closed:
            await self.live.retire()

    async def remember(self, message_id: int) -> None:
        async with self.live.change() as change:
            change.table.message_id = message_id if change.table.kind.has_message else None

    async def give_up(self, why: Obstacle) -> None:
        async with self.live.change() as change:
            table = change.table
            if not table.holds_channel:
                return
            if table.kind.home_channel:
                change.move(table.kind.without_message(), table.kind.home_channel)
            elif why == "vanished" or table.phase == "lobby":
                change.call_off("vanished")
            elif table.phase == "playing":
                change.pause(why)

    async def _sign_off(self, message_id: int) -> None:
        """The last edit, which says that the game goes on in private."""
        with suppress(*REQUEST_FAILED):
            if not await self.edit_by_token(self.render()):
                channel = self.services.client.get_partial_messageable(self.channel_id)
                async with self.services.pacer.turn():
                    await self.edit(channel.get_partial_message(message_id).edit, self.render())
        self.message_id = None
        await self.remember(message_id)

    @property
    def _shows_gist(self) -> bool:
        return self.shown is not None and self._shown_gist == self._gist()

    def _gist(self) -> object:
        table = self.live.table
        return (
            table.phase,
            table.ask_id,
            table.deadline,
            table.seats,
            table.finish_votes,
            table.ending,
            self._screens.words.language,
        )
