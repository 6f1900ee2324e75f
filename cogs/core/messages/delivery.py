"""Delivery: it compares what a document owes with its ledger, so a failure or a crash can only delay that."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from math import inf
from typing import Any, NamedTuple

import discord

from cogs.core.errors import UNKNOWN_MESSAGE, is_passing, unless_passing
from cogs.core.gate import Ping
from cogs.core.live_document import AnyDocument, Mirror
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.runtime.tasks import log_failure
from cogs.core.screens.components import Button, Screen
from cogs.core.screens.layout import buttons_under_text
from data.documents import Receipt

# So many mentions leave room for the text within Discord's 2,000 characters.
_MENTIONS_A_MESSAGE = 70
# For longer than Discord remembers a nonce.
_NONCE_SECONDS = 15 * 60
MOST_NONCES = 5


class Call(NamedTuple):
    """A ping. It is deleted once it is no longer owed."""

    # Each key is sent once. It names nobody, because it is stored.
    key: str
    channel_id: int
    user_ids: Sequence[int]
    # Its first line must make sense on a locked phone. The mentions follow it.
    text: str
    buttons: Sequence[Button] = ()
    # For one user who is to get it as a direct message, if they take those: the call in their language.
    direct: "Call | None" = None
    # It is sent from then on. With infinity it is too late for that, but one that has been sent stays.
    due_at: float = 0
    # Its message is never deleted.
    stays: bool = False
    purpose: Ping = "notice"


class Post(NamedTuple):
    """A screen that is posted once, and stays."""

    key: str
    channel_id: int
    # None if there turns out to be nothing to say.
    render: Callable[[], Awaitable[Screen | None]]
    due_at: float = 0


Owed = Call | Post


class Delivery(Mirror):
    """While it fails, the clocks of those who wait for it stand still."""

    def __init__(
        self, owner: AnyDocument, owed: Callable[[], Iterable[Owed]], queue: asyncio.Semaphore | None = None
    ) -> None:
        # Discord counts refusals, so these keys are not tried again until permissions change.
        self.refused: set[str] = set()
        self._owner = owner
        self._services = owner.services
        self._owed = owed
        self._partly_sent: dict[str, list[Receipt]] = {}
        self._sending = KeepingUp(owner.services.tasks, owner, self._send_what_is_due, queue)
        self._tidying = KeepingUp(owner.services.tasks, owner, self._delete_stale, queue)
        owner.mirrors.append(self)

    def kept_waiting(self) -> list[AnyDocument]:
        return [self._owner]

    async def was_tried(self, item: Owed, refusal: discord.HTTPException | None) -> None:
        """Discord has taken it, or refused it for good."""

    async def recipients(self, call: Call) -> Sequence[int]:
        """Asked just before it is sent."""
        return call.user_ids

    @property
    def owes(self) -> bool:
        owed = list(self._owed())
        return bool(self._unsent(owed) or self._stale(owed) or self.refused & {each.key for each in owed})

    def is_sent(self, key: str) -> bool:
        return any(each.key == key and each.state == "sent" for each in self._owner.ledger)

    async def send_now(self) -> None:
        """Returns once all that is due has been tried."""
        await asyncio.shield(self._sending.poke())

    def check_access(self) -> None:
        self.refused.clear()

    def retire(self) -> None:
        self._sending.poke_at(None)

    def refresh(self) -> None:
        owed = list(self._owed())
        due_at = min((each.due_at for each in self._unsent(owed)), default=None)
        if self._stale(owed) and not self._tidying.failures:
            self._tidying.poke()
        if self._sending.failures:
            return
        if clock.is_due(due_at, clock.now()):
            self._sending.poke()
        else:
            self._sending.poke_at(due_at)

    def _unsent(self, owed: Iterable[Owed]) -> list[Owed]:
        in_time = [each for each in owed if each.due_at < inf]
        waiting = (each for each in in_time if not (each.key in self.refused or self.is_sent(each.key)))
        passed = (self._past_the_gate(each) if isinstance(each, Call) else each for each in waiting)
        return [*filter(None, passed)] if self._owner.transport.can_send else []

    def _past_the_gate(self, call: Call) -> Call | None:
        """The call to those who want it. If all of them are in a quiet hour, it waits for the next one."""
        at = max(call.due_at, clock.now() + 1)
        found = {each: self._services.gate.objection(call.purpose, each, at=at) for each in call.user_ids}
        if willing := [each for each, objection in found.items() if not objection]:
            return call._replace(user_ids=willing)
        return call._replace(due_at=(at // 3600 + 1) * 3600) if "quiet" in found.values() else None

    def _stale(self, owed: Iterable[Owed]) -> list[Receipt]:
        keys = {each.key for each in owed}
        return [each for each in self._owner.ledger if each.state == "sent" and each.key not in keys]

    async def _send_what_is_due(self) -> float | None:
        # Nothing is sent while the database cannot note what was.
        await self._store_ledger()
        due = [each for each in self._unsent(self._owed()) if clock.is_due(each.due_at, clock.now())]
        failures = [*filter(None, await asyncio.gather(*map(self._send, due), return_exceptions=True))]
        for document in self.kept_waiting():
            if failures:
                document.hold(self, clock.now())
            else:
                document.release(self)
        await self._store_ledger()
        for failure in failures:
            raise failure
        self.refresh()
        return min((each.due_at for each in self._unsent(self._owed())), default=None)

    async def _delete_stale(self) -> None:
        for old in self._stale(self._owed()):
            if old.message_id:
                await self._owner.transport.delete(old.channel_id, old.message_id)
            now, others = clock.now(), [each for each in self._owner.ledger if each != old]
            kept = [each for each in others if each.state != "gone" or each.since > now - _NONCE_SECONDS]
            # If it is owed again soon, Discord would refuse its nonce.
            gone = Receipt(old.key, 0, None, "gone", now, nonces_spent=old.nonces_spent + 1)
            self._owner.ledger = (*kept, *[gone] * bool(old.key))
        await self._store_ledger()
        self.refresh()

    async def _store_ledger(self) -> None:
        if self._owner.ledger != self._owner.document.ledger:
            await self._owner.settle()
        if not self._owner.document.is_open:
            self._owner.wake()

    async def _send(self, item: Owed) -> None:
        # One person's direct messages must not hold a table for good.
        if isinstance(item, Call) and item.direct and (self._sending.failures < 2 or not item.channel_id):
            with unless_passing():
                channel_id = await self._services.outbox.direct_channel(item.user_ids[0])
                return await self._ping(item.direct._replace(channel_id=channel_id))
        try:
            await (self._ping(item) if isinstance(item, Call) else self._post(item))
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            log_failure(error, self._owner)
            self.refused.add(item.key)
            await self.was_tried(item, error)
        else:
            await self.was_tried(item, None)

    async def _post(self, post: Post) -> None:
        if screen := await post.render():
            await self._owner.transport.post(post.channel_id, f"{self._owner} {post.key}", lambda: screen)
        self._owner.note(post.key, Receipt(post.key, post.channel_id))

    async def _ping(self, call: Call) -> None:
        user_ids = await self.recipients(call) if call.channel_id else ()
        spent = max((each.nonces_spent for each in self._owner.ledger if each.key == call.key), default=0)
        sent = self._partly_sent.setdefault(call.key, [])
        for first in range(len(sent) * _MENTIONS_A_MESSAGE, len(user_ids), _MENTIONS_A_MESSAGE):
            contents = _ping_of(call, user_ids[first : first + _MENTIONS_A_MESSAGE])
            for nonce in range(spent, spent + MOST_NONCES):
                try:
                    key = f"{self._owner} {call.key} {first} {nonce}"
                    message = await self._owner.transport.ping(call.channel_id, key, contents)
                    break
                except discord.NotFound as error:
                    # An earlier try got through unanswered, and has been deleted since.
                    if error.code != UNKNOWN_MESSAGE or nonce == spent + MOST_NONCES - 1:
                        raise
            to_delete = None if call.stays else message.id
            sent.append(Receipt(call.key, call.channel_id, to_delete, nonces_spent=nonce))
        self._owner.note(call.key, *self._partly_sent.pop(call.key) or [Receipt(call.key, 0)])


def _ping_of(call: Call, user_ids: Sequence[int]) -> dict[str, Any]:
    """The contents of a message that notifies these users, and nobody else."""
    only_them = discord.AllowedMentions(everyone=False, roles=False, users=[*map(discord.Object, user_ids)])
    text = f"{call.text}\n{' '.join(f'<@{each}>' for each in user_ids)}"
    return {"content": text, "view": buttons_under_text(call.buttons), "allowed_mentions": only_them}
