"""Whether the bot has more work than it can carry, judged by how long a backlog lasts."""

import logging
import time

log = logging.getLogger(__name__)

# Taps and edits under way: about a second of work.
BACKLOG = 100
# A tournament's start makes such a backlog too, but not for this long.
LASTING_SECONDS = 3
# Room is made slowly, as games end, so one quiet moment does not count.
CALM_SECONDS = 30


class Overload:
    def __init__(self) -> None:
        self._behind_since: float | None = None
        self._until = 0.0

    @property
    def is_on(self) -> bool:
        self._look()
        return time.monotonic() < self._until

    def note_backlog(self, size: int) -> None:
        if size > BACKLOG and self._behind_since is None:
            self._behind_since = time.monotonic()
        self._look()
        if size <= BACKLOG:
            self._behind_since = None

    def _look(self) -> None:
        if (
            self._behind_since is not None
            and (now := time.monotonic()) >= self._behind_since + LASTING_SECONDS
        ):
            if now >= self._until:
                log.warning("The bot is at its limit, and refuses new tables until it has caught up.")
            self._until = now + CALM_SECONDS
