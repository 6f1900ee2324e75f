"""Calls: pings that somebody must get. They follow from what is stored, so a failure only delays them."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

import discord

from cogs.core.errors import is_passing, unless_passing
from cogs.core.gate import Ping
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.runtime.live_document import AnyDocument
from cogs.core.runtime.tasks import log_failure
from cogs.core.screens.components import Button
from cogs.core.services import Services
from data.models import SentCall

# So many mentions leave room for the text within Discord's 2,000 characters.
_MENTIONS_A_MESSAGE = 70


class Call(NamedTuple):
    # Each key is sent once. It names nobody, because it is stored.
    key: str
    channel_id: int
    user_ids: Sequence[int]
    # Its first line must make sense on a locked phone. The mentions follow it.
    text: str
    buttons: Sequence[Button] = ()
    # For one user who prefers a direct message: the call in their language.
    direct: "Call | None" = None
    # It is sent from then on. With infinity it is too late for that, but one that has been sent stays.
    due_at: float = 0
    # Its message is not worth a request to delete it.
    stays: bool = False
    purpose: Ping = "notice"


class Calls(ABC):
    """Sends each call that is wanted, and deletes it once it is not. A late one stops the owner's clocks."""

    def __init__(self, services: Services, owner: AnyDocument, sent: Iterable[SentCall]) -> None:
        self._services = services
        self._owner = owner
        self._sent = list(sent)
        # Discord counts refusals, so these keys are not tried again until something has changed.
        self._refused: set[str] = set()
        self._partly_sent: dict[str, list[SentCall]] = {}
        self._keeping_up = KeepingUp(services.tasks, owner, self._catch_up)
        self._tidying = KeepingUp(services.tasks, owner, self._delete_stale)

    @abstractmethod
    def wanted(self) -> list[Call]: ...

    @abstractmethod
    async def remember(self) -> None:
        """Stores `_sent` in the owner's document."""

    def kept_waiting(self) -> list[AnyDocument]:
        """Those whose clocks stand still while a call fails."""
        return [self._owner]

    async def discard(self, channel_id: int, message_id: int) -> None:
        """Deletes another message of the owner's, as reliably as a call."""
        self._sent.append(SentCall("", channel_id, message_id))
        self._tidying.poke()
        await self.remember()

    def is_sent(self, key: str) -> bool:
        return any(each.key == key for each in self._sent)

    def is_refused(self, key: str) -> bool:
        return key in self._refused

    async def send_now(self) -> None:
        """Returns once each call that is due has been tried."""
        await asyncio.shield(self._keeping_up.poke())

    def try_refused_again(self) -> None:
        self._refused.clear()
        self.refresh()

    def refresh(self) -> None:
        wanted = self.wanted()
        due_at = self._next_due(wanted)
        if self._stale(wanted) and not self._tidying.failures:
            self._tidying.poke()
        if self._keeping_up.failures:
            return
        if clock.is_due(due_at, clock.now()):
            self._keeping_up.poke()
        else:
            self._keeping_up.poke_at(due_at)

    def _unsent(self, wanted: Sequence[Call]) -> list[Call]:
        settled = self._refused.union(each.key for each in self._sent)
        return [
            *filter(
                None,
                (
                    self._past_the_gate(call)
                    for call in wanted
                    if call.key not in settled and call.due_at < inf
                ),
            )
        ]

    def _past_the_gate(self, call: Call) -> Call | None:
        """The call to those who want it. If all of them are in a quiet hour, it waits for the next one."""
        at = max(call.due_at, clock.now() + 1)
        found = {each: self._services.gate.objection(call.purpose, each, at=at) for each in call.user_ids}
        if willing := [each for each, objection in found.items() if not objection]:
            return call._replace(user_ids=willing)
        return call._replace(due_at=(at // 3600 + 1) * 3600) if "quiet" in found.values() else None

    def _next_due(self, wanted: Sequence[Call]) -> float | None:
        return min((call.due_at for call in self._unsent(wanted)), default=None)

    def _stale(self, wanted: Sequence[Call]) -> list[SentCall]:
        keys = {call.key for call in wanted}
        return [each for each in self._sent if each.key not in keys]

    async def _catch_up(self) -> float | None:
        due = [call for call in self._unsent(self.wanted()) if clock.is_due(call.due_at, clock.now())]
        failures = [*filter(None, await asyncio.gather(*map(self._send, due), return_exceptions=True))]
        for document in self.kept_waiting():
            if failures:
                document.hold(self, clock.now())
            else:
                document.release(self)
        await self.remember()
        for failure in failures:
            raise failure
        self.refresh()
        return self._next_due(self.wanted())

    async def _delete_stale(self) -> None:
        for old in self._stale(self.wanted()):
            if old.message_id:
                await self._services.outbox.delete(old.channel_id, old.message_id)
            self._sent.remove(old)
        await self.remember()
        self.refresh()

    async def _send(self, call: Call) -> None:
        # One person's direct messages must not hold a table for good.
        if call.direct and self._keeping_up.failures < 2:
            with unless_passing():
                channel_id = await self._services.outbox.direct_channel(call.user_ids[0])
                return await self._ping(call.direct._replace(channel_id=channel_id))
        try:
            await self._ping(call)
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            log_failure(error, self._owner)
            self._refused.add(call.key)

    async def _ping(self, call: Call) -> None:
        sent = self._partly_sent.setdefault(call.key, [])
        for first in range(len(sent) * _MENTIONS_A_MESSAGE, len(call.user_ids), _MENTIONS_A_MESSAGE):
            some = call.user_ids[first : first + _MENTIONS_A_MESSAGE]
            text = f"{call.text}\n{' '.join(f'<@{each}>' for each in some)}"
            message = await self._post(call._replace(key=f"{call.key} {first}", text=text, user_ids=some))
            sent.append(SentCall(call.key, call.channel_id, None if call.stays else message.id))
        self._sent += self._partly_sent.pop(call.key) or [SentCall(call.key, call.channel_id, None)]

    async def _post(self, call: Call) -> discord.Message:
        key = f"{self._owner} {call.key}"
        return await self._services.outbox.ping(call.channel_id, key, call.text, call.user_ids, call.buttons)
