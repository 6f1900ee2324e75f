"""A table as somebody watches it in a private message, which follows the game while its token lives."""

from collections.abc import Sequence

from cogs.core.components import Button, Screen
from cogs.core.replies import Reply
from cogs.core.synced_message import BUSY_WAIT_SECONDS, SyncedMessage, Token
from cogs.tables.messages.screens import TableScreens


class WatchMessage(SyncedMessage):
    def __init__(self, screens: TableScreens, reply: Reply, buttons: Sequence[Button]) -> None:
        super().__init__(screens.live.services, screens.live, reply.channel_id, None)
        self._screens = screens
        self._words = reply.words
        self._pictures = self.services.pictures_for(reply)
        self._buttons = buttons

    def render(self) -> Screen:
        return self._screens.watched(self._words, self._pictures, self._buttons)

    async def open(self, reply: Reply) -> None:
        """In place of the private message that was tapped, or as a new one."""
        tapped = reply.interaction.message
        if tapped and tapped.flags.ephemeral:
            self.message_id = tapped.id
            await self.answer(reply)
            return
        async with self._editing:
            screen = self.render()
            if message := await reply.private(screen):
                self.token = Token(reply.interaction.followup)
                self.did_send(message, screen)

    async def catch_up(self) -> None:
        if self.has_token and (screen := self.render()) != self.shown:
            await self.edit_by_token(screen)

    def went_stale(self, since: float | None = None) -> None:
        """No clock waits for a spectator."""

    def seconds_to_wait(self) -> float:
        return BUSY_WAIT_SECONDS if self.services.tasks.is_busy and self._screens.live.table.is_open else 0
