"""The way from a button's id, `hn:action:argument:…`, to its handler.

An id holds all that its handler needs, so it outlives a restart. discord.py's DynamicItem would do the
same, but leaves a tap unanswered when an edit has just removed the button.
"""

import inspect
import re
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.controls import ID_PREFIX
from games.engine import Move

_NUMBER = re.compile(r"[0-9]{1,19}")
_LARGEST = 2**63 - 1
_STRING_SELECT = 3
_SURE = ":sure"

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)
_marked: dict[object, list[tuple[str, tuple[type[int] | type[str], ...]]]] = {}


def sure(tapped: str) -> str:
    """The same tap, by somebody who has been told its price."""
    return tapped + _SURE


def move_code(move: Move) -> str:
    """A move inside an id. Codes are compared with those of the legal moves, never parsed."""
    return ",".join(
        f"{key}={'.'.join(map(str, value)) if isinstance(value, list) else value}"
        for key, value in move.items()
    )


def route(action: str, *kinds: type[int] | type[str]) -> Callable[[H], H]:
    """Marks a feature's method as the handler of the ids with this action and these kinds of argument."""

    def mark(handler: H) -> H:
        _marked.setdefault(handler, []).append((action, kinds))
        return handler

    return mark


class Router:
    def __init__(self) -> None:
        self._routes: dict[str, tuple[Handler, tuple[type, ...]]] = {}
        # Each may answer a refused tap first, and returns whether that leaves nothing to say.
        self.on_refusal: list[Callable[[Reply, Refusal], Awaitable[bool]]] = []

    def add(self, action: str, handler: Handler, *kinds: type[int] | type[str]) -> None:
        self._routes[action] = (handler, kinds)

    def add_routes_of(self, feature: object) -> None:
        for name, method in inspect.getmembers(type(feature), inspect.isfunction):
            for action, kinds in _marked.get(method, ()):
                self.add(action, getattr(feature, name), *kinds)

    def resolve(self, tapped: str) -> tuple[Handler, list[int | str]]:
        parts = tapped.split(":") if len(tapped) <= 100 else []
        if len(parts) < 2 or parts[0] != ID_PREFIX or parts[1] not in self._routes:
            raise Refusal("button-unknown")
        handler, kinds = self._routes[parts[1]]
        if len(parts) - 2 != len(kinds):
            raise Refusal("button-unknown")
        arguments = zip(kinds, parts[2:], strict=True)
        return handler, [number(part) if kind is int else part for kind, part in arguments]

    async def follow(self, reply: Reply) -> None:
        data: dict[str, Any] = dict(reply.interaction.data or {})
        tapped = data.get("custom_id")
        if data.get("component_type") == _STRING_SELECT:
            values = data.get("values")
            tapped = values[0] if isinstance(values, list) and len(values) == 1 else None
        if isinstance(tapped, str):
            reply.is_sure, reply.tapped = tapped.endswith(_SURE), tapped.removesuffix(_SURE)
        handler, arguments = self.resolve(reply.tapped)
        try:
            await handler(reply, *arguments)
        except Refusal as refusal:
            if not any([await answer(reply, refusal) for answer in self.on_refusal]):
                raise


def number(text: object) -> int:
    if not isinstance(text, str) or not _NUMBER.fullmatch(text) or int(text) > _LARGEST:
        raise Refusal("button-unknown")
    return int(text)


def ids_chosen(reply: Reply, most: int) -> list[int]:
    """What was chosen in a menu of users, roles or channels."""
    values = dict(reply.interaction.data or {}).get("values")
    if not isinstance(values, list) or len(values) > most:
        raise Refusal("button-unknown")
    return list(dict.fromkeys(map(number, values)))
