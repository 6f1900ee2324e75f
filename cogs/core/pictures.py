"""A message's picture, and when and where it is drawn."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import lru_cache, partial
from typing import Any, NamedTuple

from cogs.core.workers import Worker

_WORKER = Worker("pictures", patience=1)


class Picture(NamedTuple):
    """Drawn when first needed, and once for all messages that show it at about the same time."""

    draw: Callable[[Any], bytes]
    subject: Hashable

    async def png(self) -> bytes:
        drawing = _drawing(self)
        return drawing.result() if drawing.done() else await asyncio.shield(asyncio.wrap_future(drawing))


@lru_cache(maxsize=256)
def _drawing(picture: Picture) -> Future[bytes]:
    return _WORKER.submit(partial(picture.draw, picture.subject))
