"""/daily, its result, Share, and the server's board."""

from datetime import date
from functools import partial
from weakref import WeakKeyDictionary

import discord
from discord import app_commands

from cogs.coach.accuracy import accuracy_in
from cogs.core.answers.buttons import button_id, route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, Button, countdown, framed, lines, rows
from cogs.daily import deal
from cogs.daily.boards import DAY_SECONDS, board_lines, date_of, grid_of, play_button, today, week_lines
from cogs.scores.achievements import announcement
from cogs.scores.past_games import record_of
from cogs.scores.sharing import share
from cogs.tables.channels import server_of
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.feature import Feature
from cogs.tables.flow.live_table import Changed, LiveTable
from cogs.tables.hooks import EndNote
from cogs.tables.messages.display import TableDisplay
from cogs.tables.private_tables import open_private, private_tables_of
from cogs.tables.scene import AnyScene
from cogs.text import names
from cogs.text.catalogue import Words, described
from data.kinds import Daily
from data.models import Seat, Table
from games.verdict import Verdict

_BOARD_SIZE = 15


class DailyDeal(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        # By table: the result in words, which is worked out just after the end.
        self._summaries: WeakKeyDictionary[LiveTable, str] = WeakKeyDictionary()

    async def cog_load(self) -> None:
        await self._store.dailies.lift_bars(today())

    @app_commands.command(description=described("command-daily"))
    async def daily(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            await self._play(reply)

    @route("daily-play")
    async def _play(self, reply: Reply) -> None:
        day, words, player = today(), reply.words, person_behind(reply).seat()
        next_deal = countdown((day + 1) * DAY_SECONDS)
        await self._store.dailies.lift_bars(day)
        if await self._store.dailies.is_barred(reply.user_id, day):
            raise Refusal("daily-forgotten", due=next_deal)
        await self._show_here(reply, day)
        seed = await self._store.dailies.seed(day)
        # This waits, so it comes before the look at whether the player has an attempt already.
        par = await self._services.work.run_slow(partial(deal.par, seed), is_owed=True)
        result = await self._store.dailies.result(reply.user_id, day)
        if result:
            await self._store.dailies.note_visit(reply.user_id, day, player.name, clock.now())
            review = Button(words("button-review"), button_id("review", result.table_id))
            told = lines(await self._concluded(words, player, day), words("daily-next", due=next_deal))
            await reply.private(framed(told, *rows([*_buttons(words, day), review])))
        elif begun := self._begun(reply.user_id, day):
            await self._tables.tapped(reply, begun[0].table.id).open_hand(reply)
        else:
            await open_private(self._tables, reply, deal.REQUEST, Daily(day, par), seed)

    def changed(self, live: LiveTable, changed: Changed) -> None:
        kind = live.table.kind
        if isinstance(kind, Daily) and changed.table_before.phase != live.table.phase == "finished":
            self._services.tasks.spawn(self._sum_up(self._tables.display_of(live), kind.day), live)

    def end_note(self, scene: AnyScene, table: Table, verdict: Verdict) -> EndNote:
        if not isinstance(table.kind, Daily):
            return EndNote()
        summary = next((text for live, text in self._summaries.items() if live.table.id == table.id), "")
        return EndNote(text=summary, buttons=_buttons(scene.words, table.kind.day))

    async def forget(self, user_id: int) -> None:
        day = today()
        if self._begun(user_id, day) or await self._store.dailies.result(user_id, day):
            await self._store.dailies.bar(user_id, day)

    def _begun(self, user_id: int, day: int) -> list[LiveTable]:
        return [
            live
            for live in private_tables_of(self._tables, user_id)
            if isinstance(live.table.kind, Daily) and live.table.kind.day == day
        ]

    async def _sum_up(self, display: TableDisplay, day: int) -> None:
        player = display.live.table.seats[0]
        self._summaries[display.live] = await self._concluded(Words(player.locale), player, day)
        display.refresh()

    async def _concluded(self, words: Words, player: Seat, day: int) -> str:
        """The summary, and what it earns. If a crash came just after the end, the next /daily awards that."""
        user_id = player.user_id or 0
        if (result := await self._store.dailies.result(user_id, day)) is None:
            return ""
        facts = {
            "under_par": int(result.score < result.par),
            "daily_streak": await self._store.dailies.streak(user_id, day),
        }
        earned = await self._store.achievements.award(user_id, day, facts)
        summary = await self._summary(words, user_id, day)
        return lines(summary, announcement(words, [(names.escaped(player.name), earned)]))

    async def _summary(self, words: Words, user_id: int, day: int) -> str:
        """It names no card, so it spoils nothing."""
        result = await self._store.dailies.result(user_id, day)
        past = await self._store.history.game(result.table_id, None, user_id) if result else None
        if result is None or past is None:
            raise Refusal("daily-not-played")
        return words(
            "daily-result",
            grid=grid_of(await record_of(self._tables, past, words)),
            date=date_of(words, day),
            score=result.score,
            par=result.par,
            accuracy=await accuracy_in(self._tables, past, user_id) or 0,
            streak=await self._store.dailies.streak(user_id, day),
        )

    @route("daily-share", int)
    async def _share(self, reply: Reply, day: int) -> None:
        await share(
            self._services,
            reply,
            await self._summary(reply.words, reply.user_id, day),
            *rows([play_button(reply.words)]),
        )
        await self._show_here(reply, day)

    @route("daily-board", int)
    async def _board(self, reply: Reply, day: int) -> None:
        board = await self._store.dailies.board(server_of(self._services, reply), day)
        if not board:
            raise Refusal("daily-no-board")
        title = reply.words("daily-board", date=date_of(reply.words, day))
        await reply.private(framed(lines(title, *board_lines(board, _BOARD_SIZE, reply.user_id))))

    @route("daily-week")
    async def _week(self, reply: Reply) -> None:
        words, here = (reply.words, self._store.settings.server(reply.guild_id).calendar.local(clock.now()))
        monday = (here.date() - date(1970, 1, 1)).days - here.weekday()
        # East of Greenwich, Monday begins with Sunday's deal.
        week = await self._store.dailies.week(reply.guild_id, range(min(monday, today()), today() + 1))
        ladders = Button(words("button-ladders"), button_id("board", deal.REQUEST.game, "week", 0, "daily"))
        told = week_lines(words, week, _BOARD_SIZE, reply.user_id) or [words("daily-week-empty")]
        await reply.show(
            framed(lines(words("daily-week-title"), *told), *rows([play_button(words), ladders]))
        )

    def leaderboard_button(self, words: Words) -> Button:
        return Button(words("button-daily-week"), button_id("daily-week"))

    async def _show_here(self, reply: Reply, day: int) -> None:
        if server := server_of(self._services, reply):
            await self._store.dailies.show_in(server, day, reply.user_id)

    async def stats_line(self, reply: Reply, user_id: int, is_public: bool) -> str | None:
        streak = await self._store.dailies.streak(user_id, today(), clock.now())
        return reply.words("stats-daily", streak=streak) if streak and user_id == reply.user_id else None


def _buttons(words: Words, day: int) -> list[Button]:
    return [
        Button(words("button-share"), button_id("daily-share", day), BLUE),
        Button(words("button-daily-board"), button_id("daily-board", day)),
    ]
