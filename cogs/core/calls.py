"""Calls: pings that somebody must get. They follow from what is stored, so a failure only delays them."""

import hashlib
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import discord

from cogs.core.components import Button
from cogs.core.errors import cause_of, is_passing
from cogs.core.keeping_up import KeepingUp
from cogs.core.layout import buttons_under_text
from cogs.core.services import Services
from data.models import SentCall

log = logging.getLogger(__name__)

_LONGEST_NONCE = 25


class Call(NamedTuple):
    # Each key is sent once. It names nobody, because it is stored.
    key: str
    channel_id: int
    user_ids: Sequence[int]
    # A locked phone shows the first line.
    text: str
    buttons: Sequence[Button] = ()
    # For one user who prefers a direct message: the call in their language.
    direct: "Call | None" = None
    # It is too late to send it. If it has been sent it stays, so that the ping is not left unexplained.
    is_past: bool = False


class Calls(ABC):
    """Sends each call that is wanted, and deletes it once it is no longer."""

    def __init__(self, services: Services, owner: object, sent: Iterable[SentCall]) -> None:
        self._services = services
        self._owner = owner
        self._sent = list(sent)
        self._keeping_up = KeepingUp(services.tasks, owner, self._catch_up)

    @abstractmethod
    def wanted(self) -> list[Call]: ...

    @abstractmethod
    async def remember(self, sent: tuple[SentCall, ...]) -> None: ...

    def refresh(self) -> None:
        if self._next() or self._stale():
            self._keeping_up.poke()

    def _next(self) -> Call | None:
        sent = {each.key for each in self._sent}
        return next((call for call in self.wanted() if call.key not in sent and not call.is_past), None)

    def _stale(self) -> list[SentCall]:
        wanted = {call.key for call in self.wanted()} if self._sent else ()
        return [each for each in self._sent if each.key not in wanted]

    async def _catch_up(self) -> None:
        while call := self._next():
            self._sent.append(await self._send(call))
            await self.remember(tuple(self._sent))
        for old in self._stale():
            if old.message_id:
                await self._services.tidy_away(old.channel_id, old.message_id)
            self._sent.remove(old)
        await self.remember(tuple(self._sent))

    async def _send(self, call: Call) -> SentCall:
        if call.direct:
            with suppress(discord.Forbidden):
                async with self._services.pacer.turn():
                    direct = await self._services.client.create_dm(discord.Object(call.user_ids[0]))
                return await self._post(call.direct._replace(channel_id=direct.id))
        try:
            return await self._post(call)
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            log.warning("%s: Discord refused a call: %s", self._owner, cause_of(error))
            return SentCall(call.key, call.channel_id, None)

    async def _post(self, call: Call) -> SentCall:
        # If the answer is lost, Discord answers the same nonce with that message and posts no second.
        nonce = hashlib.sha256(f"{self._owner} {call.key} {call.channel_id}".encode()).hexdigest()
        users = [discord.Object(each) for each in call.user_ids]
        async with self._services.pacer.turn():
            message = await self._services.client.get_partial_messageable(call.channel_id).send(
                call.text,
                view=buttons_under_text(call.buttons),
                nonce=nonce[:_LONGEST_NONCE],
                allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=users),
            )
        return SentCall(call.key, call.channel_id, message.id)
