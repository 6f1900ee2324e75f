"""The lines that `check --online` prints."""

from collections.abc import Iterator
from contextlib import contextmanager

from cogs.core.errors import REQUEST_FAILED, cause_of


class Report:
    def __init__(self) -> None:
        self.is_well = True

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
