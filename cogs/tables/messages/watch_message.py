"""A table as somebody watches it in a private message, which follows the game while its token lives."""

from collections.abc import Sequence

from cogs.core.answers.replies import Reply
from cogs.core.messages.synced_message import BUSY_WAIT_SECONDS, SyncedMessage
from cogs.core.outbox.transport import Token
from cogs.core.screens.components import Button, Screen
from cogs.tables.messages.screens import TableScreens


class WatchMessage(SyncedMessage):
    def __init__(self, screens: TableScreens, reply: Reply, buttons: Sequence[Button]) -> None:
        super().__init__(screens.live, reply.channel_id, None)
        self._screens = screens
        self._words = reply.words
        self._has_pictures = self.services.pictures_for(reply)
        self._buttons = buttons

    def render(self) -> Screen:
        return self._screens.watched(self._words, self._has_pictures, self._buttons)

    async def show(self, reply: Reply) -> None:
        """In place of the private message that was tapped, or as a new one."""
        tapped = reply.interaction.message
        if tapped and tapped.flags.ephemeral:
            self.message_id = tapped.id
            await self.answer(reply)
        else:
            await self.open(reply.private, Token(reply.interaction.followup))

    @property
    def holds_the_clock(self) -> bool:
        return False

    def seconds_to_wait(self) -> float:
        return BUSY_WAIT_SECONDS * (self.services.tasks.pressure.is_busy and self._screens.live.table.is_open)
