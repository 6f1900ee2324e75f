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
        self._services.on_arrival.append(self._note_arrival)

    def is_new_to(self, game: str, user_id: int) -> bool:
        return game in self._unknown.get(user_id, ())

    def changed(self, live: LiveTable, changed: Changed) -> None:
        if changed.table_before.phase != live.table.phase == "finished":
            for seat in live.table.sitters:
                self._unknown.pop(seat.user_id or 0, None)

    def forgotten(self, user_id: int) -> None:
        self._unknown.pop(user_id, None)

    async def _note_arrival(self, user_id: int) -> None:
        """A tap must neither wait nor fail for the sake of a tip."""
        if user_id not in self._unknown:
            self._unknown[user_id] = set()
            self._services.tasks.spawn(self._look_up(user_id, self._unknown[user_id]), "first games")
            if len(self._unknown) > _MOST_REMEMBERED:
                del self._unknown[next(iter(self._unknown))]

    async def _look_up(self, user_id: int, unknown: set[str]) -> None:
        with suppress(StoreError):
            unknown |= await self._store.careers.unplayed(user_id, self._tables.games)
