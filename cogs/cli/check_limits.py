"""The rate limits that Discord names in its answers to `check --online`."""

import re

import aiohttp

# Ids and tokens in a path say nothing about a limit, and must not be printed.
_VARIABLE_PART = re.compile(r"/(?:\d+|[\w.-]{30,})(?=/|$)")
_PREFIX = re.compile(r"^/api(?:/v\d+)?")
_HEADERS = ("Limit", "Remaining", "Reset-After", "Scope")


class LimitsMet:
    def __init__(self) -> None:
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._note)
        # By route: the headers of its first answer, when its bucket was still fresh.
        self._met: dict[str, str] = {}

    def lines(self) -> list[str]:
        return [f"limit {route}: {headers}" for route, headers in self._met.items()]

    async def _note(self, _: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        found = {name: ended.response.headers.get(f"X-RateLimit-{name}") for name in _HEADERS}
        if told := ", ".join(f"{name} {value}" for name, value in found.items() if value):
            path = _VARIABLE_PART.sub("/ID", _PREFIX.sub("", ended.url.path))
            self._met.setdefault(f"{ended.method} {path}", told)
