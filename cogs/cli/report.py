"""The lines that `check --online` prints."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp

from cogs.core.errors import REQUEST_FAILED, cause_of

# Ids and tokens in a path say nothing about a limit, and must not be printed.
_VARIABLE_PART = re.compile(r"/(?:\d+|[\w.-]{30,})(?=/|$)")
_PREFIX = re.compile(r"^/api(?:/v\d+)?")
_HEADERS = ("Limit", "Remaining", "Reset-After", "Scope")


class Report:
    def __init__(self) -> None:
        self.is_well = True
        # The rate limits that Discord names, by route: in its first answer, when its bucket was still fresh.
        self.limits: dict[str, str] = {}
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._note_limit)

    def passed(self, what: str, found: str) -> None:
        print(f"ok    {what}: {found}", flush=True)

    def failed(self, what: str, found: str, cure: str) -> None:
        self.is_well = False
        print(f"FAIL  {what}: {found}. Cure: {cure}", flush=True)

    @contextmanager
    def step(self, what: str, cure: str = "try again later") -> Iterator[None]:
        """A request that fails ends the step, and is its line."""
        try:
            yield
        except REQUEST_FAILED as error:
            self.failed(what, " ".join(cause_of(error).split()), cure)

    async def _note_limit(self, _: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        found = {name: ended.response.headers.get(f"X-RateLimit-{name}") for name in _HEADERS}
        if told := ", ".join(f"{name} {value}" for name, value in found.items() if value):
            path = _VARIABLE_PART.sub("/ID", _PREFIX.sub("", ended.url.path))
            self.limits.setdefault(f"{ended.method} {path}", told)
