"""Achievements: earned in the transaction of a game's end, announced there, and listed in /stats."""

from collections.abc import Iterable, Iterator, Sequence

from discord.ext import commands

from cogs.core.replies import Reply
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import EndNote, Feature
from cogs.tables.scene import AnyScene
from cogs.text.catalogue import Words
from data.connection import Connection
from data.models import FinishedTable, Table
from data.stores.achievements import Deed, award
from games.achievements import SHARED, earned_by
from games.verdict import Verdict

# The key of `Table.notes` for a list of [seat, names].
_NOTE = "achievements"
_MOST_ANNOUNCED = 4


class Achievements(commands.Cog, Feature):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        tables.join(self)

    async def record(self, connection: Connection, finished: Sequence[FinishedTable]) -> None:
        deeds = [(each.table, at, deed) for each in finished for at, deed in self._deeds(each)]
        news = await award(connection, [deed for *_, deed in deeds])
        for each in finished:
            earned = [
                [at, new]
                for (table, at, _), new in zip(deeds, news, strict=True)
                if table is each.table and new
            ]
            each.table.notes = each.table.notes | {_NOTE: earned}

    def end_note(self, scene: AnyScene, table: Table, verdict: Verdict) -> EndNote:
        earned = [
            (scene.names[seat], new) for seat, new in table.notes.get(_NOTE, ()) if scene.seat in (None, seat)
        ]
        return EndNote(text=announcement(scene.words, earned))

    def _deeds(self, finished: FinishedTable) -> Iterator[tuple[int, Deed]]:
        """Only a game played to its end, with no hint or missed turn, counts. Any loss ends a streak."""
        table, outcome, verdict, _ = finished
        ui, is_fair = self._tables.games[table.game], verdict.ending == "played" and not table.was_hinted
        state = table.state and ui.game.load(table.state)
        company = {
            "people": sum(seat.is_person and seat.exit != "prevented" for seat in table.seats),
            "experts": sum(seat.level == "expert" for seat in table.seats),
        }
        for at, (seat, placing) in enumerate(zip(table.sitters, verdict.placings, strict=True)):
            if not seat.user_id or verdict.is_cooperative:
                continue
            if state and is_fair and not (placing.exit or placing.since or table.attendance[at].missed):
                placed = {"won": int(placing.has_won), "score": placing.score}
                facts = {**company, **placed, **outcome.tallies[at], **ui.game.feats(state, at)}
                won = placing.has_won if placing.has_won or placing.has_lost else None
                yield at, Deed(seat.user_id, table.id, True, won, earned_by(facts, ui.game.achievements))
            elif placing.has_lost:
                yield at, Deed(seat.user_id, table.id, False, False, ())

    async def stats_line(self, reply: Reply, user_id: int, is_public: bool) -> str | None:
        """Lists only the user's own achievements, since they reveal private games and other servers."""
        earned = (
            await self._tables.services.store.achievements.of(user_id) if user_id == reply.user_id else []
        )
        total = len(SHARED) + sum(len(ui.game.achievements) for ui in self._tables.games.values())
        told = (
            f"-# 🏅 {reply.words(f'achievement-{name}')}: {reply.words(f'achievement-{name}-how')}"
            for name in earned
        )
        return (
            "\n".join([reply.words("stats-achievements", earned=len(earned), total=total), *told])
            if earned
            else None
        )


def announcement(words: Words, by_name: Iterable[tuple[str, Sequence[str]]]) -> str:
    """One line that announces new achievements, or an empty string if there are none."""
    told = [
        f"{name}: " + ", ".join(f"**{words(f'achievement-{each}')}**" for each in earned)
        for name, earned in by_name
        if earned
    ]
    shown = " · ".join(told[:_MOST_ANNOUNCED]) + " …" * (len(told) > _MOST_ANNOUNCED)
    return words("achievements-earned", earned=shown) if told else ""
