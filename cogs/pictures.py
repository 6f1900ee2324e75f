"""A message's picture, and when and where it is drawn."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any


class _Painter:
    """One thread: each further one keeps a heap of its own, and they would share one interpreter anyway."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "pictures")
        self._last: asyncio.Future[bytes] | None = None

    def start(self, draw: Callable[[Any], bytes], subject: Any) -> asyncio.Future[bytes]:
        loop = asyncio.get_running_loop()
        if self._last is None or self._last.done():
            self._last = loop.run_in_executor(self._thread, draw, subject)
            return self._last
        # Beside a busy event loop the thread gets few turns, and a queue would grow. The tiles are
        # cached by then, so a picture takes a millisecond.
        drawn = loop.create_future()
        drawn.set_result(draw(subject))
        return drawn


_PAINTER = _Painter()


@dataclass
class Picture:
    """A picture that is drawn when first needed, and then only once."""

    draw: Callable[[Any], bytes]
    subject: Any
    _drawing: asyncio.Future[bytes] | None = field(default=None, compare=False, repr=False)

    async def png(self) -> bytes:
        if self._drawing is None:
            self._drawing = _PAINTER.start(self.draw, self.subject)
        return await asyncio.shield(self._drawing)
