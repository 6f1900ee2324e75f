"""A club's evening, with the bot killed just before and just after each request that it owes to Discord."""

import asyncio
import re
import signal
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from cogs.series.flow import first_of
from cogs.tournaments import schedule
from data.club import Club
from data.documents import new_id
from data.store import Store
from data.tournament import Entrant, Terms, Tournament
from tests.support.standin.model import Json, Message, Refused, champion_role
from tests.support.standin.party import until
from tests.support.standin.process import BotProcess
from tests.support.standin.server import StandIn
from tests.support.standin.tournament import Crowd

_CHECK_IN_SECONDS = 12
_OWED = r"(POST|DELETE) /channels/|(PUT|POST|DELETE) /guilds/"


class _Evening:
    def __init__(self, standin: StandIn, bot: BotProcess) -> None:
        self.kills: Counter[str] = Counter()
        self._standin, self._bot, self._crowd = standin, bot, Crowd(standin, 4)
        self._channel = standin.channels[0]
        self._role = champion_role(self._channel.guild_id)
        self._met: set[tuple[str, object, bool]] = set()
        self._calls: dict[int, Message] = {}
        self._has_died = asyncio.Event()
        notice = standin.on_change

        def note(message: Message) -> None:
            notice(message)
            if "<@" in message.text:
                self._calls[message.id] = message

        standin.on_change, standin.around_a_request = note, self._kill_once

    async def set_up(self) -> None:
        """Last week's champion has left, everybody has signed up, and the check-in is due."""
        guild_id, now, old_champion = self._channel.guild_id, datetime.now(UTC), self._standin.new_id()
        evening = Tournament(
            id=(first_id := new_id(now.timestamp())),
            guild_id=guild_id,
            channel_id=self._channel.id,
            organiser_id=self._crowd.people[0],
            locale="en-US",
            terms=Terms("nimmt", games=1, seats=4, timer=600, length=1),
            is_official=True,
            series_id=first_id,
            entrants=[Entrant(each, f"player{each % 100_000}", "en-US") for each in self._crowd.people],
        )
        schedule.set_date(evening, now + timedelta(seconds=2 * _CHECK_IN_SECONDS), now.timestamp())
        evening.revision = None
        self._standin.servers.holders[self._role].add(old_champion)
        store = Store(self._bot.database)
        await store.open()
        try:
            await store.settings.change_server(guild_id, champion_role=self._role)
            await store.clubs.save(Club(guild_id, guild_id, crowned=((self._role, old_champion),)))
            await store.tournaments.save(evening)
            await store.series.save(first_of(evening))
        finally:
            await store.close()

    async def live_through(self) -> None:
        tasks = [asyncio.create_task(each) for each in (self._restart(), self._take_part())]
        await until(
            lambda: (
                self._read("SELECT 1 FROM tournaments WHERE is_retired")
                and self._events()
                and not self._has_died.is_set()
            ),
            400,
        )
        await asyncio.sleep(10)
        for task in tasks:
            assert task.cancel(), task.exception()

    def check(self) -> None:
        evening, following = self._stored()
        assert (evening.phase, following.phase) == ("finished", "signup")
        for button in ("tournament-check-in", "hand"):
            [call] = [
                each
                for each in self._calls.values()
                if each.ids(button) and "waiting for you" not in each.text
            ]
            assert all(f"<@{each}>" in call.text for each in self._crowd.people)
        podium, sign_up = self._crowd.boards
        assert podium.ids("tournament-csv") and sign_up.ids("tournament-join")
        winners = {
            user_id for (user_id,) in self._read("SELECT user_id FROM tournament_places WHERE place = 1")
        }
        assert winners and self._standin.servers.holders[self._role] == winners
        assert len(self._events()) == 1 and [each.archived for each in self._standin.threads.values()] == [
            True
        ]
        assert " ERROR " not in self._bot.log, self._bot.log[-2000:]

    async def _take_part(self) -> None:
        await until(lambda: self._calls, 60)
        [call] = self._calls.values()
        while (evening := self._stored()[0]).phase == "signup":
            for entrant in evening.entrants:
                if not entrant.has_checked_in and self._standin.gateway.connected.is_set():
                    await self._standin.tap(entrant.user_id or 0, call, call.ids("tournament-check-in")[0])
            await asyncio.sleep(0.1)
        await self._crowd.keep_playing()

    async def _kill_once(self, line: str, body: Json, has_taken_effect: bool) -> None:
        if (
            not line.startswith(("PATCH /channels/", "POST /channels/", "DELETE /channels/"))
            and "/guilds/" not in line
        ):
            return
        evening = self._stored()[0]
        # The bot edits the sign-up when its time has come, to see that people can be reached.
        is_start = evening.phase == "signup" and (evening.starts_at or 0) <= datetime.now(UTC).timestamp() + 1
        key = (line, body.get("nonce") or is_start, has_taken_effect)
        if (re.match(_OWED, line) or is_start) and key not in self._met and not self._has_died.is_set():
            self._met.add(key)
            self.kills["the start" if line.startswith("PATCH") else re.sub(r"/\d+", "", line)] += 1
            self._has_died.set()
            await self._bot.stop(signal.SIGKILL)
            raise Refused(503, 0, "killed")

    async def _restart(self) -> None:
        while await self._has_died.wait():
            await self._bot.exited()
            await asyncio.sleep(0.2)
            await self._bot.spawn()
            self._has_died.clear()

    def _events(self) -> list[Json]:
        return list(self._standin.servers.events[str(self._channel.guild_id)].values())

    def _stored(self) -> list[Tournament]:
        return [
            Tournament.from_document(each)
            for (each,) in self._read("SELECT document FROM tournaments ORDER BY id")
        ]

    def _read(self, query: str) -> list[Any]:
        with closing(sqlite3.connect(f"file:{self._bot.database}?mode=ro", uri=True)) as database:
            return database.execute(query).fetchall()


async def crash_an_evening(folder: Path) -> str:
    async with StandIn(1, latency=(0.002, 0.02)) as standin:
        bot = BotProcess(standin, folder, LEAST_CHECK_IN=str(_CHECK_IN_SECONDS))
        evening = _Evening(standin, bot)
        await evening.set_up()
        async with bot:
            await evening.live_through()
            evening.check()
    return (
        f"A club's evening with {evening.kills.total()} kills ({dict(evening.kills)}): "
        "each call came once; one thread, one podium, one new sign-up and one listed event; the role moved"
    )
