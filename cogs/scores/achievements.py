"""Achievements: earned in the transaction of a game's end, announced there, and listed in /stats."""

from collections.abc import Iterable, Iterator, Sequence

from discord.ext import commands

from cogs.core.replies import Reply
from cogs.tables.directory import TableDirectory
from cogs.tables.game_ui import AnyScene
from cogs.tables.messages.final import EndNote
from cogs.text.catalogue import Words
from data.connection import Connection
from data.models import FinishedTable, Table
from data.stores.achievements import award
from games.achievements import SHARED, Facts

# The key of `Table.notes` for a list of [seat, names].
_NOTE = "achievements"
_MOST_ANNOUNCED = 4


class Achievements(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        tables.services.store.tables.at_game_end.append(self._award)
        tables.end_notes.append(_end_note)
        tables.stats_lines.append(self._listed)

    async def _award(self, connection: Connection, finished: Sequence[FinishedTable]) -> None:
        deeds = [(each.table, seat, facts) for each in finished for seat, facts in self._deeds(each)]
        news = await award(
            connection,
            [
                (table.seats[seat].user_id or 0, facts, self._tables.games[table.game].achievements)
                for table, seat, facts in deeds
            ],
        )
        for each in finished:
            earned = [
                [seat, new]
                for (table, seat, _), new in zip(deeds, news, strict=True)
                if table is each.table and new
            ]
            each.table.notes = each.table.notes | {_NOTE: earned}

    def _deeds(self, finished: FinishedTable) -> Iterator[tuple[int, Facts]]:
        """Of those who made every move themselves, in a game that was played out."""
        table, outcome, _ = finished
        if table.ending != "played" or table.was_hinted or table.state is None:
            return
        ui = self._tables.games[table.game]
        state = ui.game.load(table.state)
        people, experts = (
            sum(seat.is_person for seat in table.seats),
            sum(seat.level == "expert" for seat in table.seats),
        )
        for at, seat in enumerate(table.seats):
            if seat.user_id and not (seat.exit or seat.since or table.attendance[at].missed):
                placed = {"won": int(outcome.places[at] == 1), "score": outcome.scores[at]}
                yield (
                    at,
                    {
                        "people": people,
                        "experts": experts,
                        **placed,
                        **outcome.tallies[at],
                        **ui.feats(state, at),
                    },
                )

    async def _listed(self, reply: Reply, user_id: int) -> str | None:
        """One's own only: they tell of private games and other servers."""
        earned = (
            await self._tables.services.store.achievements.of(user_id) if user_id == reply.user_id else []
        )
        total = len(SHARED) + sum(len(ui.achievements) for ui in self._tables.games.values())
        told = (f"-# 🏅 {reply.words(f'achievement-{name}')}" for name in earned)
        return (
            "\n".join([reply.words("stats-achievements", earned=len(earned), total=total), *told])
            if earned
            else None
        )


def announcement(words: Words, by_name: Iterable[tuple[str, Sequence[str]]]) -> str:
    """One line, or nothing if nobody has earned any."""
    told = [
        f"{name}: " + ", ".join(f"**{words(f'achievement-{each}').partition(':')[0]}**" for each in earned)
        for name, earned in by_name
        if earned
    ]
    shown = " · ".join(told[:_MOST_ANNOUNCED]) + " …" * (len(told) > _MOST_ANNOUNCED)
    return words("achievements-earned", earned=shown) if told else ""


def _end_note(scene: AnyScene, table: Table) -> EndNote:
    earned = [
        (scene.names[seat], new) for seat, new in table.notes.get(_NOTE, ()) if scene.seat in (None, seat)
    ]
    return EndNote(text=announcement(scene.words, earned))
