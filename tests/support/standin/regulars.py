"""People who play alone or in tournaments, game after game, from whatever state their messages are in."""

import asyncio
from time import monotonic

from tests.support.standin.model import Channel, Message
from tests.support.standin.party import Party
from tests.support.standin.server import StandIn

# After so long without a move to make, somebody looks for their hand again.
_PATIENCE_SECONDS = 0.4
# The buttons that end an attempt at a shared deal.
_DONE = ("daily-share", "compare")
_FRIENDS = 4


class Loner(Party):
    """One person at a private table, or with `daily` as the game one person after another at the deal."""

    def __init__(self, standin: StandIn, channel: Channel, game: str, **options: int | str) -> None:
        super().__init__(standin, channel, 1, game, **options)
        self.earlier_people: list[int] = []

    async def keep_playing(self) -> None:
        while True:
            [user_id] = self.people
            hand = self.newest(user_id)
            if await self.move(user_id):
                await asyncio.sleep(self.rng.uniform(0.01, 0.05))
            elif hand and (any(map(hand.ids, _DONE)) or "which is the limit" in hand.text):
                # A game whose first hand a kill swallowed stays open, and counts towards that limit.
                self.earlier_people.append(user_id)
                self.people = [self.standin.new_id()]
            elif hand is None or hand.ids("rematch"):
                await self.open()
                await _wait_for_a_move(self, user_id)
            elif not await _wait_for_a_move(self, user_id):
                await self._look_again(user_id, self.hand(user_id))

    async def _look_again(self, user_id: int, hand: Message) -> None:
        """After a restart, a hand is only brought up to date by a tap."""
        if not (any(map(hand.ids, ("rematch", *_DONE))) or await _reopen(self, user_id, hand)):
            await self.open()


class Challengers(Loner):
    """One person after another at a challenge. Every few of them open a new one."""

    def __init__(self, standin: StandIn, channel: Channel) -> None:
        super().__init__(standin, channel, "challenge")
        self.boards: dict[int, Message] = {}

    async def open(self) -> None:
        number, [user_id] = len(self.earlier_people) // _FRIENDS, self.people
        if board := self.boards.get(number):
            await self.standin.tap(user_id, board, board.ids("challenge")[0])
            return
        board = (await self.standin.command(user_id, self.channel, "challenge")).original
        if board and board.ids("challenge"):
            self.boards[number] = board


class Guests(Party):
    """They play where the bot is not, so after a kill only a tap brings a message up to date."""

    async def move_or_look(self, user_id: int, table: Message) -> None:
        if not (await self.move(user_id) or await _wait_for_a_move(self, user_id)):
            for button_id in table.ids("hand"):
                await self.standin.tap(user_id, table, button_id)


class Entrants(Party):
    """They play one tournament after another in their channel."""

    def __init__(self, standin: StandIn, channel: Channel, people: int, **options: int | str) -> None:
        super().__init__(standin, channel, people, "tournament open", **options)
        self.wants_another = True

    def shown(self, action: str) -> list[Message]:
        """The public messages that have such a button, the newest last."""
        messages = self.standin.messages[self.channel.id].values()
        return [each for each in messages if each.owner is None and each.ids(action)]

    async def keep_playing(self) -> None:
        await asyncio.gather(self._organise(), *map(self._play, self.people))

    async def begin_another(self, board: Message | None) -> None:
        if board is None or board.ids("tournament-csv"):
            await self.open()
        elif board.ids("tournament-start"):
            await self.join_and_start(board)

    async def join_and_start(self, board: Message) -> None:
        [join], [start] = board.ids("tournament-join"), board.ids("tournament-start")
        for user_id in self.people:
            if f"player{user_id % 100_000}" not in board.text:
                await self.standin.tap(user_id, board, join)
        if f"Signed up: {len(self.people)}" not in board.text:
            return
        question = (await self.standin.tap(self.people[0], board, start)).original
        if question and (confirm := question.ids("tournament-start-early")):
            await self.standin.tap(self.people[0], question, confirm[0])

    async def _organise(self) -> None:
        while True:
            board = self.newest(None)
            if asking := self.shown("tournament-ready"):
                for user_id in self.people:
                    for button_id in asking[-1].ids("tournament-ready"):
                        await self.standin.tap(user_id, asking[-1], button_id)
            if board and board.ids("tournament-next"):
                # Each restart gives a break its time back, so it would never end by itself.
                await self.standin.tap(self.people[0], board, board.ids("tournament-next")[0])
            elif self.wants_another:
                await self.begin_another(board)
            await asyncio.sleep(_PATIENCE_SECONDS)

    async def _play(self, user_id: int) -> None:
        has_waited = False
        while True:
            hand, boards = self.newest(user_id), self.shown("tournament-table")
            if await self.move(user_id):
                has_waited = False
                await asyncio.sleep(self.rng.uniform(0.01, 0.05))
                continue
            if has_waited and not (hand and await _reopen(self, user_id, hand)) and boards:
                await self.standin.tap(user_id, boards[-1], boards[-1].ids("tournament-table")[0])
            await _wait_for_a_move(self, user_id)
            has_waited = True


async def _reopen(party: Party, user_id: int, hand: Message) -> bool:
    """False if that brings no new hand, as when the game ended just before a kill."""
    if hand.ids("hand"):
        await party.standin.tap(user_id, hand, hand.ids("hand")[0])
    return party.newest(user_id) is not hand


async def _wait_for_a_move(party: Party, user_id: int) -> bool:
    deadline = monotonic() + _PATIENCE_SECONDS
    while monotonic() < deadline:
        await asyncio.sleep(0.03)
        if (hand := party.newest(user_id)) and hand.ids("move"):
            return True
    return False
