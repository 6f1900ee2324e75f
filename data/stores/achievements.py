"""Who has earned which achievements, across all servers, and by which deeds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from data.connection import Connection, to_json
from data.models import FinishedTable
from data.stores.part import StorePart
from games.achievements import Facts, earned_by
from games.results import DID_NOT_COME

# The key of `Table.notes` for a list of [seat, names].
ACHIEVEMENTS_NOTE = "achievements"


class Deed(NamedTuple):
    user_id: int
    # A table's or tournament's id, or a daily deal's day.
    source: int
    # Whether it counts among their games.
    is_game: bool
    # None leaves their winning streak as it is.
    won: bool | None
    # The achievements that it earns by itself.
    feats: Sequence[str]


class _Totals(NamedTuple):
    games: int = 0
    wins: int = 0
    streak: int = 0
    earned: str = ""

    def after(self, deed: Deed) -> tuple["_Totals", list[str]]:
        """The progress after this deed, and the achievements that it newly earns."""
        games, wins = self.games + deed.is_game, self.wins + bool(deed.won)
        streak = self.streak if deed.won is None else self.streak + 1 if deed.won else 0
        reached = [*earned_by({"games": games, "wins": wins, "streak": streak}, {}), *deed.feats]
        news = [name for name in reached if name not in self.earned.split()]
        return _Totals(games, wins, streak, " ".join([*self.earned.split(), *news])), news


async def award(connection: Connection, deeds: Sequence[Deed]) -> list[list[str]]:
    """Stores the deeds, and returns each person's new achievements."""
    if not deeds:
        return []
    totals, news = await _read(connection, "achievements", [deed.user_id for deed in deeds]), []
    for deed in deeds:
        totals[deed.user_id], new = totals[deed.user_id].after(deed)
        news.append(new)
    await _write_deeds(connection, [(None, deed, new) for deed, new in zip(deeds, news, strict=True)])
    await _write_totals(connection, totals)
    return news


async def revise(connection: Connection, source: int, deeds: Sequence[Deed]) -> None:
    """Put these in place of all deeds from that source, and count their owners' achievements anew."""
    owners = await connection.run("SELECT user_id FROM deeds WHERE source = ?", source)
    await connection.run("DELETE FROM deeds WHERE source = ?", source)
    await _write_deeds(connection, [(None, deed, []) for deed in deeds])
    users = [*(row[0] for row in owners), *(deed.user_id for deed in deeds)]
    totals, changed = await _read(connection, "early_achievements", users), []
    sql = "SELECT * FROM deeds WHERE user_id IN (SELECT value FROM json_each(?)) ORDER BY number"
    for number, user_id, origin, is_game, won, feats, told in await connection.run(sql, to_json(users)):
        deed = Deed(user_id, origin, is_game, won, feats.split())
        totals[user_id], news = totals[user_id].after(deed)
        if news != told.split():
            changed.append((number, deed, news))
    await _write_deeds(connection, changed)
    await _write_totals(connection, totals)


async def _read(connection: Connection, table: str, users: Sequence[int]) -> dict[int, _Totals]:
    sql = f"SELECT * FROM {table} WHERE user_id IN (SELECT value FROM json_each(?))"
    rows = await connection.run(sql, to_json(users))
    return dict.fromkeys(users, _Totals()) | {row[0]: _Totals(*row[1:]) for row in rows}


async def _write_totals(connection: Connection, totals: dict[int, _Totals]) -> None:
    rows = [(user_id, *each) for user_id, each in totals.items()]
    await connection.run_rows("REPLACE INTO achievements VALUES {rows}", rows)


async def _write_deeds(connection: Connection, deeds: Iterable[tuple[int | None, Deed, list[str]]]) -> None:
    rows = [(number, *deed[:-1], " ".join(deed.feats), " ".join(news)) for number, deed, news in deeds]
    await connection.run_rows("REPLACE INTO deeds VALUES {rows}", rows)


class AchievementStore(StorePart):
    by_user = ("achievements", "early_achievements", "deeds")

    async def record(self, connection: Connection, finished: Sequence[FinishedTable]) -> None:
        deeds = [(each.table, at, deed) for each in finished for at, deed in _deeds(each)]
        news = await award(connection, [deed for *_, deed in deeds])
        earned = [(table, at, new) for (table, at, _), new in zip(deeds, news, strict=True) if new]
        for each in finished:
            own = [[at, new] for table, at, new in earned if table is each.table]
            each.table.notes = each.table.notes | {ACHIEVEMENTS_NOTE: own}

    async def void(self, connection: Connection, table_id: int) -> None:
        await revise(connection, table_id, [])

    async def of(self, user_id: int) -> list[str]:
        rows = await self._database.read("SELECT earned FROM achievements WHERE user_id = ?", user_id)
        return str(rows[0][0]).split() if rows else []

    async def award(self, user_id: int, source: int, facts: Facts) -> list[str]:
        """Awards achievements that do not come from a game, and returns those that are new."""
        if not (feats := earned_by(facts, {})):
            return []
        async with self._database.transaction() as connection:
            return (await award(connection, [Deed(user_id, source, False, None, feats)]))[0]


def _deeds(finished: FinishedTable) -> Iterator[tuple[int, Deed]]:
    """Only a game played to its end, with no hint or missed turn, counts. Any loss ends a streak."""
    table, outcome, verdict, _, feats = finished
    is_fair = verdict.ending == "played" and not table.play.was_hinted
    company = {
        "people": sum(seat.is_person and seat.exit not in DID_NOT_COME for seat in table.seats),
        "experts": sum(seat.level == "expert" for seat in table.seats),
    }
    for at, (seat, placing) in enumerate(zip(table.sitters, verdict.placings, strict=True)):
        if not seat.user_id or verdict.is_cooperative:
            continue
        if is_fair and not (placing.exit or placing.since or table.play.attendance[at].missed):
            placed = {"won": int(placing.has_won), "score": placing.score}
            facts = {**company, **placed, **outcome.tallies[at]}
            won = placing.has_won if placing.has_won or placing.has_lost else None
            yield at, Deed(seat.user_id, table.id, True, won, feats(at, facts))
        elif placing.has_lost:
            yield at, Deed(seat.user_id, table.id, False, False, ())
