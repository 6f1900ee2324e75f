"""Every document that is in memory, whatever its type."""

from typing import Any, TypeVar

T = TypeVar("T")


class Registry:
    def __init__(self) -> None:
        self.connected_shards: set[int] = set()
        # A series has the id of its first evening, and a club that of its server.
        self._by_id: dict[int, list[Any]] = {}
        self._by_server: dict[int, list[Any]] = {}
        # The messages that follow a document.
        self._by_channel: dict[int, list[Any]] = {}

    def add(self, live: object, document_id: int, guild_id: int) -> None:
        self._by_id.setdefault(document_id, []).append(live)
        self._by_server.setdefault(guild_id, []).append(live)

    def remove(self, live: object, document_id: int, guild_id: int) -> None:
        _remove(self._by_id, document_id, live)
        _remove(self._by_server, guild_id, live)

    def move_message(self, message: object, old_channel: int, new_channel: int | None) -> None:
        _remove(self._by_channel, old_channel, message)
        if new_channel:
            self._by_channel.setdefault(new_channel, []).append(message)

    def with_id(self, kind: type[T], document_id: int | None) -> list[T]:
        return _of(kind, self._by_id.get(document_id or 0, []))

    def find(self, kind: type[T], document_id: int | None) -> T | None:
        return next(iter(self.with_id(kind, document_id)), None)

    def all(self, kind: type[T]) -> list[T]:
        """The oldest first."""
        return [each for alike in self._by_id.values() for each in alike if isinstance(each, kind)]

    def in_server(self, kind: type[T], guild_id: int) -> list[T]:
        return _of(kind, self._by_server.get(guild_id, []))

    def in_channel(self, kind: type[T], channel_id: int) -> list[T]:
        return _of(kind, self._by_channel.get(channel_id, []))


def _of(kind: type[T], found: list[Any]) -> list[T]:
    return [each for each in found if isinstance(each, kind)]


def _remove(index: dict[int, list[Any]], key: int, item: object) -> None:
    if item in index.get(key, ()):
        index[key].remove(item)
        if not index[key]:
            del index[key]
