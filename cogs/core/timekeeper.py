"""Clocks that stand still while people cannot see a message or tap it. Tables and tournaments have one."""

from abc import ABC, abstractmethod

from cogs.core import clock
from cogs.core.tasks import Alarm, Tasks

# The causes that can keep people from many tables at once.
GATEWAY, SERVER = "gateway", "server"
_NEGLIGIBLE_SECONDS = 2


def is_due(time: float | None, now: float) -> bool:
    # A timer may fire slightly before its time.
    return time is not None and time <= now + 0.05


class LostTime:
    """Time in which people could not see their turn or tap, and jumps of the time of day."""

    def __init__(self) -> None:
        # The causes that are preventing play now.
        self.obstacles: set[object] = set()
        self._since: float | None = None
        self._offset = clock.offset()
        # When the first of the obstacles arose.
        self.outage_began: float | None = None

    def outage(self, now: float) -> float:
        """For how long play was prevented without a break, once that is over."""
        if self.obstacles:
            return 0
        return max(clock.offset() - self._offset, 0 if self.outage_began is None else now - self.outage_began)

    def add(self, since: float) -> None:
        self._since = since if self._since is None else min(self._since, since)

    def seconds(self, now: float) -> float:
        """The lost time that has not been given back.

        A very short loss is not worth editing every countdown.
        """
        seconds = clock.offset() - self._offset if self._since is None else now - self._since
        return seconds if abs(seconds) > _NEGLIGIBLE_SECONDS else 0

    def settle(self, now: float) -> None:
        """Notes that all time lost so far has been given back."""
        self._since, self._offset = now if self.obstacles else None, clock.offset()
        self.outage_began = self.outage_began if self.obstacles else None


class Timekeeper(ABC):
    def __init__(self, tasks: Tasks, guild_id: int) -> None:
        self.guild_id = guild_id
        self._tasks = tasks
        self._lost = LostTime()
        self._alarm = Alarm(tasks)
        self._alarm_at: float | None = None

    @property
    @abstractmethod
    def changed_at(self) -> float:
        """When it was last stored. Any time that was lost before then has been given back."""

    @abstractmethod
    def wake(self) -> None:
        """Give back lost time, and then do whatever is due. Called on time, and after a hold."""

    @abstractmethod
    def recovered(self) -> None:
        """Bring up to date what may have been missed during a restart or an outage."""

    @abstractmethod
    async def lose_server(self) -> None:
        """The bot has been removed from the server."""

    @property
    def is_held(self) -> bool:
        return bool(self._lost.obstacles)

    def hold(self, obstacle: object, since: float | None = None) -> None:
        """Stops the clocks.

        The lost time counts from the last change, or from a later time when play was possible.
        """
        self._lost.obstacles.add(obstacle)
        self._lost.add(max(since or 0, self.changed_at))
        if self._lost.outage_began is None:
            self._lost.outage_began = clock.now() if since is None else max(since, self.changed_at)

    def release(self, obstacle: object) -> None:
        if obstacle in self._lost.obstacles:
            self._lost.obstacles.remove(obstacle)
            self.wake()

    def wake_at(self, time: float | None) -> None:
        if time is None:
            self._alarm.clear()
        elif time != self._alarm_at or not self._alarm.is_set:
            self._alarm.set(time - clock.now(), self.wake)
        self._alarm_at = time
