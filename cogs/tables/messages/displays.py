"""Gives every table in memory its messages, and tells them what happens at it."""

from collections.abc import Mapping, Sequence

from cogs.tables.flow.live_table import Changed, LiveTable, Watcher
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.hooks import Hooks
from cogs.tables.messages.display import TableDisplay
from cogs.tables.messages.guest_display import GuestDisplay
from cogs.tables.messages.screens import TableScreens


class Displays(Watcher):
    def __init__(self, games: Mapping[str, AnyGameUI], features: Sequence[Hooks]) -> None:
        self.by_id: dict[int, TableDisplay] = {}
        self._games = games
        self._features = features

    def screens_of(self, live: LiveTable) -> TableScreens:
        return TableScreens(live, self._games[live.table.game], self._features)

    async def can_be_played(self, live: LiveTable) -> bool:
        return live.retired or await self.by_id[live.table.id].can_be_played()

    def entered(self, live: LiveTable) -> None:
        display = GuestDisplay if live.table.kind.has_only_tokens else TableDisplay
        self.by_id[live.table.id] = display(self.screens_of(live))

    def changed(self, live: LiveTable, changed: Changed) -> None:
        self.by_id[live.table.id].follow(changed)

    def recovered(self, live: LiveTable) -> None:
        if not live.retired:
            self.by_id[live.table.id].recover()

    def retired(self, live: LiveTable) -> None:
        self.by_id.pop(live.table.id).table_message.stop_listening()
