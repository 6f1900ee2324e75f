"""A crowd that plays a tournament, knowing only what its messages show."""

import asyncio
import re
import signal
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic

from data.tournament import Tournament
from tests.support.standin.model import Message
from tests.support.standin.party import until
from tests.support.standin.process import BotProcess
from tests.support.standin.server import StandIn

_GLANCE_SECONDS = 0.1
# After so long without a move to make, somebody looks for their hand again.
_PATIENCE_SECONDS = 3


class Crowd:
    def __init__(self, standin: StandIn, people: int) -> None:
        self._standin = standin
        self._channel = standin.channels[0]
        self._rng = Random(0)
        self.people = [standin.new_id() for _ in range(people)]
        # By user: the newest message that only they see, and the newest that mentions them.
        self._private: dict[int, Message] = {}
        self._pings: dict[int, Message] = {}
        self._boards: dict[int, Message] = {}
        standin.on_change = self._notice

    @property
    def boards(self) -> list[Message]:
        """The copies of the tournament's message that are in the channel, the newest last."""
        shown = self._standin.messages[self._channel.id]
        return [board for board in self._boards.values() if board.id in shown]

    async def sign_up(self, **options: int | str) -> None:
        await self._standin.command(self.people[0], self._channel, "tournament open", **options)
        for user_id in self.people:
            await self.tap(user_id, "tournament-join")

    async def tap(self, user_id: int, action: str) -> None:
        board = self.boards[-1]
        await self._standin.tap(user_id, board, board.ids(action)[0])

    async def make_a_move(self, user_id: int, waits_for_ping: bool = False) -> None:
        """Returns once the bot has confirmed one."""
        looked_at, followed = -float("inf"), None
        while True:
            private, ping = self._private.get(user_id), self._pings.get(user_id)
            if private and private.ids("move"):
                if await self._move(user_id, private):
                    return
            elif private and private is not followed and private.ids("hand"):
                followed = private
                await self._open_hand(user_id, private)
            elif monotonic() > looked_at + _PATIENCE_SECONDS:
                way_in = ping if waits_for_ping else self.boards[-1]
                if way_in and await self._open_hand(user_id, way_in):
                    looked_at = monotonic()
            await asyncio.sleep(_GLANCE_SECONDS)

    async def keep_playing(self) -> None:
        async def play(user_id: int) -> None:
            while True:
                await self.make_a_move(user_id)
                await asyncio.sleep(_GLANCE_SECONDS)

        await asyncio.gather(*map(play, self.people))

    async def _move(self, user_id: int, hand: Message) -> bool:
        """Whether the hand confirms it. While it is being edited, that comes after the tap's response."""
        move = self._rng.choice(hand.ids("move"))
        if (await self._standin.tap(user_id, hand, move)).answer.result() is None:
            return False
        with suppress(TimeoutError):
            await until(lambda: "You picked" in hand.text or move not in hand.ids("move"), _PATIENCE_SECONDS)
            return "⚠️" not in hand.text
        return False

    async def _open_hand(self, user_id: int, message: Message) -> bool:
        """False if the message shows neither My hand nor My table."""
        offered = message.ids("hand") or message.ids("tournament-table")
        if offered:
            await self._standin.tap(user_id, message, offered[0])
        return bool(offered)

    def _notice(self, message: Message) -> None:
        if message.owner:
            if message.id >= self._private.get(message.owner, message).id:
                self._private[message.owner] = message
        elif message.body.get("content"):
            self._pings |= {int(user_id): message for user_id in re.findall(r"<@(\d+)>", message.text)}
        elif message.channel is self._channel:
            self._boards[message.id] = message


