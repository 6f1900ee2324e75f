"""Each user's budget of commands and taps."""

import time
from collections import Counter

from cogs.core.errors import Refusal

ACTIONS_A_MINUTE = 120
# Far below the backlog that counts as overload, so that one user cannot close the bot to new tables.
ACTIONS_AT_ONCE = 20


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
