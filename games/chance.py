"""Where shuffles and dice come from. Every outcome becomes a log entry."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")
Entry = dict[str, Any]


class BadOutcome(ValueError):
    """A logged outcome that chance could not have produced."""


class LogEnded(Exception):
    """The log stops just before an outcome that the game needs."""


class Chance(ABC):
    @abstractmethod
    def outcome(self, kind: str, make: Callable[[Random], T], check: Callable[[Any], None]) -> T:
        """One outcome: `make` produces a new one, `check` raises BadOutcome for an impossible one."""


class RandomChance(Chance):
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def outcome(self, kind: str, make: Callable[[Random], T], check: Callable[[Any], None]) -> T:
        return make(self._rng)


class LoggedChance(Chance):
    """Reads outcomes from log entries, for replays and for scripted dice."""

    def __init__(self, entries: Iterable[Any]) -> None:
        self._entries = list(entries)
        self.position = 0

    @property
    def exhausted(self) -> bool:
        return self.position >= len(self._entries)

    def next_entry(self) -> Any:
        if self.exhausted:
            raise LogEnded
        self.position += 1
        return self._entries[self.position - 1]

    def outcome(self, kind: str, make: Callable[[Random], T], check: Callable[[Any], None]) -> T:
        entry = self.next_entry()
        if not isinstance(entry, dict) or list(entry) != [kind]:
            raise BadOutcome(f'a "{kind}" entry must come here')
        check(entry[kind])
        outcome: T = entry[kind]
        return outcome
