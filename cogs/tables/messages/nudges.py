"""Pings for those whom a table waits for. Each is deleted once it has been answered."""

from contextlib import suppress

import discord

from cogs.core.buttons import button_id
from cogs.core.components import BLUE, Button, Screen, countdown, framed, rows
from cogs.tables.flow.clocks import SLOW_TIMER
from cogs.tables.messages.screens import TableScreens
from cogs.text.catalogue import Words
from data.models import Nudge, Table


class Nudges:
    def __init__(self, screens: TableScreens) -> None:
        self._screens = screens
        self._live = screens.live
        self._services = screens.live.services
        self._deleting: set[Nudge] = set()

    def follow(self, before: Table) -> None:
        table = self._live.table
        sizes = self._live.game.seats_for(table.options)
        has_grown = (
            table.phase == "lobby" and 0 < len(before.seats) < len(table.seats) and table.seats[-1].is_person
        )
        if has_grown and table.timer >= SLOW_TIMER and len(table.seats) in (sizes[0], sizes[-1]):
            self.send(table.seat_of(table.host_id or 0) or 0)
        self.tidy()

    def send(self, seat: int) -> None:
        self._services.tasks.spawn(self._send(seat), self._live)

    def tidy(self) -> None:
        nudges = self._live.table.nudges
        newest = {nudge.seat: nudge for nudge in nudges}
        for nudge in nudges:
            if nudge not in self._deleting and (newest[nudge.seat] != nudge or self._is_answered(nudge)):
                self._deleting.add(nudge)
                self._services.tasks.spawn(self._delete(nudge), self._live)

    def _is_answered(self, nudge: Nudge) -> bool:
        table = self._live.table
        if nudge.ask_id is None:
            return table.phase != "lobby"
        return table.phase != "playing" or not any(
            ask.awaited and (ask.id, ask.seat) == (nudge.ask_id, nudge.seat) for ask in self._live.asks
        )

    async def _send(self, at: int) -> None:
        table, services = self._live.table, self._services
        seat = table.seats[at]
        preferences = services.store.settings.player(seat.user_id)
        if seat.user_id is None or not preferences.nudges:
            return
        message = None
        if preferences.dm_hands and not seat.dm_closed:
            with suppress(discord.Forbidden):
                async with services.pacer.turn():
                    direct = await services.client.create_dm(discord.Object(seat.user_id))
                message = await self._post(direct.id, seat.user_id, Words(seat.locale))
        message = message or await self._post(table.channel_id, seat.user_id, self._screens.words)
        nudge = Nudge(at, table.ask_id if table.in_game else None, message.channel.id, message.id)
        if self._is_answered(nudge):
            await self._delete(nudge)
        else:
            async with self._live.change() as change:
                change.table.nudges += (nudge,)

    async def _post(self, channel_id: int, user_id: int, words: Words) -> discord.Message:
        return await self._services.ping(channel_id, self._screen(user_id, words), [user_id])

    def _screen(self, user_id: int, words: Words) -> Screen:
        table, player = self._live.table, f"<@{user_id}>"
        if table.phase == "lobby":
            is_full = len(table.seats) == self._live.game.seats_for(table.options)[-1]
            return framed(words("nudge-host", player=player, link=table.link, full=int(is_full)))
        text = words(
            "nudge" if table.nudge_at else "nudge-last",
            player=player,
            link=table.link,
            due=countdown(table.deadline or 0),
        )
        return framed(text, *rows([Button(words("button-hand"), button_id("hand", table.id), BLUE)]))

    async def _delete(self, nudge: Nudge) -> None:
        await self._services.tidy_away(nudge.channel_id, nudge.message_id)
        async with self._live.change() as change:
            change.table.nudges = tuple(each for each in change.table.nudges if each != nudge)
        self._deleting.discard(nudge)
