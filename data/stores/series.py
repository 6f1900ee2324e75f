"""Saving and finding series, and what follows from their evenings: their table, and who is champion."""

import logging
from typing import NamedTuple

from data.connection import Database
from data.series import Series
from data.series_points import SeriesLine, series_table
from data.stores.part import StorePart
from data.stores.settings import SettingsStore
from data.stores.tournaments import TournamentStore
from data.tournament import Tournament

log = logging.getLogger(__name__)

# A series that runs on counts its last year.
_MOST_EVENINGS = 52


class SeriesTable(NamedTuple):
    # None for a weekly event that ended before there were series.
    series: Series | None
    # Those with a result, and those that somebody resigned by. The oldest is first.
    evenings: list[Tournament]
    lines: list[SeriesLine]


class SeriesStore(StorePart):
    by_server = ("series",)

    def __init__(self, database: Database, tournaments: TournamentStore, settings: SettingsStore) -> None:
        super().__init__(database)
        self._tournaments = tournaments
        self._settings = settings

    async def save(self, series: Series) -> None:
        await self._database.write(
            "REPLACE INTO series VALUES (?, ?, 0, ?)", series.id, series.guild_id, series.to_document()
        )

    async def retire(self, series_id: int) -> None:
        await self._database.write("UPDATE series SET is_retired = 1 WHERE id = ?", series_id)

    async def drop(self, series_id: int) -> None:
        await self._database.write("DELETE FROM series WHERE id = ?", series_id)

    async def find(self, series_id: int, guild_id: int) -> Series | None:
        return next(iter(await self._read("id = ? AND guild_id = ?", series_id, guild_id)), None)

    async def to_resume(self) -> list[Series]:
        return await self._read("NOT is_retired")

    async def table(self, series_id: int, guild_id: int) -> SeriesTable:
        series = await self.find(series_id, guild_id)
        evenings = (await self._tournaments.of_series(guild_id, series_id, _MOST_EVENINGS))[::-1]
        ranked = [(each, (await self._tournaments.scored(each)).standings) for each in evenings]
        return SeriesTable(series, evenings, series_table(ranked, series.best if series else None))

    async def champions(self, guild_id: int) -> list[int]:
        """The winners of the latest official result, unless they have resigned since.

        Where the role follows series, one with a set number of evenings is such a result once it has ended.
        """
        follows_series = self._settings.server(guild_id).champion_of_series
        undecided = None
        for tournament in await self._tournaments.latest_official(guild_id, _MOST_EVENINGS):
            if not follows_series:
                winners = await self._tournaments.winners(tournament.id)
            elif tournament.series_id is None or tournament.series_id == undecided:
                continue
            else:
                series, _, lines = await self.table(tournament.series_id, guild_id)
                if series and series.evenings and not (series.ended_at or series.was_endless_for):
                    undecided = series.id
                    continue
                winners = [line.user_id for line in lines if line.place == 1 and line.is_on_podium]
            resigned = await self._tournaments.resigned_since(
                guild_id, tournament.ended_at or 0, follows_series
            )
            return [each for each in winners if each not in resigned]
        return []

    async def title_holders(self, tournament: Tournament) -> list[int]:
        """The champions, if that tournament can move their role."""
        settings = self._settings.server(tournament.guild_id)
        decides = tournament.is_official and (tournament.series_id or not settings.champion_of_series)
        return await self.champions(tournament.guild_id) if decides and settings.champion_role else []

    async def _read(self, condition: str, *values: int) -> list[Series]:
        found = []
        sql = f"SELECT id, CAST(document AS BLOB) FROM series WHERE {condition}"
        for series_id, document in await self._database.read(sql, *values):
            try:
                found.append(Series.from_document(document))
            except (ValueError, TypeError, KeyError, AttributeError) as error:
                log.error("series %d: set aside, it cannot be read: %r", series_id, error)
        return found
