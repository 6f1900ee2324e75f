"""A request with a deadline, whose outcome is known as soon as Discord responds.

After a window's last request, discord.py sleeps until the window ends, and only then returns. Cancelling is
no way out: it loses the result, and during a global 429 it leaves every later request waiting for good. So
an errand runs in a task of its own, and `RateLimits` tells it the response and stops it past the deadline.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import aiohttp
import discord

# discord.py starts counting a window a moment after we do.
_MARGIN_SECONDS = 0.1

current_errand: ContextVar["Errand | None"] = ContextVar("current_errand", default=None)
# The event loop holds tasks only weakly. These are not among `Tasks`, because a stop must not wait for them.
_running: set[asyncio.Task[None]] = set()


@dataclass(slots=True)
class Window:
    """What is known of one route's limit."""

    remaining: int = 0
    resets_at: float = 0
    closed_until: float = 0

    @property
    def is_closed(self) -> bool:
        return time.monotonic() < self.closed_until

    @property
    def wait(self) -> float:
        """For how long discord.py would hold a request back."""
        return 0 if self.remaining > 0 else max(0, self.resets_at - time.monotonic())

    def close_for(self, seconds: float) -> None:
        self.closed_until = max(self.closed_until, time.monotonic() + seconds)


class Errand:
    """`request` returns the id of what it makes or changes. It may look things up before that."""

    def __init__(
        self, request: Callable[[], Coroutine[Any, Any, int]], seconds: float, window: Window
    ) -> None:
        self.window = window
        self.outcome: asyncio.Future[int | Exception] = asyncio.get_running_loop().create_future()
        self._deadline = time.monotonic() + seconds
        # discord.py counts a request even if no response comes.
        window.remaining -= 1
        task = asyncio.create_task(self._run(request))
        _running.add(task)
        task.add_done_callback(_running.discard)

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    async def result(self) -> int:
        """Once the caller stops waiting, nothing more is sent. What was sent still gets its `outcome`."""
        try:
            outcome = await asyncio.shield(self.outcome)
        finally:
            self._deadline = 0
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def note_response(self, response: aiohttp.ClientResponse, body: dict[str, Any]) -> None:
        headers = response.headers
        if "X-RateLimit-Remaining" in headers and "X-RateLimit-Reset-After" in headers:
            self.window.remaining = int(headers["X-RateLimit-Remaining"])
            self.window.resets_at = (
                time.monotonic() + float(headers["X-RateLimit-Reset-After"]) + _MARGIN_SECONDS
            )
        # discord.py tries again after most server errors.
        if 400 <= response.status < 500:
            self.settle(discord.HTTPException(response, body))
        elif response.ok and response.method != "GET" and "id" in body:
            self.settle(int(body["id"]))

    def settle(self, outcome: int | Exception) -> None:
        if not self.outcome.done():
            self.outcome.set_result(outcome)

    async def _run(self, request: Callable[[], Coroutine[Any, Any, int]]) -> None:
        current_errand.set(self)
        try:
            self.settle(await request())
        except Exception as error:
            self.settle(error)
