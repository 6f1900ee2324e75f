"""/preferences, and the buttons on a call that change them."""

from collections.abc import Collection
from functools import partial
from typing import Any

import discord
from discord import app_commands

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import REQUEST_FAILED, Refusal
from cogs.core.gate import Ping
from cogs.core.runtime import clock
from cogs.core.screens.components import MAX_OPTIONS, Button, Menu, MenuOption, Part
from cogs.core.screens.controls import button_id, switch
from cogs.tables.feature import Feature
from cogs.tables.flow import seating
from cogs.text import names
from cogs.text.catalogue import Words, described
from data.marks import mark_of
from data.stores.settings import Avoided, Preferences

_SWITCHES = ("dm_hands", "nudges", "invitations", "pictures")
_HOUR = 3600


class PlayerPreferences(Feature):
    @app_commands.command(description=described("command-preferences"))
    async def preferences(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            await self._show(reply)

    @route("prefer", str, int)
    async def _switch(self, reply: Reply, name: str, on: int) -> None:
        if name not in _SWITCHES:
            raise Refusal("button-unknown")
        await self._change(reply, **{name: bool(on)})
        await self._show(reply)
        live = self._tables.in_channel(reply.channel_id) if name == "dm_hands" and not on else None
        if live and live.table.in_game and live.table.seat_of(reply.user_id) is not None:
            await live.open_hand(reply)

    @route("no-invitations")
    async def _refuse_invitations(self, reply: Reply) -> None:
        await self._change(reply, invitations=False)
        await self._confirm(reply, reply.words("invitations-off"), button_id("prefer", "invitations", 1))

    @route("quiet")
    async def _be_quiet(self, reply: Reply) -> None:
        """Around the hour of the call, which may be long before the tap."""
        call = reply.interaction.message
        hour = int((call.created_at.timestamp() if call else clock.now()) // _HOUR)
        hours = {*self._own(reply).quiet_hours, *((hour + step) % 24 for step in (-1, 0, 1))}
        await self._change(reply, quiet_hours=tuple(sorted(hours)))
        await self._confirm(reply, _quiet_text(reply.words, hours), button_id("any-hour"), "button-any-hour")

    @route("any-hour")
    async def _end_quiet(self, reply: Reply) -> None:
        await self._change(reply, quiet_hours=())
        await self._show(reply)

    @route("avoid", int)
    async def _avoid(self, reply: Reply, user_id: int) -> None:
        if user_id == reply.user_id:
            raise Refusal("avoid-self")
        try:
            other = await self._services.outbox.request(partial(self._services.client.fetch_user, user_id))
        except discord.NotFound:
            raise Refusal("button-unknown") from None
        except REQUEST_FAILED:
            raise Refusal("busy") from None
        new = Avoided(mark_of(user_id, reply.user_id), user_id, names.plain(other.display_name))
        others = [each for each in self._own(reply).avoided if each.mark != new.mark]
        if len(others) >= MAX_OPTIONS:
            raise Refusal("avoid-too-many", limit=MAX_OPTIONS).offering(
                "button-preferences", button_id("preferences")
            )
        await self._change(reply, avoided=(*others, new))
        await self._confirm(reply, reply.words("avoided", name=other.mention), button_id("unavoid", new.mark))

    @route("unavoid", int)
    async def _stop_avoiding(self, reply: Reply, mark: int) -> None:
        others = tuple(each for each in self._own(reply).avoided if each.mark != mark)
        await self._change(reply, avoided=others)
        await self._show(reply)

    @route("preferences")
    async def _show(self, reply: Reply) -> None:
        words, own = reply.words, self._own(reply)
        parts: list[Part] = []
        for name in _SWITCHES:
            key = name.replace("_", "-")
            parts.append(switch(words, f"preference-{key}", getattr(own, name), "prefer", name))
            parts.append(f"-# {words(f'preference-{key}-detail')}")
            if name == "invitations":
                parts.append(words("preference-all-pings", on=int(own.wants_pings)))
        if own.quiet_hours:
            parts.append(_quiet_text(words, own.quiet_hours))
            parts.append(Button(words("button-any-hour"), button_id("any-hour")))
        if own.avoided:
            people = [
                MenuOption(name or words("name-forgotten"), button_id("unavoid", mark))
                for mark, _, name in own.avoided
            ]
            parts.append(Menu(words("preference-avoided", count=len(people)), people))
        await reply.show(words("preferences-title"), *parts)

    def _own(self, reply: Reply) -> Preferences:
        return self._store.settings.player(reply.user_id)

    async def _change(self, reply: Reply, **changes: Any) -> None:
        await self._store.settings.change_player(reply.user_id, **changes)
        for live in self._tables.of_player(reply.user_id):
            async with live.change() as change:
                # A call that they have just turned down keeps no seat for them.
                for why, by_id, user_ids, _ in change.table.lobby.invitations:
                    purpose: Ping = "wish" if why == "wish" else "invitation"
                    objection = self._services.gate.objection(purpose, reply.user_id, by_id=by_id)
                    if reply.user_id in user_ids and objection in ("avoided", "unwilling"):
                        seating.stop_expecting(change.table, reply.user_id)
            live.refresh()

    async def _confirm(self, reply: Reply, text: str, undo_id: str, label: str = "button-undo") -> None:
        await reply.show(text, Button(reply.words(label), undo_id))


def _quiet_text(words: Words, hours: Collection[int]) -> str:
    """Discord shows each time by the reader's own clock."""
    midnight = int(clock.now() // (24 * _HOUR)) * 24
    spans = []
    for first in [hour for hour in sorted(hours) if (hour - 1) % 24 not in hours] or [0]:
        end = next((hour for hour in range(first, first + 24) if hour % 24 not in hours), first + 24)
        spans.append("–".join(f"<t:{(midnight + hour) * _HOUR}:t>" for hour in (first, end)))
    return words("quiet-hours", hours=words.listed(spans))