async def seat_a_crowd(folder: Path, people: int, seats: int | None, waits_for_ping: bool) -> str:
    """Everybody follows their ping, or else taps My table as soon as the tournament's message has it."""
    async with StandIn(1) as standin, BotProcess(standin, folder) as bot:
        crowd = Crowd(standin, people)
        await crowd.sign_up(**({"seats": seats} if seats else {}))
        began = monotonic()

        async def first_card(user_id: int) -> float:
            await crowd.make_a_move(user_id, waits_for_ping)
            return monotonic() - began

        await crowd.tap(crowd.people[0], "tournament-start")
        async with asyncio.timeout(120):
            seconds = await asyncio.gather(*map(first_card, crowd.people))
        tables = len(_stored(bot)[0].pairings)
        _assert_no_error(bot)
    return (
        f"{people} people at {tables} tables, by {'their ping' if waits_for_ping else 'My table'}: "
        f"all had a card confirmed {max(seconds):.1f} s after Start, half after {median(seconds):.1f} s; "
        f"threads by then: {len(standin.threads)}; refused: {dict(standin.refusals) or 'none'}"
    )


async def crash_a_tournament(folder: Path, seed: int = 0) -> str:
    """Kills come at random, and as soon as a thread is made, a game is over or the podium is posted."""
    rng, kills, people, games = Random(seed), 0, 11, 2
    async with StandIn(1, latency=(0.002, 0.05)) as standin, BotProcess(standin, folder) as bot:
        crowd = Crowd(standin, people)
        await crowd.sign_up(games=games, seats=3, timer=600)
        await crowd.tap(crowd.people[0], "tournament-start")

        def podiums() -> list[Message]:
            return [board for board in crowd.boards if board.ids("tournament-csv")]

        def stage() -> tuple[int, bool, int]:
            return len(standin.threads), "next game starts" in crowd.boards[-1].text, len(podiums())

        while not podiums():
            before, due = stage(), monotonic() + rng.uniform(1, 25 if stage()[1] else 6)
            playing = asyncio.create_task(crowd.keep_playing())
            while stage() == before and monotonic() < due:
                await asyncio.sleep(0.002)
            await bot.stop(signal.SIGKILL)
            assert playing.cancel(), playing.exception()
            kills += 1
            await bot.start()
        # Only a retired tournament is sure to post nothing more.
        await until(lambda: _is_retired(bot), 120)
        tournament, recorded = _stored(bot)
        assert sorted(pairing.table_id for pairing in tournament.pairings) == recorded
        assert len(recorded) == games * 4
        assert len(podiums()) == 1, f"{len(podiums())} podiums"
        assert len(standin.threads) <= len(recorded)
        assert all(thread.archived for thread in standin.threads.values())
        points = await points_shown(standin, crowd.people[0], podiums()[0])
        assert len(points) == people and sum(points) == games * people * 50, points
        _assert_no_error(bot)
    return (
        f"A tournament with {kills} kills: {len(recorded)} tables, each counted once; "
        f"{len(standin.threads)} threads, all archived; one podium"
    )


async def points_shown(standin: StandIn, user_id: int, podium: Message) -> list[float]:
    page = (await standin.tap(user_id, podium, podium.ids("tournament-standings")[0])).original
    assert page
    return [float(points) for points in re.findall(r"\*\*\s·\s([\d.]+)", page.text)]


def _stored(bot: BotProcess) -> tuple[Tournament, list[int]]:
    """With the ids of the tables that have a result."""
    with closing(sqlite3.connect(f"file:{bot.database}?mode=ro", uri=True)) as database:
        [(document,)] = database.execute("SELECT document FROM tournaments")
        recorded = [table_id for (table_id,) in database.execute("SELECT table_id FROM games ORDER BY 1")]
    return Tournament.from_document(document), recorded


def _is_retired(bot: BotProcess) -> bool:
    with closing(sqlite3.connect(f"file:{bot.database}?mode=ro", uri=True)) as database:
        return bool(database.execute("SELECT 1 FROM tournaments WHERE is_retired").fetchall())


def _assert_no_error(bot: BotProcess) -> None:
    assert " ERROR " not in bot.log, bot.log[bot.log.index(" ERROR ") :][:2000]
