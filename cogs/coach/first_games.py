"""Most people are pinged into their first game, so that one teaches as a practice game does."""

from contextlib import suppress

from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from cogs.tables.flow.live_table import Changed, LiveTable
from data.connection import StoreError

_MOST_REMEMBERED = 20_000


class FirstGames(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        # By user, oldest first: the games that they have never finished. A hand is drawn without waiting.
        self._unknown: dict[int, set[str]] = {}

    def is_new_to(self, game: str, user_id: int) -> bool:
        return game in self._unknown_to(user_id)

    def changed(self, live: LiveTable, changed: Changed) -> None:
        if changed.table_before.phase != live.table.phase == "finished":
            for seat in live.table.sitters:
                self._unknown.pop(seat.user_id or 0, None)
        elif changed.table_before.phase == "lobby":
            for user_id in filter(None, (seat.user_id for seat in live.table.seats)):
                self._unknown_to(user_id)

    async def forgotten(self, user_id: int) -> None:
        self._unknown.pop(user_id, None)

    def _unknown_to(self, user_id: int) -> set[str]:
        """A tap must neither wait nor fail for the sake of a tip."""
        if user_id not in self._unknown:
            self._unknown[user_id] = set()
            self._services.tasks.spawn(self._look_up(user_id, self._unknown[user_id]), "first games")
            if len(self._unknown) > _MOST_REMEMBERED:
                del self._unknown[next(iter(self._unknown))]
        return self._unknown[user_id]

    async def _look_up(self, user_id: int, unknown: set[str]) -> None:
        with suppress(StoreError):
            unknown |= await self._store.careers.unplayed(user_id, self._tables.games)
        for live in self._tables.played_by(user_id) if unknown else ():
            if live.table.in_game:
                live.refresh()
