"""Discord's long waits, which are raised and remembered instead of slept through.

discord.py's `max_ratelimit_timeout` would also raise for a long window that has requests left.
"""

import logging
import time
from typing import Any

import aiohttp
import discord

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
        routes = [f"{start.method} {start.url.path}"]
        if "Authorization" in start.headers:
            routes.append(_GLOBAL)
        wait = max(self._closed_until.get(route, 0) for route in routes) - time.monotonic()
        if wait > 0:
            raise discord.RateLimited(wait)

    async def _after_response(self, _: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        # Without `Via` it is not the API's own 429, and discord.py raises at once.
        if end.response.status == 429 and "Via" in end.response.headers and "Upgrade" not in end.headers:
            body = await _body_of(end.response)
            if (wait := float(body.get("retry_after", 0))) > _LONG_WAIT_SECONDS:
                self._close(_GLOBAL if body.get("global") else f"{end.method} {end.url.path}", wait)
                # The path stays out of the log, as it may hold an interaction's token.
                log.warning("Discord asks for a wait of %.0f s (code %s)", wait, body.get("code", 0))
                raise discord.RateLimited(wait)

    def _close(self, route: str, seconds: float) -> None:
        now = time.monotonic()
        self._closed_until = {each: until for each, until in self._closed_until.items() if until > now}
        self._closed_until[route] = now + seconds


async def _body_of(response: aiohttp.ClientResponse) -> dict[str, Any]:
    try:
        body = await response.json(content_type=None)
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}
