"""Saving and finding tournaments."""

import logging
from collections.abc import Mapping

from data.connection import Database, execute_rows
from data.stores.achievements import Deed, award
from data.tournament import Tournament

log = logging.getLogger(__name__)


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, tournament: Tournament, places: Mapping[int, int] | None = None) -> None:
        """`places` are the final ones, by user."""
        rows = [
            (user_id, tournament.guild_id, tournament.id, place) for user_id, place in (places or {}).items()
        ]
        deeds: list[Deed] = [
            (user_id, {"tournament_place": place, "entrants": len(rows)}, {}) for user_id, *_, place in rows
        ]
        async with self._database.transaction() as connection:
            await execute_rows(connection, "REPLACE INTO tournament_places VALUES {rows}", rows)
            news: dict[int | None, list[str]] = dict(
                zip(places or {}, await award(connection, deeds), strict=True)
            )
            for entrant in tournament.entrants:
                entrant.earned += news.get(entrant.user_id, [])
            await connection.execute_fetchall(
                "REPLACE INTO tournaments VALUES (?, ?, ?, ?, ?)",
                (
                    tournament.id,
                    tournament.guild_id,
                    tournament.phase,
                    tournament.is_retired,
                    tournament.to_document(),
                ),
            )

    async def to_resume(self) -> list[Tournament]:
        return await self._where("NOT retired")

    async def finished(self, guild_id: int, skip: int, size: int) -> list[Tournament]:
        return await self._where(
            "guild_id = ? AND phase = 'finished' ORDER BY id DESC LIMIT ? OFFSET ?", guild_id, size, skip
        )

    async def find(self, tournament_id: int, guild_id: int) -> Tournament | None:
        return next(iter(await self._where("id = ? AND guild_id = ?", tournament_id, guild_id)), None)

    async def places_of(self, user_id: int, guild_id: int | None) -> list[int]:
        """In that server, or in all."""
        rows = await self._database.read(
            "SELECT place FROM tournament_places WHERE user_id = ? AND guild_id = coalesce(?, guild_id)",
            user_id,
            guild_id,
        )
        return [place for (place,) in rows]

    async def forget(self, user_id: int) -> None:
        """In those that are retired; the others are changed where they are run."""
        for tournament in await self._where("retired AND instr(document, CAST(? AS TEXT))", user_id):
            tournament.forget(user_id)
            await self.save(tournament)
        await self._database.write("DELETE FROM tournament_places WHERE user_id = ?", user_id)

    async def _where(self, condition: str, *values: int) -> list[Tournament]:
        found = []
        for tournament_id, document in await self._database.read(
            f"SELECT id, CAST(document AS BLOB) FROM tournaments WHERE {condition}", *values
        ):
            try:
                found.append(Tournament.from_document(document))
            except (ValueError, TypeError, KeyError, AttributeError) as error:
                log.error("tournament %d: set aside, it cannot be read: %r", tournament_id, error)
        return found
