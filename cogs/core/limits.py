"""Budgets: the bot's requests to Discord, and each user's requests to the bot."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from cogs.core.errors import Refusal

# Discord allows 50 a second; the rest is room for the few requests that discord.py makes by itself.
_REQUESTS_A_SECOND = 48
_LOGIN_REQUESTS = 12

ACTIONS_A_MINUTE = 120
# Far below the backlog that counts as overload, so that one user cannot close the bot to new tables.
ACTIONS_AT_ONCE = 20


class Pacer:
    """Keeps requests within Discord's global limit.

    Each holds a slot until a second after its response, so no delay on the way can bunch them up.
    """

    def __init__(self) -> None:
        self._free_at: asyncio.Queue[float] = asyncio.Queue()
        self._waiting = 0
        for _ in range(_REQUESTS_A_SECOND):
            self._free_at.put_nowait(0)

    @property
    def crowded(self) -> bool:
        return self._waiting > 0

    def count_login(self) -> None:
        """Counts the requests that discord.py makes to connect, which do not wait for the pacer."""
        for _ in range(min(_LOGIN_REQUESTS, self._free_at.qsize())):
            self._free_at.get_nowait()
            self._free_at.put_nowait(time.monotonic() + 1)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as held:
            self._waiting += 1
            try:
                free_at = await self._free_at.get()
                held.callback(lambda: self._free_at.put_nowait(time.monotonic() + 1))
                if (early := free_at - time.monotonic()) > 0:
                    await asyncio.sleep(early)
            finally:
                self._waiting -= 1
            yield


class FloodGuard:
    """Counts each user's commands and taps: those in this minute, and those that are still under way."""

    def __init__(self) -> None:
        self._minute = 0
        self._counts: Counter[int | None] = Counter()
        self._under_way: Counter[int] = Counter()

    def check(self, user_id: int) -> None:
        minute = int(time.monotonic() // 60)
        if minute != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[user_id] += 1
        if self._counts[user_id] > ACTIONS_A_MINUTE:
            raise Refusal("too-fast", limit=ACTIONS_A_MINUTE)
        if self._under_way[user_id] >= ACTIONS_AT_ONCE:
            raise Refusal("too-many-at-once", limit=ACTIONS_AT_ONCE)

    def began(self, user_id: int) -> None:
        self._under_way[user_id] += 1

    def ended(self, user_id: int) -> None:
        self._under_way[user_id] -= 1
        if not self._under_way[user_id]:
            del self._under_way[user_id]

    def pardon(self, user_id: int | None) -> None:
        """Restarts the count of somebody whose game has moved on, so that fast play is never refused."""
        self._counts.pop(user_id, None)
