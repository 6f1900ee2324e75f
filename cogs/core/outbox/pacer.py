"""The bot's budget of requests to Discord."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

# Discord allows 50 a second; the rest is room for the few requests that discord.py makes by itself.
_REQUESTS_A_SECOND = 48
_LOGIN_REQUESTS = 12


class Pacer:
    """Keeps requests within Discord's global limit.

    Each holds a slot until a second after its response, so no delay on the way can bunch them up.
    """

    def __init__(self) -> None:
        self._free_at: asyncio.Queue[float] = asyncio.Queue()
        for _ in range(_REQUESTS_A_SECOND):
            self._free_at.put_nowait(0)

    def count_login(self) -> None:
        """Counts the requests that discord.py makes to connect, which do not wait for the pacer."""
        for _ in range(min(_LOGIN_REQUESTS, self._free_at.qsize())):
            self._free_at.get_nowait()
            self._free_at.put_nowait(time.monotonic() + 1)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        free_at = await self._free_at.get()
        try:
            if (early := free_at - time.monotonic()) > 0:
                await asyncio.sleep(early)
            yield
        finally:
            self._free_at.put_nowait(time.monotonic() + 1)
