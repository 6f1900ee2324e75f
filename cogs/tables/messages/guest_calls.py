"""The pings of a table among guests. They ride on the players' taps, and cannot be deleted later."""

from collections.abc import Callable
from math import inf

import discord

from cogs.core.messages.calls import Call
from cogs.core.messages.follow_ups import FollowUps
from cogs.core.outbox.outbox import ping_of
from cogs.tables.flow.clocks import LOOKING_SECONDS, SLOW_TIMER
from cogs.tables.messages.calls import TableCalls
from cogs.tables.messages.screens import TableScreens


class GuestCalls(TableCalls):
    def __init__(
        self, screens: TableScreens, is_following: Callable[[int | None], bool], follow_ups: FollowUps
    ) -> None:
        super().__init__(screens, is_following)
        self._follow_ups = follow_ups

    def wanted(self) -> list[Call]:
        table = self._live.table
        if not (table.is_open and table.kind.has_only_tokens):
            return []
        calls = [*self._to_the_unaware(), self._to_the_next()] if table.in_game else self._to_the_host()
        can_send = self._follow_ups.are_possible and table.phase != "paused"
        return [
            call._replace(stays=True, direct=None, due_at=call.due_at if can_send else inf) for call in calls
        ]

    def _to_the_next(self) -> Call:
        table = self._live.table
        user_ids = [table.seats[at].user_id or 0 for at in self._not_looking()]
        due_at = (table.deadline or 0) - table.timer + min(LOOKING_SECONDS, table.timer / 2)
        turn = self._call(self._turn, user_ids, self._screens.words, "call-guest-turn")
        return turn._replace(due_at=due_at, purpose="nudge")

    def untold(self) -> list[int]:
        """The awaited seats that cannot know it, because no hand shows it and no call could be sent."""
        table = self._live.table
        if self.is_sent(self._turn):
            return []
        awaited = {at: table.seats[at].user_id or 0 for at in self._awaited()}
        return [
            at
            for at, user_id in awaited.items()
            if not (self._is_following(user_id) or self._services.gate.objection("nudge", user_id))
        ]

    async def discard(self, channel_id: int, message_id: int) -> None:
        """An old copy of the table stays, and points to the new one once it is tapped."""

    @property
    def _turn(self) -> str:
        return f"turn {self._live.table.ask_id}"

    def _awaited(self) -> list[int]:
        seats = self._live.table.seats
        awaited = (ask.seat for ask in self._live.asks if ask.awaited and not ask.lapse)
        return [at for at in awaited if seats[at].is_present and not seats[at].is_unaware]

    def _not_looking(self) -> list[int]:
        table = self._live.table
        return [
            at
            for at in self._awaited()
            if table.timer >= SLOW_TIMER or not self._is_following(table.seats[at].user_id)
        ]

    async def _post(self, call: Call) -> discord.Message:
        message, _ = await self._follow_ups.send(**ping_of(call.text, call.user_ids, call.buttons))
        return message
