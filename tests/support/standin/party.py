"""People at one table, who know only what their messages show."""

import asyncio
from collections.abc import Callable
from random import Random
from time import monotonic

from tests.support.standin.model import Channel, Interaction, Message
from tests.support.standin.server import UPDATED, StandIn


class Party:
    def __init__(
        self, standin: StandIn, channel: Channel, people: int, game: str, **options: int | str
    ) -> None:
        self.standin = standin
        self.channel = channel
        self.people = [standin.new_id() for _ in range(people)]
        self.game = game
        self.options = options
        self.rng = Random(channel.id)
        # (user, button id) of each move that the bot answered without objection.
        self.confirmed: list[tuple[int, str]] = []

    def newest(self, owner: int | None) -> Message | None:
        messages = reversed(self.standin.messages[self.channel.id].values())
        shown = (each for each in messages if each.body.get("components") and not each.body.get("content"))
        return next((each for each in shown if each.owner == owner), None)

    @property
    def table(self) -> Message:
        table = self.newest(None)
        assert table, "no table was posted"
        return table

    def hand(self, user_id: int) -> Message:
        hand = self.newest(user_id)
        assert hand, "no hand was sent"
        return hand

    async def open(self) -> None:
        answer = (
            await self.standin.command(self.people[0], self.channel, self.game, **self.options)
        ).original
        if answer and answer.ids("open"):
            await self.standin.tap(self.people[0], answer, answer.ids("open")[0])

    async def start(self) -> None:
        """Join the lobby and start it."""
        for user_id, action in [*((each, "join") for each in self.people[1:]), (self.people[0], "start")]:
            for button_id in self.table.ids(action) or self.table.ids(f"{action}-on"):
                await self.standin.tap(user_id, self.table, button_id)

    async def sit_down(self) -> None:
        await self.open()
        await self.start()
        await until(lambda: all(map(self.newest, self.people)))

    async def move(self, user_id: int) -> Interaction | None:
        hand = self.newest(user_id)
        if hand is None or not hand.ids("move"):
            return None
        button_id = self.rng.choice(hand.ids("move"))
        tap = await self.standin.tap(user_id, hand, button_id)
        if tap.answer.result() == UPDATED and "⚠️" not in hand.text:
            self.confirmed.append((user_id, button_id))
        return tap

    async def play_turn(self, seconds: float) -> float:
        """In 6 nimmt!: all pick within so many seconds, and choose any row. Returns the last tap's time."""

        async def pick(user_id: int) -> float:
            await asyncio.sleep(self.rng.uniform(0, seconds))
            sent = monotonic()
            await self.move(user_id)
            return sent

        def offered(user_id: int) -> list[str]:
            return self.hand(user_id).ids("move")

        def has_moved_on(user_id: int) -> bool:
            picks = [each for each in offered(user_id) if "play=" in each]
            return len(picks) not in (0, cards) or bool(self.hand(user_id).ids("rematch"))

        cards = len(offered(self.people[0]))
        last = max(await asyncio.gather(*map(pick, self.people)))
        async with asyncio.timeout(300):
            while not all(map(has_moved_on, self.people)):
                await asyncio.sleep(0.25)
                for user_id in self.people:
                    if any("take=" in each for each in offered(user_id)):
                        last = monotonic()
                        await self.move(user_id)
        return last

    async def keep_playing(self) -> None:
        """Game after game, as fast as the bot answers, from whatever state the messages are in."""
        while True:
            await asyncio.sleep(self.rng.uniform(0.01, 0.05))
            table = self.newest(None)
            if table and table.ids("start"):
                await self.start()
            elif table and table.ids("hand"):
                await asyncio.gather(*(self.move_or_look(user_id, table) for user_id in self.people))
            else:
                await self.open()

    async def move_or_look(self, user_id: int, table: Message) -> None:
        hand = self.newest(user_id)
        this_game = table.ids("hand")[0].split(":")[2] if table.ids("hand") else ""
        is_usable = hand and any(f":{this_game}:" in each for each in hand.ids("move"))
        if is_usable:
            await self.move(user_id)
        elif this_game and f"**player{user_id % 100_000}**" in table.text.partition("⏳")[2]:
            await self.standin.tap(user_id, table, f"hn:hand:{this_game}")


async def until(condition: Callable[[], object], seconds: float = 30) -> None:
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.02)
