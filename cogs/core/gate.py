"""The one gate for people: whether somebody may be seated, offered a seat, pinged, or make the bot post.

It follows Discord's permissions first, then people's own wishes, and then the limits on calls.
"""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Literal

import discord

from cogs.core.access import NO_ACCESS, Access, access_of, access_to
from cogs.core.answers.replies import Reply
from cogs.core.errors import UNKNOWN_MEMBER, Refusal, is_passing
from cogs.core.outbox.outbox import Outbox
from cogs.core.runtime import clock
from data.store import Store
from data.stores.invitations import Caller

# A nudge is about a move, and a notice about a tournament or a game that goes on after a long stop.
Ping = Literal["invitation", "wish", "nudge", "notice"]
Purpose = Literal["seat", "offer", "post", Ping]
# Each is also the end of a message's id. Only the first three are ever told to another person.
Objection = Literal["outside", "shut-out", "may-not-post", "avoided", "unwilling", "quiet", "pestered"]

_NIGHT = (23, *range(8))


class Gate:
    def __init__(self, client: discord.Client, store: Store, outbox: Outbox) -> None:
        self._client = client
        self._store = store
        self._outbox = outbox

    def objection(
        self,
        purpose: Purpose,
        user_id: int,
        access: Access | None = None,
        *,
        guild_id: int = 0,
        host_id: int | None = None,
        by_id: int | None = None,
        at: float | None = None,
    ) -> Objection | None:
        """`access` is None for a ping to somebody who has passed it on the way to their seat."""
        if access and not access.can_see:
            return "outside"
        if access and not access.can_play:
            return "shut-out"
        if purpose == "post":
            return None if access and access.can_post else "may-not-post"
        settings = self._store.settings
        wishes = settings.player(user_id)
        if settings.player(host_id).avoids(user_id, host_id):
            return "avoided"
        if purpose == "seat":
            return None
        if wishes.avoids(host_id, user_id) or wishes.avoids(by_id, user_id):
            return "avoided"
        if purpose == "offer":
            return None
        switches = {"invitation": wishes.invitations, "nudge": wishes.nudges}
        if not switches.get(purpose, wishes.wants_pings):
            return "unwilling"
        at, server = at or clock.now(), settings.server(guild_id)
        is_night = purpose == "wish" and server.zones and server.calendar.local(at).hour in _NIGHT
        return "quiet" if is_night or wishes.is_quiet_at(at) else None

    def require(
        self, purpose: Literal["seat", "post"], reply: Reply, channel_id: int, host_id: int | None = None
    ) -> None:
        if objection := self.objection(purpose, reply.user_id, access_of(reply, channel_id), host_id=host_id):
            raise Refusal(f"gate-{objection}")

    async def let_call(
        self, caller: Caller, channel_id: int, host_id: int | None, user_ids: Sequence[int], most: int
    ) -> dict[int, Objection | None]:
        """Counts an invitation or a wish's call against those who pass. It looks up `most` people at most."""
        purpose: Ping = "wish" if caller.by_id is None else "invitation"
        ask = partial(self.objection, purpose, guild_id=caller.guild_id, host_id=host_id, by_id=caller.by_id)
        found = {each: ask(each) or "pestered" for each in user_ids}
        willing = [each for each in user_ids if found[each] == "pestered"]
        candidates = (await self._store.invitations.callable(caller, willing))[:most]
        # An inviter is told what Discord objects to, and must not learn of wishes from the lack of that.
        for each in user_ids[:most] if caller.by_id else candidates:
            access = await self._look_up(caller.guild_id, channel_id, each)
            found[each] = ask(each, access or NO_ACCESS) or "pestered"
        passed = [each for each in candidates if found[each] == "pestered"]
        called = await self._store.invitations.claim(caller, passed) if passed else []
        return {**found, **dict.fromkeys(called)}

    async def shut_out(self, guild_id: int, channel_id: int, user_ids: Sequence[int]) -> dict[int, Access]:
        """Those who took a seat there long ago, and could not do so now."""
        found = await asyncio.gather(*(self._look_up(guild_id, channel_id, each) for each in user_ids))
        return {
            each: access
            for each, access in zip(user_ids, found, strict=True)
            if access and self.objection("seat", each, access)
        }

    async def _look_up(self, guild_id: int, channel_id: int, user_id: int) -> Access | None:
        """The bot has no list of members, so it asks Discord. None if it cannot see the channel itself."""
        guild = self._client.get_guild(guild_id)
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        if not (guild and guild.me and channel and channel.permissions_for(guild.me).view_channel):
            return None
        member = None
        try:
            member = await self._outbox.request(partial(guild.fetch_member, user_id))
            if isinstance(channel, discord.Thread) and channel.is_private():
                # A mention would let them in.
                await self._outbox.request(partial(channel.fetch_member, user_id))
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            if member or error.code != UNKNOWN_MEMBER:
                return NO_ACCESS if member else None
            await self._store.invitations.withdraw(guild_id, user_id)
            return NO_ACCESS._replace(is_member=False)
        return access_to(channel, member)
