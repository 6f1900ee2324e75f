"""Saving and finding tournaments, and reading their tables' verdicts."""

from collections.abc import Iterable
from math import inf
from typing import Any, NamedTuple

from data.connection import Connection, Database, execute_rows, to_json
from data.stores import achievements
from data.stores.documents import DocumentStore
from data.tournament import Tournament
from data.tournament_points import Standing, Verdicts, standings
from games.achievements import earned_by
from games.verdict import Placing

_HAS_RESIGNATION = """instr(document, '"has_resigned":true')"""
_NEWS = "SELECT user_id, news FROM deeds WHERE source = ?"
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


async def _place(connection: Connection, tournament: Tournament) -> None:
    verdicts = _verdicts(await connection.execute_fetchall(_PLACINGS, (_table_ids(tournament),)))
    placed = [line for line in standings(tournament, verdicts) if line.place]
    people = [(user_id, line) for line in placed if (user_id := tournament.entrants[line.entrant].user_id)]
    # A void takes nothing from those at other tables, so its players still count towards the field.
    voided = {
        each
        for pairing in tournament.pairings
        if verdicts.get(pairing.table_id) == []
        for each in pairing.entrants
    }
    field = len(voided | {line.entrant for line in placed})
    await connection.execute_fetchall(
        "DELETE FROM tournament_places WHERE tournament_id = ?", (tournament.id,)
    )
    await execute_rows(
        connection,
        "INSERT INTO tournament_places VALUES {rows}",
        [(user_id, tournament.guild_id, tournament.id, line.place) for user_id, line in people],
    )
    deeds = [
        achievements.Deed(user_id, tournament.id, False, None, feats)
        for user_id, line in people
        if line.is_on_podium
        and (feats := earned_by({"tournament_place": line.place or 0, "entrants": field}, {}))
    ]
    await achievements.revise(connection, tournament.id, deeds)


