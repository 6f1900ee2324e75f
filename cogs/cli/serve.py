"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import discord

from cogs.cli.settings import BadSettings
from cogs.core.client import Client
from cogs.core.errors import REQUEST_FAILED, cause_of, cure_for
from data.connection import StoreError
from data.files import DatabaseRefused, damaged

log = logging.getLogger(__name__)

_CLOSE_SECONDS = 4.0
# The database's thread needs the interpreter a dozen times for a save, and may wait this long each time.
_THREAD_SWITCH_SECONDS = 0.001
# Play replaces most objects each turn, so Python's usual thresholds would search all of them every few
# seconds while taps wait. The cycles that play leaves behind are young.
_COLLECTOR_THRESHOLDS = (5000, 4, 300)
_TOKEN_REJECTED = 4004
NEW_TOKEN = "run the command setup, which says how to get a new one with Reset Token in the Developer Portal"


def run(main: Coroutine[Any, Any, None]) -> None:
    """`asyncio.run`, with a faster event loop where there is one."""
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)


def tune_python() -> None:
    """For hundreds of requests a second."""
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(*_COLLECTOR_THRESHOLDS)


async def serve(client: Client, token: str) -> None:
    stop = asyncio.Event()
    on_stop_signal(stop.set)
    client.services.work.may_start_processes = True
    tune_python()
    running = asyncio.create_task(client.start(token))
    running.add_done_callback(lambda _: stop.set())
    try:
        await stop.wait()
        if running.done():
            running.result()
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != _TOKEN_REJECTED:
            raise
        raise BadSettings(f"Discord rejected DISCORD_TOKEN: {NEW_TOKEN}.") from None
    except StoreError as error:
        path = client.services.store.database.path
        if error.cause == "damaged":
            raise damaged(path) from None
        raise DatabaseRefused(f"Cannot use {path} ({error}): mend that, and start again.") from None
    except (*REQUEST_FAILED, discord.GatewayNotFound) as error:
        raise BadSettings(
            f"Cannot reach Discord ({cause_of(error)}): {cure_for(error)}, and start again."
        ) from None
    finally:
        log.info("Stopping")
        # A gateway that does not answer its goodbye must not hold up the exit; the store is closed by then.
        with suppress(TimeoutError):
            await asyncio.wait_for(client.close(), _CLOSE_SECONDS)
        running.cancel()


def on_stop_signal(callback: Callable[[], object]) -> None:
    # Windows has no such handlers; there Ctrl+C cancels the main task, which cleans up the same way.
    with suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, callback)
