"""A table with all its messages, and when each is brought up to date."""

from collections.abc import Sequence
from functools import partial
from itertools import count

import discord

from cogs.core.answers.replies import Reply
from cogs.core.errors import UNKNOWN_MESSAGE
from cogs.core.outbox.transport import FollowUps, Token
from cogs.core.runtime.clock import is_due
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.screens.components import Button
from cogs.core.services import Services
from cogs.tables.flow import seating, ways_out
from cogs.tables.flow.live_table import Changed, LiveTable
from cogs.tables.flow.seating import Person
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.hooks import Hooks
from cogs.tables.messages.calls import TableCalls
from cogs.tables.messages.hand_message import DirectHandMessage, Hand, PrivateHandMessage
from cogs.tables.messages.screens import TableScreens
from cogs.tables.messages.table_message import TableMessage
from cogs.tables.messages.watch_message import WatchMessage
from data.marks import hand_key
from data.models import Table

_LOOKS = count(1)
# Once nobody has answered for so long, those who have are told for whom they wait.
_LULL_SECONDS = 15


class ShownTable(LiveTable):
    def __init__(self, services: Services, features: Sequence[Hooks], ui: AnyGameUI, table: Table) -> None:
        super().__init__(services, features, ui.game, table)
        if table.kind.has_only_tokens:
            self.transport = FollowUps(services.outbox.pictures)
        self.screens = TableScreens(self, ui, features)
        self.table_message = TableMessage(self.screens, self._hands_show_the_ask)
        self.calls = TableCalls(self.screens, self.table_message, self._is_following)
        self._ephemeral: dict[int, Hand] = {}
        self._direct: dict[int, Hand] = {}
        # A tap takes such a hand up again, or its late "has moved" would overwrite the answer.
        self._left_behind: dict[int, Hand] = {}
        # Each player's tap in the lobby, through which their first hand can be sent.
        self._arrivals: dict[int, Token] = {}
        self._owed_note: set[int] = set()
        self._at_the_table: set[int] = set()
        self._held_back = False
        self._lull = KeepingUp(services.tasks, self, self._name_the_awaited)
        # By user: the number of their latest look at their hand, counted over all tables.
        self.looked_at: dict[int, int] = {}
        # By user.
        self._watching: dict[int, WatchMessage] = {}

    async def is_reachable(self) -> bool:
        if self.table.kind.has_only_tokens:
            # Nobody's time runs out on a turn that they could not be told of.
            async with self.change() as change:
                if change.table.phase == "playing" and is_due(change.table.clock.deadline, change.now):
                    change.wait_for(self.calls.untold())
        is_shown = not self.table.kind.has_message or await self.table_message.is_reachable()
        return await super().is_reachable() and is_shown

    async def forget(self, user_id: int) -> None:
        if hand := self._direct.pop(user_id, None):
            hand.leave_behind()
        async with self.change() as change:
            ways_out.forget(change, user_id)
            self.note(hand_key(user_id, self.table.id))

    def follow(self, changed: Changed) -> None:
        """React to a change that has been stored."""
        before, asked, events = changed
        table = self.table
        self.calls.refresh()
        self.table_message.follow_table()
        began = before.phase == "lobby" and table.phase == "playing"
        ended = before.phase != table.phase == "finished"
        if self.table_message.buried and (began or ended or any(map(self.screens.ui.is_break, events))):
            self.table_message.wants_repost = True
        # Computers answer within moments; their moves are then shown together.
        if self.awaits_only_computers:
            self._held_back = True
        elif events or self._held_back or not _differs_only_in_state(before, table):
            self._show()
        elif owners := {table.seats[ask.seat].user_id for ask in asked if ask not in self.asks}:
            # A secret answer shows on the table as "has picked", and in no hand but its owner's.
            names_the_awaited = self.screens.lull_at == table.clock.ask_id
            for hand in self._hands():
                if hand.user_id in owners or (names_the_awaited and hand.has_answered):
                    hand.message.refresh()
            self._lull.poke_at(table.changed_at + _LULL_SECONDS)
            self.table_message.refresh()

    async def _name_the_awaited(self) -> None:
        if waiting := [hand for hand in self._hands() if hand.has_answered]:
            self.screens.lull_at = self.table.clock.ask_id
        for hand in waiting:
            hand.message.refresh()

    def refresh(self) -> None:
        self._show()
        self.wake()

    def _show(self) -> None:
        self._held_back, is_waiting = False, any(hand.has_answered for hand in self._hands())
        self._lull.poke_at(self.table.changed_at + _LULL_SECONDS if is_waiting else None)
        self.calls.refresh()
        self._match_direct_hands()
        hands = (hand.message for hand in self._hands())
        for message in (self.table_message, *hands, *self._watching.values()):
            message.refresh()

    async def post_as(self, reply: Reply) -> None:
        if not await self.table_message.post_as(reply):
            await reply.say("table-posted", link=self.table.link)

    def note_visit(self, reply: Reply) -> None:
        """Learns from a command or tap which permissions the bot has in that channel."""
        if not self.table.kind.has_message or reply.channel_id == self.table.channel_id:
            self.screens.pictures = reply.can_attach
        if self.table.kind.has_message:
            self.table_message.note_visit(reply)
        if not self.transport.is_member:
            self.calls.refresh()

    async def watch(self, reply: Reply, buttons: Sequence[Button]) -> None:
        self._watching[reply.user_id] = message = WatchMessage(self.screens, reply, buttons)
        await message.show(reply)

    def stop_showing_to(self, user_id: int) -> None:
        if message := self._watching.pop(user_id, None):
            message.token = None

    def note_arrival(self, reply: Reply) -> None:
        """Called after the answer to a tap that took a seat, or started the game."""
        if reply.is_answered.is_set() and reply.channel_id == self.table.channel_id:
            self._arrivals[reply.user_id] = Token(reply.interaction.followup)
        if self.table.in_game:
            self.calls.note_look(reply.user_id)
        self.deal_hands()

    def deal_hands(self) -> None:
        """Once the game has started, sends everyone their hand without their asking."""
        if not self.table.in_game:
            return
        self._match_direct_hands()
        for seat in self.table.seats:
            if seat.user_id and seat.user_id not in self._direct:
                self._send_hand(seat.user_id, seat.locale)

    def _fall_back(self, user_id: int, locale: str) -> None:
        self._owed_note.add(user_id)
        if hand := self._ephemeral.get(user_id):
            self._pass_note(hand)
            hand.message.refresh()
        else:
            self._send_hand(user_id, locale)

    async def note_look(self, reply: Reply) -> None:
        """Whoever sees their hand knows that the game is on."""
        self.calls.note_look(reply.user_id)
        if self.table.seat_of(reply.user_id) in self.table.unaware:
            async with self.change() as change:
                if change.table.in_game:
                    seating.come_back(change, Person(reply.user_id, "", reply.locale, is_moderator=False))

    async def open_hand(self, reply: Reply) -> None:
        await self.note_look(reply)
        await self.computers_done()
        if reply.is_on_a_screen_for_all and not self.transport.is_member:
            # A tap on the table is the one chance to bring it up to date.
            await self.answer_publicly(reply)
        hand = self._new_hand(reply.user_id, reply.locale, reply.channel_id)
        await hand.message.open(reply.private, Token(reply.interaction.followup))

    def hand_tapped(self, reply: Reply) -> Hand | None:
        """The hand that was tapped, which is kept up to date from now on. None for a public message."""
        message = reply.interaction.message
        if message is None or not (message.flags.ephemeral or reply.is_in_bot_dm):
            return None
        self.looked_at[reply.user_id] = next(_LOOKS)
        newest = self._ephemeral.get(reply.user_id)
        known = (self._direct.get(reply.user_id), newest, self._left_behind.get(reply.user_id))
        hand = next((each for each in known if each and each.message.message_id == message.id), None)
        if newest and newest.message.is_on_its_way and (hand is None or hand.has_moved):
            hand = newest
        if hand is None:
            return self._new_hand(reply.user_id, reply.locale, reply.channel_id, message)
        hand.locale, hand.note = reply.locale, None
        return self._take_up(hand) if hand.has_moved else hand

    async def answer_publicly(self, reply: Reply) -> None:
        if self.table.play.log_length > 0 and self.table.seat_of(reply.user_id) is not None:
            self._at_the_table.add(reply.user_id)
        await self.redraw_tapped(reply)

    async def redraw_tapped(self, reply: Reply) -> None:
        """Answer a tap on the table, or on a copy of it that was left behind."""
        message = reply.interaction.message
        try:
            if message and self.table_message.is_message(message.id):
                await self.table_message.answer(reply, self.computers_done)
            elif message and message.content:
                # It is a call, which goes by itself once it is no longer true.
                await reply.acknowledge()
            else:
                await reply.update(self.screens.words("table-moved", link=self.table.link))
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            await reply.say("table-posted", link=self.table.link)

    def _hands(self) -> list[Hand]:
        return [*self._ephemeral.values(), *self._direct.values()]

    def _has_live_hand(self, user_id: int | None) -> bool:
        """Whether their hand updates itself."""
        hand = self._ephemeral.get(user_id or 0)
        return user_id in self._direct or (hand is not None and hand.message.has_token)

    def _hands_show_the_ask(self) -> bool:
        return all(self._has_live_hand(self.table.seats[at].user_id) for at in self.awaited_people)

    def _is_following(self, user_id: int | None) -> bool:
        """Somebody who plays from the table's own buttons needs no hand."""
        has_seen_it = user_id in self.calls.have_looked or user_id in self._direct
        return (has_seen_it and self._has_live_hand(user_id)) or (
            user_id in self._at_the_table and (self.transport.is_member or self.table_message.has_token)
        )

    def _new_hand(
        self, user_id: int, locale: str, channel_id: int, tapped: discord.Message | None = None
    ) -> Hand:
        self.looked_at[user_id] = next(_LOOKS)
        hand = Hand(self.screens, user_id, locale, tapped is not None and not tapped.flags.ephemeral)
        hand.message = PrivateHandMessage(hand, channel_id, tapped.id if tapped else None)
        return self._take_up(hand)

    def _take_up(self, hand: Hand) -> Hand:
        if old := self._ephemeral.get(hand.user_id):
            self._left_behind[hand.user_id] = old
            old.leave_behind()
        self._ephemeral[hand.user_id], hand.has_moved = hand, False
        self._pass_note(hand)
        return hand

    def _pass_note(self, hand: Hand) -> None:
        if hand.user_id in self._owed_note:
            self._owed_note.remove(hand.user_id)
            hand.warn("dm-closed")

    def _send_hand(self, user_id: int, locale: str) -> None:
        token = self._arrivals.pop(user_id, None)
        if token and token.is_alive and user_id not in self._ephemeral:
            hand = self._new_hand(user_id, locale, self.table.channel_id)
            services, follow_up = self.services, partial(token.webhook.send, ephemeral=True, wait=True)
            send = partial(services.outbox.pictures.send, follow_up, channel_id=self.table.channel_id)
            services.tasks.spawn(hand.message.open(send, token), self)

    def _match_direct_hands(self) -> None:
        table = self.table
        for at, seat in enumerate(table.seats if table.guild_id else ()):
            if (user_id := seat.user_id) is None or not seat.is_person or seat.dm_closed:
                continue
            if not self.services.store.settings.player(user_id).dm_hands:
                if old := self._direct.pop(user_id, None):
                    old.leave_behind()
            elif user_id not in self._direct and (table.in_game or self.receipt(hand_key(user_id, table.id))):
                hand = self._direct[user_id] = Hand(self.screens, user_id, seat.locale, is_direct=True)
                hand.message = DirectHandMessage(hand, at, self._fall_back)


def _differs_only_in_state(before: Table, after: Table) -> bool:
    def shown(table: Table) -> tuple[object, ...]:
        clock, votes = table.clock, (table.play.finish_votes, table.play.ending)
        times = (clock.ask_id, clock.deadline, clock.time_up_at)
        return table.stage, table.seats, table.kind, table.host_id, table.channel_id, times, votes

    return after.phase == "playing" and shown(before) == shown(after)
