"""Saving and finding tournaments, and reading their tables' verdicts."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import orjson

from data.connection import Connection, Database, to_json
from data.series_points import Evening
from data.stores import achievements
from data.stores.documents import DocumentStore
from data.tournament import Tournament
from data.tournament_points import Standing, Verdicts, standings
from games.achievements import earned_by
from games.verdict import Placing

_PLACINGS = """SELECT table_id, void, seat, since, exit, stake, team, place, score
               FROM games CROSS JOIN results USING (table_id)
               WHERE table_id IN (SELECT value FROM json_each(?)) ORDER BY table_id, seat"""


class Scored(NamedTuple):
    """A tournament with what follows from its tables."""

    tournament: Tournament
    verdicts: Verdicts
    standings: list[Standing]
    # By user: the achievements that their final place brought.
    earned: dict[int, list[str]]


async def _note_totals(connection: Connection, tournament: Tournament) -> list[achievements.Deed]:
    """Stores what others need of it without reading it. Returns what its final places have achieved."""
    where = (tournament.guild_id, tournament.id)
    resigned = [
        (*where, each.user_id, each.resigned_at or tournament.ended_at, each.is_neutral)
        for each in tournament.entrants
        if each.has_resigned and each.user_id
    ]
    await connection.run_rows("REPLACE INTO resignations VALUES {rows}", resigned)
    if tournament.phase != "finished":
        return []
    verdicts = _verdicts(await connection.run(_PLACINGS, _table_ids(tournament)))
    lines = [line for line in standings(tournament, verdicts) if line.place]
    await connection.run("DELETE FROM tournament_places WHERE tournament_id = ?", tournament.id)
    # A void takes nothing from those at other tables, so its players still count towards the field.
    voided = (pairing.entrants for pairing in tournament.pairings if verdicts.get(pairing.table_id) == [])
    field = len({line.entrant for line in lines}.union(*voided))
    rows, deeds = [], []
    for line in lines:
        entrant = tournament.entrants[line.entrant]
        if not entrant.user_id:
            continue
        # Somebody who counts as last loses the evening's points, or that would cost nothing in a series.
        points = 0 if entrant.counts_last else line.points
        rows.append((entrant.user_id, *where, line.place, entrant.name, points, line.is_on_podium))
        facts = {"tournament_place": line.place or 0, "entrants": field}
        if line.is_on_podium and (feats := earned_by(facts, {})):
            deeds.append(achievements.Deed(entrant.user_id, tournament.id, False, None, feats))
    await connection.run_rows("INSERT INTO tournament_places VALUES {rows}", rows)
    return deeds


def _facts(tournament: Tournament) -> tuple[int | None, bool, float | None]:
    return tournament.series_id, tournament.is_official, tournament.ended_at


class TournamentStore(DocumentStore[Tournament]):
    by_user = by_server = ("tournament_places", "resignations")

    def __init__(self, database: Database) -> None:
        super().__init__(database, "tournaments", Tournament)

    async def void(self, connection: Connection, table_id: int) -> None:
        """Corrects the final places of the tournament, if any, that this table belonged to."""
        for tournament in await self.finished_with(connection, table_id):
            await self._write(connection, tournament)

    async def finished_with(self, connection: Connection, table_id: int) -> list[Tournament]:
        sql = f"""{self._select} guild_id = (SELECT guild_id FROM games WHERE table_id = ?1)
                  AND phase = 'finished' AND instr(document, CAST(?1 AS TEXT))"""
        return await self._readable(await connection.run(sql, table_id))

    async def save(self, document: Tournament) -> None:
        async with self._database.transaction() as connection:
            await self._write(connection, document)

    async def _write(self, connection: Connection, tournament: Tournament) -> None:
        row = (tournament.id, tournament.guild_id, tournament.phase, tournament.to_document())
        sql = "REPLACE INTO tournaments VALUES (?, ?, ?, 0, ?, ?, ?, ?)"
        await connection.run(sql, *row, *_facts(tournament))
        sql = "DELETE FROM resignations WHERE guild_id = ? AND tournament_id = ?"
        await connection.run(sql, tournament.guild_id, tournament.id)
        deeds = await _note_totals(connection, tournament)
        if tournament.phase == "finished":
            await achievements.revise(connection, tournament.id, deeds)

    async def catch_up(self) -> None:
        """Works out the totals of those that an earlier release has stored."""
        for tournament in await self._where("id IN (SELECT id FROM tournaments WHERE is_official IS NULL)"):
            sql = "UPDATE tournaments SET series_id = ?, is_official = ?, ended_at = ? WHERE id = ?"
            try:
                async with self._database.transaction() as connection:
                    await _note_totals(connection, tournament)
                    await connection.run(sql, *_facts(tournament), tournament.id)
            except (ValueError, TypeError, LookupError) as error:
                await self.set_aside(tournament.id, error)

    async def scored(self, tournament: Tournament) -> Scored:
        verdicts = _verdicts(await self._database.read(_PLACINGS, _table_ids(tournament)))
        news = await self._database.read("SELECT user_id, news FROM deeds WHERE source = ?", tournament.id)
        earned = {user_id: names.split() for user_id, names in news}
        return Scored(tournament, verdicts, standings(tournament, verdicts), earned)

    async def finished(self, guild_id: int, skip: int, size: int) -> list[Tournament]:
        newest = "guild_id = ? AND phase = 'finished' ORDER BY id DESC LIMIT ? OFFSET ?"
        return await self._where(newest, guild_id, size, skip)

    async def of_series(self, guild_id: int, series_id: int, most: int) -> list[Evening]:
        """Its latest finished evenings, and those that somebody resigned from it by. The oldest is first."""
        sql = """SELECT id, phase = 'finished',
                        (SELECT json_group_array(user_id) FROM resignations
                         WHERE guild_id = ?1 AND tournament_id = id AND NOT is_neutral),
                        (SELECT json_group_array(json_array(user_id, name, points, place))
                         FROM tournament_places WHERE tournament_id = id)
                 FROM tournaments WHERE guild_id = ?1 AND series_id = ?2 AND (
                     phase = 'finished' OR id IN (SELECT tournament_id FROM resignations WHERE guild_id = ?1))
                 ORDER BY id DESC LIMIT ?3"""
        rows = await self._database.read(sql, guild_id, series_id, most)
        return [Evening(each, is_held, *map(orjson.loads, lists)) for each, is_held, *lists in reversed(rows)]

    async def latest_official(self, guild_id: int, most: int) -> list[tuple[int, int | None, float | None]]:
        """The id, series and end of those with a result. The one that ended last is first."""
        sql = """SELECT id, series_id, ended_at FROM tournaments
                 WHERE guild_id = ? AND phase = 'finished' AND is_official
                 AND EXISTS (SELECT * FROM tournament_places WHERE tournament_id = id)
                 ORDER BY ended_at DESC, id DESC LIMIT ?"""
        return await self._database.read(sql, guild_id, most)

    async def resigned_since(self, guild_id: int, time: float, only_in_series: bool) -> set[int]:
        """Those who have given up a title from before that time."""
        sql = """SELECT user_id FROM resignations JOIN tournaments ON id = tournament_id
                 WHERE resignations.guild_id = ?1 AND is_official AND (series_id OR NOT ?2)
                 AND coalesce(at, ?3) >= ?3"""
        return set(await self._database.column(sql, guild_id, only_in_series, time))

    async def placed_in_series(self, tournament: Tournament) -> set[int]:
        """Those who have a place in one of its evenings."""
        sql = """SELECT DISTINCT user_id FROM tournament_places
                 WHERE tournament_id IN (SELECT id FROM tournaments WHERE guild_id = ? AND series_id = ?)"""
        return set(await self._database.column(sql, tournament.guild_id, tournament.series_id))

    async def winners(self, tournament_id: int) -> list[int]:
        sql = "SELECT user_id FROM tournament_places WHERE place = 1 AND tournament_id = ?"
        return await self._database.column(sql, tournament_id)

    async def with_table(self, table_id: int, guild_id: int) -> list[Tournament]:
        return await self._where("guild_id = ? AND instr(document, CAST(? AS TEXT))", guild_id, table_id)

    async def places_of(self, user_id: int, guild_id: int | None) -> list[tuple[int, bool]]:
        """Each with whether it was on the podium. In that server, or in all."""
        sql = """SELECT place, is_on_podium FROM tournament_places
                 WHERE user_id = ? AND guild_id = coalesce(?, guild_id)"""
        return await self._database.read(sql, user_id, guild_id)

    async def forget(self, connection: Connection, user_id: int) -> None:
        """Removes the user from closed tournaments. Open ones are changed by the code that runs them."""
        await super().forget(connection, user_id)
        sql = f"{self._select} is_retired AND instr(document, CAST(? AS TEXT))"
        rows = await connection.run(sql, user_id)
        sql = "UPDATE tournaments SET document = ? WHERE id = ?"
        # One at a time, so that years of evenings do not hold the event loop.
        for row in rows:
            for tournament in await self._readable([row]):
                tournament.forget(user_id)
                await connection.run(sql, tournament.to_document(), tournament.id)


def _table_ids(tournament: Tournament) -> str:
    return to_json([pairing.table_id for pairing in tournament.pairings])


def _verdicts(rows: Iterable[Any]) -> Verdicts:
    verdicts: dict[int, list[Placing]] = {}
    for table_id, is_void, *judged in rows:
        verdicts.setdefault(table_id, []).extend([] if is_void else [Placing(*judged)])
    return verdicts
