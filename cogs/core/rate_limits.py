"""Discord's long waits, which are raised and remembered instead of slept through.

discord.py's `max_ratelimit_timeout` would also raise for a long window that has requests left.
"""

import logging
import time
from typing import Any, NoReturn

import aiohttp
import discord

from cogs.core.errands import current_errand

log = logging.getLogger(__name__)

_LONG_WAIT_SECONDS = 30
# Stands for every route that takes the bot's token.
_GLOBAL = "global"


class RateLimits:
    def __init__(self) -> None:
        # By method and path, so that one old message does not block the others of its channel.
        self._closed_until: dict[str, float] = {}

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        """What these hooks raise reaches whoever called discord.py."""
        trace.on_request_start.append(self._before_request)
        trace.on_request_end.append(self._after_response)

    async def _before_request(self, _: object, __: object, start: aiohttp.TraceRequestStartParams) -> None:
        routes = [
            f"{start.method} {start.url.path}",
            *([_GLOBAL] if "Authorization" in start.headers else []),
        ]
        wait = max(self._closed_until.get(route, 0) for route in routes) - time.monotonic()
        if wait > 0:
            _give_up(wait)
        if (errand := current_errand.get()) and errand.seconds_left <= 0:
            raise TimeoutError

    async def _after_response(self, _: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        response, errand = end.response, current_errand.get()
        # Without `Via` it is not the API's own 429, and discord.py raises at once.
        if response.status == 429 and "Via" in response.headers and "Upgrade" not in end.headers:
            body = await _body_of(response)
            wait = float(body.get("retry_after", 0))
            is_long = wait > _LONG_WAIT_SECONDS
            if errand:
                errand.window.close_for(wait)
            if is_long or (errand and wait > errand.seconds_left):
                self._close(
                    _GLOBAL if is_long and body.get("global") else f"{end.method} {end.url.path}", wait
                )
                # The path stays out of the log, as it may hold an interaction's token.
                log.warning("Discord asks for a wait of %.0f s (code %s)", wait, body.get("code", 0))
                _give_up(wait)
        elif errand:
            errand.note_response(response, await _body_of(response))

    def _close(self, route: str, seconds: float) -> None:
        now = time.monotonic()
        self._closed_until = {each: until for each, until in self._closed_until.items() if until > now}
        self._closed_until[route] = now + seconds


def _give_up(wait: float) -> NoReturn:
    error = discord.RateLimited(wait)
    if errand := current_errand.get():
        errand.settle(error)
    raise error


async def _body_of(response: aiohttp.ClientResponse) -> dict[str, Any]:
    try:
        body = await response.json(content_type=None)
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}
