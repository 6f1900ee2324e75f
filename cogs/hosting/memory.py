"""Looking for cycles in quiet moments, and handing free memory back to the system."""

import asyncio
import ctypes
import gc
import sys
from time import process_time, thread_time

_CHECK_SECONDS = 15
_QUIET_SHARE_OF_A_CORE = 0.1
# A collection stops the bot for 0.4 s with a thousand tables open, even idle ones.
_MOST_SHARE_OF_TIME = 0.001
# A bot that is never quiet collects when it has gained this many objects, some 100 MB.
_MOST_NEW_OBJECTS = 750_000


async def keep_tidy() -> None:
    """Chooses the moments for Python's collector, until it is cancelled.

    Play forms hardly any cycles, but replaces most objects each turn. Left to itself, the collector would
    search those again and again while taps wait.
    """
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(_MOST_NEW_OBJECTS)
    try:
        while True:
            await _quiet_moment()
            began = thread_time()
            gc.collect()
            _trim_heap()
            await asyncio.sleep((thread_time() - began) / _MOST_SHARE_OF_TIME)
    finally:
        gc.set_threshold(*usual)


async def _quiet_moment() -> None:
    while True:
        used = process_time()
        await asyncio.sleep(_CHECK_SECONDS)
        if process_time() - used < _QUIET_SHARE_OF_A_CORE * _CHECK_SECONDS:
            return


def _trim_heap() -> None:
    """glibc keeps freed pages unless it is told otherwise. Other C libraries have no such call."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
