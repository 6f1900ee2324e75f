"""All messages of one table, and when each is brought up to date."""

from collections.abc import Sequence
from itertools import count

import discord

from cogs.core.components import Button, framed
from cogs.core.errors import UNKNOWN_MESSAGE
from cogs.core.replies import Reply
from cogs.core.synced_message import Token
from cogs.tables.flow import seating
from cogs.tables.flow.live_table import Changed
from cogs.tables.flow.seating import Person
from cogs.tables.messages.calls import TableCalls
from cogs.tables.messages.hand_message import DirectHandMessage, HandMessage
from cogs.tables.messages.screens import TableScreens
from cogs.tables.messages.table_message import TableMessage
from cogs.tables.messages.watch_message import WatchMessage
from data.models import Table

_LOOKS = count(1)


class TableDisplay:
    def __init__(self, screens: TableScreens) -> None:
        self.live = screens.live
        self.screens = screens
        self.table_message = TableMessage(screens, self._hands_show_the_ask)
        self._calls = TableCalls(screens)
        self._ephemeral: dict[int, HandMessage] = {}
        self._direct: dict[int, DirectHandMessage] = {}
        # Each player's tap in the lobby, through which their first hand can be sent.
        self._arrivals: dict[int, Token] = {}
        self._owed_note: set[int] = set()
        self._held_back = False
        # By user: the number of their latest look at their hand, counted over all tables.
        self.looked_at: dict[int, int] = {}
        # By user.
        self._watching: dict[int, WatchMessage] = {}

    def follow(self, changed: Changed) -> None:
        """React to a change that has been stored."""
        before, asked, events = changed
        live, table = self.live, self.live.table
        self._calls.refresh()
        self.table_message.follow_table()
        began = before.phase == "lobby" and table.phase == "playing"
        ended = before.phase != table.phase == "finished"
        if self.table_message.buried and (began or ended or any(map(self.screens.ui.is_break, events))):
            self.table_message.wants_repost = True
        # Computers answer within moments; their moves are then shown together.
        if live.awaits_only_computers:
            self._held_back = True
        elif events or self._held_back or not _differs_only_in_state(before, table):
            self.refresh()
        else:
            # A secret answer shows on the table as "has picked", and in no hand but its owner's.
            owners = {table.seats[ask.seat].user_id for ask in asked if ask not in live.asks}
            for hand in self._hands():
                if hand.user_id in owners:
                    hand.refresh()
            self.table_message.refresh()

    def refresh(self) -> None:
        self._held_back = False
        self._calls.refresh()
        self._match_direct_hands()
        for message in (self.table_message, *self._hands(), *self._watching.values()):
            message.refresh()

    async def post_as(self, reply: Reply) -> None:
        if not await self.table_message.post_as(reply):
            await reply.say("table-posted", link=self.live.table.link)

    def note_visit(self, reply: Reply) -> None:
        """Learns from a command or tap which permissions the bot has in that channel."""
        table, interaction = self.live.table, reply.interaction
        if not table.kind.has_message:
            self.screens.pictures = self.live.services.can_attach(reply)
        elif reply.channel_id == table.channel_id:
            self.screens.pictures = interaction.app_permissions.attach_files
            self.table_message.note_visit(interaction)

    async def watch(self, reply: Reply, buttons: Sequence[Button]) -> None:
        self._watching[reply.user_id] = message = WatchMessage(self.screens, reply, buttons)
        await message.open(reply)

    def stop_showing_to(self, user_id: int) -> None:
        if message := self._watching.pop(user_id, None):
            message.token = None

    def note_arrival(self, reply: Reply) -> None:
        self._arrivals[reply.user_id] = Token(reply.interaction.followup)
        if self.live.table.in_game:
            # The game started while the answer to this tap was on its way.
            self.deal_hands()

    def deal_hands(self) -> None:
        """At the start, send everyone their hand without their asking."""
        self._match_direct_hands()
        for seat in self.live.table.seats:
            if seat.user_id and seat.user_id not in self._direct:
                self._send_hand(seat.user_id, seat.locale)

    async def move_hand_here(self, reply: Reply) -> None:
        """Shows the hand in the channel, for somebody who has just switched off hands by direct message."""
        table = self.live.table
        if (
            table.in_game
            and table.channel_id == reply.channel_id
            and table.seat_of(reply.user_id) is not None
        ):
            await self.open_hand(reply)

    def _fall_back(self, user_id: int, locale: str) -> None:
        self._owed_note.add(user_id)
        if hand := self._ephemeral.get(user_id):
            self._pass_note(hand)
            hand.refresh()
        else:
            self._send_hand(user_id, locale)

    async def note_look(self, reply: Reply) -> None:
        """Whoever sees their hand knows that the game is on."""
        if self.live.table.seat_of(reply.user_id) in self.live.table.unaware:
            async with self.live.change() as change:
                if change.table.in_game:
                    seating.come_back(change, Person(reply.user_id, "", reply.locale, is_moderator=False))

    async def open_hand(self, reply: Reply) -> None:
        await self.note_look(reply)
        await self._new_hand(reply.user_id, reply.locale, reply.channel_id).open(reply)

    def hand_tapped(self, reply: Reply) -> HandMessage | None:
        """Returns the hand that was tapped, and keeps that one up to date.

        Returns None for a public message.
        """
        message = reply.interaction.message
        hand: HandMessage | None
        if message is None or not (message.flags.ephemeral or reply.interaction.guild_id is None):
            return None
        self.looked_at[reply.user_id] = next(_LOOKS)
        known = (self._direct.get(reply.user_id), self._ephemeral.get(reply.user_id))
        hand = next((each for each in known if each and each.message_id == message.id), None)
        if hand is None:
            hand = self._new_hand(reply.user_id, reply.locale, reply.channel_id, message.id)
            hand.is_direct = not message.flags.ephemeral
        else:
            hand.locale, hand.note = reply.locale, None
        return hand

    async def answer_publicly(self, reply: Reply) -> None:
        """Answer a tap on the table, or on a copy of it that was left behind."""
        message = reply.interaction.message
        try:
            if message and self.table_message.is_message(message.id):
                await self.table_message.answer(reply)
            else:
                await reply.update(framed(self.screens.words("table-moved", link=self.live.table.link)))
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            await reply.say("table-posted", link=self.live.table.link)

    def _hands(self) -> list[HandMessage]:
        return [*self._ephemeral.values(), *self._direct.values()]

    def _hands_show_the_ask(self) -> bool:
        """Whether everybody who is awaited has a hand that updates itself."""
        updating = {*self._direct, *(hand.user_id for hand in self._ephemeral.values() if hand.has_token)}
        awaited = [self.live.table.seats[ask.seat] for ask in self.live.asks if ask.awaited]
        return all(seat.user_id in updating for seat in awaited if seat.is_present)

    def _new_hand(
        self, user_id: int, locale: str, channel_id: int, message_id: int | None = None
    ) -> HandMessage:
        self.looked_at[user_id] = next(_LOOKS)
        if old := self._ephemeral.get(user_id):
            old.leave_behind()
        hand = self._ephemeral[user_id] = HandMessage(self.screens, user_id, locale, channel_id, message_id)
        self._pass_note(hand)
        return hand

    def _pass_note(self, hand: HandMessage) -> None:
        if hand.user_id in self._owed_note:
            self._owed_note.remove(hand.user_id)
            hand.warn("dm-closed")

    def _send_hand(self, user_id: int, locale: str) -> None:
        token = self._arrivals.pop(user_id, None)
        if token and token.is_alive and user_id not in self._ephemeral:
            hand = self._new_hand(user_id, locale, self.live.table.channel_id)
            self.live.services.tasks.spawn(hand.open_after(token), self.live)

    def _match_direct_hands(self) -> None:
        live = self.live
        for at, seat in enumerate(live.table.seats):
            if seat.user_id is None or not seat.is_person or seat.dm_closed or not live.table.guild_id:
                continue
            if not live.services.store.settings.player(seat.user_id).dm_hands:
                if old := self._direct.pop(seat.user_id, None):
                    old.leave_behind()
            elif seat.user_id not in self._direct and (live.table.in_game or seat.dm_message_id):
                self._direct[seat.user_id] = DirectHandMessage(
                    self.screens, seat.user_id, at, self._fall_back
                )


def _differs_only_in_state(before: Table, after: Table) -> bool:
    moved = {
        name: getattr(after, name)
        for name in (
            "state",
            "log_length",
            "attendance",
            "acted_at",
            "changed_at",
            "calls",
            "nudge_at",
            "nudges_due",
        )
    }
    return vars(before) | moved == vars(after)
