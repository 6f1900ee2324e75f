"""Saving and finding series, and what follows from their evenings: their table, and who is champion."""

from typing import NamedTuple

from data.connection import Connection, Database
from data.series import Series
from data.series_points import SeriesLine, series_table
from data.stores.documents import DocumentStore
from data.stores.settings import SettingsStore
from data.stores.tournaments import TournamentStore
from data.tournament import Tournament

# A series that runs on counts its last year.
_MOST_EVENINGS = 52


class SeriesTable(NamedTuple):
    # None for a weekly event that ended before there were series.
    series: Series | None
    # The evenings that have a result, and the latest one, which names the series.
    held: int
    latest: Tournament | None
    lines: list[SeriesLine]


class SeriesStore(DocumentStore[Series]):
    def __init__(self, database: Database, tournaments: TournamentStore, settings: SettingsStore) -> None:
        super().__init__(database, "series", Series)
        self._tournaments = tournaments
        self._settings = settings

    async def drop(self, series_id: int) -> None:
        await self._database.write("DELETE FROM series WHERE id = ?", series_id)

    async def void(self, connection: Connection, table_id: int) -> None:
        """Its podium may have to be corrected."""
        for tournament in await self._tournaments.finished_with(connection, table_id):
            await connection.run("UPDATE series SET is_retired = 0 WHERE id = ?", tournament.series_id)

    async def table(self, series_id: int, guild_id: int) -> SeriesTable:
        series = await self.find(series_id, guild_id)
        evenings = await self._tournaments.of_series(guild_id, series_id, _MOST_EVENINGS)
        latest = await self._tournaments.find(evenings[-1].id) if evenings else None
        best, is_out = (series.best, series.was_starved_by) if series else (None, None)
        lines = series_table(evenings, best, is_out)
        return SeriesTable(series, sum(each.is_held for each in evenings), latest, lines)

    async def champions(self, guild_id: int, follows_series: bool | None = None) -> list[int]:
        """The winners of the latest official result, unless they have resigned since.

        Where the role follows series, one with a set number of evenings is such a result once it has ended.
        """
        if follows_series is None:
            follows_series = self._settings.server(guild_id).champion_of_series
        undecided = None
        latest = await self._tournaments.latest_official(guild_id, _MOST_EVENINGS)
        for tournament_id, series_id, ended_at in latest:
            if not follows_series:
                winners = await self._tournaments.winners(tournament_id)
            elif series_id is None or series_id == undecided:
                continue
            else:
                series, *_, lines = await self.table(series_id, guild_id)
                if series and series.evenings and not (series.ended_at or series.held_before_its_end_was_set):
                    undecided = series.id
                    continue
                winners = [line.user_id for line in lines if line.place == 1 and line.is_on_podium]
            resigned = await self._tournaments.resigned_since(guild_id, ended_at or 0, follows_series)
            return [each for each in winners if each not in resigned]
        return []

    async def title_holders(self, tournament: Tournament) -> list[int]:
        """The champions, if that tournament can move their role."""
        settings = self._settings.server(tournament.guild_id)
        decides = tournament.is_official and (tournament.series_id or not settings.champion_of_series)
        return await self.champions(tournament.guild_id) if decides and settings.champion_role else []
