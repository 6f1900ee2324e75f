"""Reading finished games."""

import json
from dataclasses import dataclass

from data.marks import kick_mark
from data.models import Seat
from data.stores.part import StorePart
from games.chance import Entry
from games.engine import Level, Options
from games.verdict import Placing, Verdict


@dataclass(frozen=True)
class PastGame:
    id: int
    guild_id: int
    # 0 for a private table.
    channel_id: int
    game: str
    options: Options
    timer: int
    level: Level
    ended_at: float
    # The last player in each seat, and then the former ones: the order of the verdict's placings.
    sitters: tuple[Seat, ...]
    verdict: Verdict
    rated: bool
    void: bool
    kicked_marks: tuple[int, ...]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.sitters[: len({placing.seat for placing in self.verdict.placings})]

    def placing_of(self, user_id: int) -> Placing | None:
        everybody = zip(self.sitters, self.verdict.placings, strict=True)
        return next((placing for seat, placing in everybody if seat.user_id == user_id), None)

    def seat_of(self, user_id: int) -> int | None:
        """Only for the last to sit there."""
        return next((at for at, seat in enumerate(self.seats) if seat.user_id == user_id), None)


class HistoryStore(StorePart):
    async def game(self, table_id: int, guild_id: int | None, user_id: int) -> PastGame | None:
        """A game of that server. One's own is found outside any server too, and any other anywhere."""
        sql = """SELECT guild_id, channel_id, game, options, timer, level, ended_at, ending, rated, void,
                        kicked_marks
                 FROM games WHERE table_id = ?"""
        rows = await self._database.read(sql, table_id)
        if not rows:
            return None
        [(server, channel_id, game, options, timer, level, ended_at, ending, rated, void, marks)] = rows
        sql = """SELECT name, user_id, level, seat, since, exit, stake, team, place, score
                 FROM results WHERE table_id = ?
                 ORDER BY since < max(since) OVER (PARTITION BY seat), seat, since"""
        results = await self._database.read(sql, table_id)
        sitters = tuple(Seat(row[0], row[1], row[2], since=row[4], exit=row[5]) for row in results)
        kicked = [seat.user_id for seat in sitters if seat.user_id and seat.exit == "kicked"]
        is_own = any(seat.user_id == user_id for seat in sitters)
        if server != guild_id and not (is_own and not (guild_id and server and channel_id)):
            return None
        return PastGame(
            table_id,
            server,
            channel_id,
            game,
            json.loads(options),
            timer,
            level,
            ended_at,
            sitters,
            Verdict(ending, [Placing(*row[3:]) for row in results]),
            bool(rated),
            bool(void),
            tuple({*json.loads(marks), *(kick_mark(each, server) for each in kicked)}),
        )

    async def last_game(self, guild_id: int) -> str | None:
        sql = "SELECT game FROM games WHERE guild_id = ? ORDER BY ended_at DESC LIMIT 1"
        return await self._database.value(sql, guild_id)

    async def has_games_since(self, guild_id: int, time: float) -> bool:
        sql = "SELECT 1 FROM games WHERE guild_id = ? AND ended_at >= ? LIMIT 1"
        return bool(await self._database.read(sql, guild_id, time))

    async def recent(self, guild_id: int, user_id: int | None, skip: int, size: int) -> list[int]:
        """Ids of the server's games, or of one player's there, newest first."""
        if user_id is None:
            source, values = "games WHERE guild_id = ?", [guild_id]
        else:
            source = "results CROSS JOIN games USING (table_id) WHERE user_id = ? AND results.guild_id = ?"
            values = [user_id, guild_id]
        sql = f"SELECT table_id FROM {source} ORDER BY ended_at DESC, table_id DESC LIMIT ? OFFSET ?"
        return await self._database.column(sql, *values, size, skip)

    async def entries(self, table_id: int) -> list[Entry]:
        sql = "SELECT entries FROM log WHERE table_id = ? ORDER BY position"
        return [entry for saved in await self._database.column(sql, table_id) for entry in json.loads(saved)]

    async def log(self, game: PastGame) -> list[Entry]:
        log = await self.entries(game.id)
        # A log of format 1 does not say who left.
        told = {entry["out"] for entry in log if "out" in entry}
        untold = [(at, seat.exit) for at, seat in enumerate(game.seats) if seat.exit and at not in told]
        return log + [{"out": at, "why": why} for at, why in untold]
