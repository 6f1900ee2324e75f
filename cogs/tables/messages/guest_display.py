"""The messages of a table among guests, where the bot has the tokens of taps and nothing else."""

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.messages.follow_ups import FollowUps
from cogs.core.runtime.clock import is_due
from cogs.tables.channels import can_post_as_guest
from cogs.tables.messages.display import TableDisplay
from cogs.tables.messages.guest_calls import GuestCalls
from cogs.tables.messages.guest_table_message import GuestTableMessage
from cogs.tables.messages.screens import TableScreens


class GuestDisplay(TableDisplay):
    calls: GuestCalls

    def __init__(self, screens: TableScreens) -> None:
        self._follow_ups = FollowUps()
        super().__init__(screens)

    def _make_calls(self) -> GuestCalls:
        return GuestCalls(self.screens, self._is_following, self._follow_ups)

    def _make_table_message(self) -> GuestTableMessage:
        return GuestTableMessage(self.screens, self._hands_show_the_ask, self.calls, self._follow_ups)

    async def can_be_played(self) -> bool:
        """Nobody's time runs out on a turn that they could not be told of."""
        async with self.live.change() as change:
            if change.table.phase == "playing" and is_due(change.table.deadline, change.now):
                change.call(self.calls.untold())
        return True

    def note_visit(self, reply: Reply) -> None:
        super().note_visit(reply)
        if reply.channel_id == self.live.table.channel_id and can_post_as_guest(reply):
            self._follow_ups.note(reply)
            self.calls.refresh()

    async def post_as(self, reply: Reply) -> None:
        self.note_visit(reply)
        try:
            await super().post_as(reply)
        except Refusal:
            # Discord has hidden it from the others, and would hide its follow-ups too.
            self._follow_ups.clear()
            async with self.live.change() as change:
                if change.table.is_open and change.table.message_id is None:
                    change.call_off("vanished")
            raise

    async def open_hand(self, reply: Reply) -> None:
        """A tap on the table is the one chance to bring it up to date."""
        await self.note_look(reply)
        if reply.is_on_a_screen_for_all:
            await self.answer_publicly(reply)
        await super().open_hand(reply)

    def _follows_the_table(self, user_id: int | None) -> bool:
        return self.table_message.has_token and user_id in self._at_the_table
