"""The one measure of load: how many tasks are under way.

Whatever is short, be it the processor, the pool or Discord's budget, tasks pile up waiting for it.
"""

import logging
import time

log = logging.getLogger(__name__)

# More than one full table has running when its cards are revealed.
BUSY = 24
# Taps and edits under way: about a second of work.
BACKLOG = 100
# A tournament's start makes such a backlog too, but not for this long.
LASTING_SECONDS = 3
# Room is made slowly, as games end, so one quiet moment does not count.
CALM_SECONDS = 30


class Pressure:
    def __init__(self) -> None:
        # Whether less urgent work should wait.
        self.is_busy = False
        self._backlog = 0
        self._behind_since: float | None = None
        self._until = 0.0

    @property
    def is_overloaded(self) -> bool:
        """Whether new tables are refused."""
        self._look()
        return time.monotonic() < self._until

    @property
    def room(self) -> float:
        """It is 1 up to half the tasks that make the bot busy, and falls to 0 from there."""
        return 0 if self.is_busy else min(1, 2 * (1 - self._backlog / BUSY))

    def note_backlog(self, size: int) -> None:
        self.is_busy, self._backlog = size > BUSY, size
        if size > BACKLOG and self._behind_since is None:
            self._behind_since = time.monotonic()
        self._look()
        if size <= BACKLOG:
            self._behind_since = None

    def _look(self) -> None:
        now = time.monotonic()
        if self._behind_since is not None and now >= self._behind_since + LASTING_SECONDS:
            if now >= self._until:
                log.warning("The bot is at its limit, and refuses new tables until it has caught up.")
            self._until = now + CALM_SECONDS
