"""Budgets: the bot's requests to Discord, and each user's requests to the bot."""

import asyncio
import time
from collections import Counter, deque

# Discord allows 50 a second; the rest is room for a burst and for uneven latency.
_REQUESTS_A_SECOND = 42
_BURST = 4
_WINDOW_SECONDS = 1.08
_CROWDED_SECONDS = 0.1

ACTIONS_A_MINUTE = 120


class Pacer:
    """Spaces out the requests that count against Discord's global limit."""

    def __init__(self) -> None:
        self._booked_until = 0.0
        self._released: deque[float] = deque(maxlen=_REQUESTS_A_SECOND + _BURST)

    @property
    def crowded(self) -> bool:
        return self._delay() > _CROWDED_SECONDS

    async def turn(self) -> None:
        delay = self._delay()
        self._booked_until = max(self._booked_until, time.monotonic()) + 1 / _REQUESTS_A_SECOND
        if delay > 0:
            await asyncio.sleep(delay)
        # After a stall of the event loop, many whose turn has come wake together.
        while (
            len(self._released) == self._released.maxlen
            and (early := self._released[0] + _WINDOW_SECONDS - time.monotonic()) > 0
        ):
            await asyncio.sleep(early)
        self._released.append(time.monotonic())

    def _delay(self) -> float:
        return self._booked_until - time.monotonic() - _BURST / _REQUESTS_A_SECOND


class FloodGuard:
    """Counts each user's commands and taps by the minute."""

    def __init__(self) -> None:
        self._minute = 0
        self._counts: Counter[int | None] = Counter()

    def allows(self, user_id: int) -> bool:
        minute = int(time.monotonic() // 60)
        if minute != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[user_id] += 1
        return self._counts[user_id] <= ACTIONS_A_MINUTE

    def pardon(self, user_id: int | None) -> None:
        """Somebody whose game moves on is playing, however fast."""
        self._counts.pop(user_id, None)
