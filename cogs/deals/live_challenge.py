"""An open challenge in memory: its message, which is its board, and its one call."""

from collections.abc import Iterator

from cogs.core.live_document import LiveDocument
from cogs.core.messages.delivery import Call, Delivery
from cogs.core.messages.posted_message import PostedMessage
from cogs.core.outbox.transport import FollowUps
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, Button, Screen
from cogs.core.screens.controls import button_id
from cogs.core.services import Services
from cogs.deals.challenge_screens import BOARD_SIZE, board_screen
from cogs.tables.messages.calls import peace_buttons
from cogs.text import names
from cogs.text.catalogue import Words
from data.challenge import Challenge
from data.stores.deals import Attempt
from data.stores.invitations import Caller


class LiveChallenge(LiveDocument[Challenge]):
    """Its week is the same for everybody, so an outage gives no time back."""

    def __init__(self, services: Services, challenge: Challenge, attempts: list[Attempt]) -> None:
        super().__init__(services, services.store.challenges, challenge)
        if not challenge.guild_id:
            self.transport = FollowUps(services.outbox.pictures)
        self.attempts = attempts
        self.message = _Board(self, challenge.channel_id)
        Delivery(self, self._calls)

    @property
    def words(self) -> Words:
        return self.words_in(self.document.locale)

    @property
    def next_duty(self) -> float | None:
        return self.document.closes_at if self.document.is_open else None

    def do_duty(self, draft: Challenge) -> None:
        draft.is_closed = True
        forget_sender(draft)

    async def close(self) -> None:
        async with self.change() as challenge:
            self.do_duty(challenge)

    async def read_attempts(self) -> None:
        self.attempts = await self.services.store.deals.attempts(self.document.id)
        self.refresh()

    async def catch_up(self) -> None:
        challenge = self.document
        if challenge.to_invite and challenge.by_id:
            caller = Caller(challenge.id, challenge.guild_id, challenge.by_id, clock.now())
            found = await self.services.gate.let_call(
                caller, challenge.channel_id, None, challenge.to_invite, BOARD_SIZE
            )
            async with self.change() as challenge:
                challenge.invited = tuple(each for each in challenge.to_invite if found.get(each, "") is None)
                challenge.to_invite = ()

    def _calls(self) -> Iterator[Call]:
        challenge, words = self.document, self.words
        begun = {each.user_id for each in self.attempts}
        if missing := [each for each in challenge.invited if each not in begun]:
            play = Button(words("button-play"), button_id("challenge", challenge.id), BLUE)
            text = words("call-challenge", name=names.escaped(challenge.by_name))
            buttons = [play, *peace_buttons(words, (challenge.by_id or 0, challenge.by_name))]
            yield Call("return", challenge.channel_id, missing, text, buttons, purpose="invitation")


class _Board(PostedMessage):
    """A board that somebody deletes stays deleted."""

    _SECONDS_AFTER_DELETIONS = ()
    _owner: LiveChallenge
    holds_the_clock = False
    is_at_rest = True

    @property
    def is_wanted(self) -> bool:
        return self._owner.document.is_open or bool(self._owner.attempts)

    def render(self) -> Screen:
        return board_screen(self._owner.words, self._owner.document, self._owner.attempts)


def forget_sender(challenge: Challenge) -> None:
    challenge.by_id, challenge.by_name, challenge.to_invite, challenge.invited = None, "", (), ()
