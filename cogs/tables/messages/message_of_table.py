"""What the table's message and the hands have in common."""

from cogs.core.synced_message import SyncedMessage
from cogs.tables.messages.screens import TableScreens


class MessageOfTable(SyncedMessage):
    """While Discord fails to show it, the table's clocks stand still."""

    def __init__(self, screens: TableScreens, message_id: int | None) -> None:
        super().__init__(screens.live.services, screens.live, screens.live.table.channel_id, message_id)
        self.live = screens.live
        self._screens = screens

    def went_stale(self, since: float | None = None) -> None:
        self.live.hold(self, since)

    def is_fresh_again(self) -> None:
        self.live.release(self)
