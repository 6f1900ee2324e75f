"""Whether the gateway is alive, told by the echo of the bot's own edit.

discord.py notices a dead gateway only after a minute or two, which is several turns.
"""

import asyncio
import time

ECHO_SECONDS = 4
# By then discord.py has noticed. If it has not, this channel has merely stopped sending echoes.
_PATIENCE_SECONDS = 180


class Echo:
    def __init__(self) -> None:
        self._is_expected = False
        self._ever_heard = False
        self._wait: asyncio.Task[None] | None = None
        self._missing_since: float | None = None

    def heard(self) -> None:
        self._is_expected, self._ever_heard, self._missing_since = False, True, None
        if self._wait:
            self._wait.cancel()

    def expect(self) -> None:
        self._is_expected = self._ever_heard

    async def comes(self) -> bool:
        """Whether the gateway reports the edit. It is also true where no report can be expected."""
        if self._is_expected:
            self._wait = asyncio.create_task(asyncio.sleep(ECHO_SECONDS))
            await asyncio.wait([self._wait])
        if not self._is_expected:
            return True
        self._missing_since = self._missing_since or time.monotonic()
        self._ever_heard = time.monotonic() < self._missing_since + _PATIENCE_SECONDS
        return False