class TournamentStore(DocumentStore[Tournament]):
    by_user = ("tournament_places",)
    by_server = ("tournament_places",)

    def __init__(self, database: Database) -> None:
        super().__init__(database, "tournaments", Tournament)

    async def void(self, connection: Connection, table_id: int) -> None:
        """Corrects the final places of the tournament, if any, that this table belonged to."""
        for tournament in await self.finished_with(connection, table_id):
            await self._write(connection, tournament)

    async def finished_with(self, connection: Connection, table_id: int) -> list[Tournament]:
        rows = await connection.execute_fetchall(
            f"""{self._select} guild_id = (SELECT guild_id FROM games WHERE table_id = ?1)
                AND phase = 'finished' AND instr(document, CAST(?1 AS TEXT))""",
            (table_id,),
        )
        return await self._readable(rows)

    async def save(self, document: Tournament) -> None:
        async with self._database.transaction() as connection:
            await self._write(connection, document)

    async def _write(self, connection: Connection, tournament: Tournament) -> None:
        """With its final places, once it has finished."""
        row = (tournament.id, tournament.guild_id, tournament.phase, tournament.to_document())
        await connection.execute_fetchall("REPLACE INTO tournaments VALUES (?, ?, ?, 0, ?)", row)
        if tournament.phase == "finished":
            await _place(connection, tournament)

    async def scored(self, tournament: Tournament) -> Scored:
        verdicts = _verdicts(await self._database.read(_PLACINGS, _table_ids(tournament)))
        earned = _earned(await self._database.read(_NEWS, tournament.id))
        return Scored(tournament, verdicts, standings(tournament, verdicts), earned)

    async def finished(self, guild_id: int, skip: int, size: int) -> list[Tournament]:
        return await self._where(
            "guild_id = ? AND phase = 'finished' ORDER BY id DESC LIMIT ? OFFSET ?", guild_id, size, skip
        )

    async def of_series(self, guild_id: int, series_id: int, most: int) -> list[Tournament]:
        """Its finished evenings, and those that somebody resigned from it by, newest first."""
        return await self._where(
            f"""guild_id = ? AND (phase = 'finished' OR {_HAS_RESIGNATION}) AND json_valid(document)
               AND json_extract(document, '$.series_id') = ? ORDER BY id DESC LIMIT ?""",
            guild_id,
            series_id,
            most,
        )

    async def latest_official(self, guild_id: int, most: int) -> list[Tournament]:
        """Those with a result, the one that ended last first."""
        return await self._where(
            """guild_id = ?1 AND phase = 'finished' AND json_valid(document)
               AND json_extract(document, '$.is_official')
               AND id IN (SELECT tournament_id FROM tournament_places WHERE guild_id = ?1)
               ORDER BY json_extract(document, '$.ended_at') DESC, id DESC LIMIT ?2""",
            guild_id,
            most,
        )

    async def winners(self, tournament_id: int) -> list[int]:
        sql = "SELECT user_id FROM tournament_places WHERE place = 1 AND tournament_id = ?"
        return [user_id for (user_id,) in await self._database.read(sql, tournament_id)]

    async def resigned_since(self, guild_id: int, time: float, only_in_series: bool) -> set[int | None]:
        """Those who have given up a title from before that time."""
        since = await self._where(
            f"""guild_id = ? AND {_HAS_RESIGNATION} AND json_valid(document)
                AND json_extract(document, '$.is_official')""",
            guild_id,
        )
        return {
            each.user_id
            for tournament in since
            for each in tournament.entrants
            if each.has_resigned
            and (tournament.series_id or not only_in_series)
            and (each.resigned_at or tournament.ended_at or inf) >= time
        }

    async def placed_in_series(self, tournament: Tournament) -> set[int]:
        """Those who have a place in one of its evenings."""
        rows = await self._database.read(
            """SELECT DISTINCT user_id FROM tournament_places WHERE tournament_id IN (
                   SELECT id FROM tournaments WHERE guild_id = ?
                   AND CASE WHEN json_valid(document) THEN json_extract(document, '$.series_id') END = ?)""",
            tournament.guild_id,
            tournament.series_id,
        )
        return {user_id for (user_id,) in rows}

    async def with_table(self, table_id: int, guild_id: int) -> list[Tournament]:
        return await self._where("guild_id = ? AND instr(document, CAST(? AS TEXT))", guild_id, table_id)

    async def places_of(self, user_id: int, guild_id: int | None) -> list[int]:
        """In that server, or in all."""
        rows = await self._database.read(
            "SELECT place FROM tournament_places WHERE user_id = ? AND guild_id = coalesce(?, guild_id)",
            user_id,
            guild_id,
        )
        return [place for (place,) in rows]

    async def podiums_of(self, user_id: int, guild_id: int | None) -> int:
        near = await self._where(
            """id IN (SELECT tournament_id FROM tournament_places
                      WHERE user_id = ? AND guild_id = coalesce(?, guild_id) AND place <= 3)""",
            user_id,
            guild_id,
        )
        lines = [(each, (await self.scored(each)).standings) for each in near]
        return sum(
            line.is_on_podium
            for each, ranked in lines
            for line in ranked
            if line.entrant == each.number_of(user_id)
        )

    async def forget(self, connection: Connection, user_id: int) -> None:
        """Removes the user from closed tournaments. Open ones are changed by the code that runs them."""
        await super().forget(connection, user_id)
        rows = await connection.execute_fetchall(
            f"{self._select} is_retired AND instr(document, CAST(? AS TEXT))", (user_id,)
        )
        for tournament in await self._readable(rows):
            tournament.forget(user_id)
            sql = "UPDATE tournaments SET document = ? WHERE id = ?"
            await connection.execute_fetchall(sql, (tournament.to_document(), tournament.id))


def _table_ids(tournament: Tournament) -> str:
    return to_json([pairing.table_id for pairing in tournament.pairings])


def _verdicts(rows: Iterable[Any]) -> Verdicts:
    verdicts: dict[int, list[Placing]] = {}
    for table_id, is_void, *judged in rows:
        verdicts.setdefault(table_id, []).extend([] if is_void else [Placing(*judged)])
    return verdicts


def _earned(rows: Iterable[Any]) -> dict[int, list[str]]:
    return {user_id: names.split() for user_id, names in rows}
