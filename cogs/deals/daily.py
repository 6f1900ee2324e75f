"""/daily, its result, Share, and the server's board."""

from datetime import date

import discord
from discord import app_commands

from cogs.coach.judging import accuracy_in
from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, Button
from cogs.core.screens.controls import button_id
from cogs.deals import deal
from cogs.deals.attempts import SetDeals, deal_of
from cogs.deals.boards import DAY_SECONDS, board_lines, date_of, grid_of, play_button, today, week_lines
from cogs.scores.achievements import announcement
from cogs.scores.sharing import share
from cogs.tables.channels import server_of
from cogs.tables.directory import person_behind
from cogs.text import names
from cogs.text.catalogue import Words, described
from cogs.text.lines import countdown, lines
from data.kinds import Daily
from data.models import Seat
from data.stores.deals import Attempt

_BOARD_SIZE = 15


class DailyDeal(SetDeals):
    kind = Daily

    async def cog_load(self) -> None:
        """A stop may have come between a deal's end and what it earns."""
        for user_id, day in await self._store.dailies.without_par():
            self._services.tasks.spawn(self._award_late(user_id, day), f"daily deal {day}")

    async def _award_late(self, user_id: int, day: int) -> None:
        await self._concluded(Words(), Seat("", user_id), day)

    @app_commands.command(description=described("command-daily"))
    async def daily(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            await self._play(reply)

    @route("daily-play")
    async def _play(self, reply: Reply) -> None:
        begun = [deal_of(live.table) or 0 for live in self._tables_of(reply.user_id) if live.table.is_open]
        # An attempt that midnight has overtaken goes on.
        day, words, player = min(begun, default=today()), reply.words, person_behind(reply).seat()
        next_deal = countdown((day + 1) * DAY_SECONDS)
        barred = Refusal("daily-forgotten", due=next_deal)
        display = await self._table_for(reply, Daily.of(day), barred)
        await self._show_here(reply, day)
        if display:
            await display.open_hand(reply)
        elif result := await self._result(reply.user_id, day):
            await self._store.dailies.note_visit(reply.user_id, day, player.name, clock.now())
            review = Button(words("button-review"), button_id("review", result.table_id))
            told = lines(await self._concluded(words, player, day), words("daily-next", due=next_deal))
            await reply.private(told, [*self._buttons(words, day), review])
        else:
            raise Refusal("attempt-over")

    async def _result(self, user_id: int, day: int) -> Attempt | None:
        attempt = await self._store.deals.attempt(user_id, day) if day <= today() + 1 else None
        return attempt if attempt and attempt.score is not None else None

    def _buttons(self, words: Words, day: int) -> list[Button]:
        return [
            Button(words("button-share"), button_id("daily-share", day), BLUE),
            Button(words("button-daily-board"), button_id("daily-board", day)),
        ]

    async def _concluded(self, words: Words, player: Seat, day: int) -> str:
        """The summary, and what it earns."""
        user_id = player.user_id or 0
        if (result := await self._result(user_id, day)) is None:
            return ""
        facts = {
            "under_par": int((result.score or 0) < await self._par(day)),
            "daily_streak": await self._store.dailies.streak(user_id, day),
        }
        earned = await self._store.achievements.award(user_id, day, facts)
        summary = await self._summary(words, user_id, day)
        return lines(summary, announcement(words, [(names.escaped(player.name), earned)]))

    async def _summary(self, words: Words, user_id: int, day: int) -> str:
        """It names no card, so it spoils nothing."""
        result = await self._result(user_id, day)
        past = await self._store.history.game(result.table_id, None, user_id) if result else None
        if result is None or past is None:
            raise Refusal("daily-not-played")
        return words(
            "daily-result",
            grid=grid_of(await self._turns(words, result)),
            date=date_of(words, day),
            score=result.score or 0,
            par=await self._par(day),
            accuracy=await accuracy_in(self._tables, past, user_id) or 0,
            streak=await self._store.dailies.streak(user_id, day),
        )

    @route("daily-share", int)
    async def _share(self, reply: Reply, day: int) -> None:
        summary = await self._summary(reply.words, reply.user_id, day)
        await share(self._services, reply, summary, button=play_button(reply.words))
        await self._show_here(reply, day)

    @route("daily-board", int)
    async def _board(self, reply: Reply, day: int) -> None:
        board = await self._store.dailies.board(server_of(self._services, reply), day)
        if not board:
            raise Refusal("daily-no-board")
        title = reply.words("daily-board", date=date_of(reply.words, day))
        await reply.private(lines(title, *board_lines(board, _BOARD_SIZE, reply.user_id)))

    @route("daily-week")
    async def _week(self, reply: Reply) -> None:
        words, here = (reply.words, self._store.settings.server(reply.guild_id).calendar.local(clock.now()))
        monday = (here.date() - date(1970, 1, 1)).days - here.weekday()
        # East of Greenwich, Monday begins with Sunday's deal.
        week = await self._store.dailies.week(reply.guild_id, range(min(monday, today()), today() + 1))
        ladders = Button(words("button-ladders"), button_id("board", deal.REQUEST.game, "week", 0, "daily"))
        told = week_lines(words, week, _BOARD_SIZE, reply.user_id) or [words("daily-week-empty")]
        await reply.show(lines(words("daily-week-title"), *told), [play_button(words), ladders])

    def leaderboard_button(self, words: Words) -> Button:
        return Button(words("button-daily-week"), button_id("daily-week"))

    async def _show_here(self, reply: Reply, day: int) -> None:
        if server := server_of(self._services, reply):
            await self._store.dailies.show_in(server, day, reply.user_id)

    async def stats_line(self, reply: Reply, user_id: int, is_shared: bool) -> str | None:
        streak = await self._store.dailies.streak(user_id, today(), clock.now())
        return reply.words("stats-daily", streak=streak) if streak and user_id == reply.user_id else None
