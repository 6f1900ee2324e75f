"""A message's picture, and when and where it is drawn."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import Any, NamedTuple

# One thread: each further one keeps a heap of its own, and they would share one interpreter anyway.
_THREAD = ThreadPoolExecutor(1, "pictures")


class Picture(NamedTuple):
    """Drawn when first needed, and once for all messages that show it at about the same time."""

    draw: Callable[[Any], bytes]
    subject: Hashable

    async def png(self) -> bytes:
        drawing = _drawing(self)
        return drawing.result() if drawing.done() else await asyncio.shield(asyncio.wrap_future(drawing))


@lru_cache(maxsize=256)
def _drawing(picture: Picture) -> Future[bytes]:
    return _THREAD.submit(picture.draw, picture.subject)
