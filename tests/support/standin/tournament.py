"""A crowd that plays a tournament, knowing only what its messages show."""

import asyncio
import json
import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from time import monotonic

from tests.support.standin.model import Message
from tests.support.standin.party import Party, until
from tests.support.standin.process import BotProcess
from tests.support.standin.server import StandIn


class Crowd:
    def __init__(self, standin: StandIn, people: int) -> None:
        self._standin = standin
        self._channel = standin.channels[0]
        self.people = [standin.new_id() for _ in range(people)]

    @property
    def messages(self) -> list[Message]:
        return [each for each in self._standin.messages[self._channel.id].values() if each.owner is None]

    @property
    def calls(self) -> list[Message]:
        threads = (self._standin.messages[thread_id].values() for thread_id in self._standin.threads)
        return [message for thread in threads for message in thread if "this is your table" in message.text]

    async def sign_up(self, **options: int | str) -> None:
        await self._standin.command(self.people[0], self._channel, "tournament open", **options)
        for user_id in self.people:
            await self.tap(user_id, "tournament-join")

    async def tap(self, user_id: int, action: str) -> None:
        await self._standin.tap(user_id, self.messages[-1], self.messages[-1].ids(action)[0])

    async def keep_playing(self) -> None:
        while True:
            await asyncio.sleep(0.05)
            await asyncio.gather(
                *(self._move_at(Party(self._standin, each, 0, "")) for each in self._standin.threads.values())
            )

    async def _move_at(self, party: Party) -> None:
        shown = list(self._standin.messages[party.channel.id].values())
        for table in [each for each in shown if each.owner is None and each.ids("story")][-1:]:
            await asyncio.gather(*(party.move_or_look(user_id, table) for user_id in self.people))


async def seat_a_crowd(folder: Path, people: int) -> str:
    async with StandIn(1) as standin, BotProcess(standin, folder):
        crowd = Crowd(standin, people)
        await crowd.sign_up()
        began = monotonic()
        await crowd.tap(crowd.people[0], "tournament-start")

        def is_seated() -> bool:
            calls = " ".join(call.text for call in crowd.calls)
            has_table = (
                any(each.ids("story") for each in standin.messages[thread].values())
                for thread in standin.threads
            )
            return all(f"<@{user_id}>" in calls for user_id in crowd.people) and all(has_table)

        await until(is_seated, 120)
        return (
            f"{people} people had {len(standin.threads)} tables {monotonic() - began:.1f} s after Start; "
            f"refused: {dict(standin.refusals) or 'none'}"
        )


async def crash_a_tournament(folder: Path, seed: int = 0) -> str:
    """Kills come at random, and as soon as a thread is made or a game is over."""
    rng, kills = Random(seed), 0
    async with StandIn(1, latency=(0.002, 0.05)) as standin, BotProcess(standin, folder) as bot:
        crowd = Crowd(standin, 11)
        await crowd.sign_up(games=2, seats=3, timer=600)
        await crowd.tap(crowd.people[0], "tournament-start")

        def stage() -> tuple[int, bool]:
            return len(standin.threads), "next game starts" in crowd.messages[-1].text

        while not crowd.messages[-1].ids("tournament-csv"):
            before, due = stage(), monotonic() + rng.uniform(1, 25 if stage()[1] else 6)
            playing = asyncio.create_task(crowd.keep_playing())
            while stage() == before and monotonic() < due:
                await asyncio.sleep(0.002)
            await bot.stop(signal.SIGKILL)
            assert playing.cancel(), playing.exception()
            kills += 1
            await bot.start()
        with closing(sqlite3.connect(f"file:{bot.database}?mode=ro", uri=True)) as database:
            [(document,)] = database.execute("SELECT document FROM tournaments")
            [(games,)] = database.execute("SELECT count(*) FROM games")
        pairings = [pairing for game in json.loads(document)["rounds"] for pairing in game]
        assert len(standin.threads) == games == len(pairings) == 8
        assert round(sum(sum(pairing["points"]) for pairing in pairings)) == 2 * 11 * 50
        assert " ERROR " not in bot.log, bot.log[bot.log.index(" ERROR ") :][:2000]
    return f"A tournament with {kills} kills: {games} tables, each with one thread and counted once"
