"""An open challenge in memory: its message, which is its board, and its one call."""

from copy import copy

from cogs.core.answers.buttons import button_id
from cogs.core.answers.replies import Reply
from cogs.core.errors import unless_passing
from cogs.core.messages.calls import Call, Calls
from cogs.core.messages.synced_message import SyncedMessage, Token
from cogs.core.runtime.live_document import LiveDocument, LostTime
from cogs.core.screens.components import BLUE, Button, Screen
from cogs.core.services import Services
from cogs.deals.challenge_screens import board_screen
from cogs.tables.messages.calls import peace_buttons
from cogs.text import names
from cogs.text.catalogue import Words
from data.challenge import Challenge
from data.kinds import CHALLENGE_SECONDS
from data.stores.deals import Attempt

_UNPOSTED_SECONDS = 3600


class LiveChallenge(LiveDocument[Challenge]):
    """Its week is the same for everybody, so an outage gives no time back."""

    def __init__(self, services: Services, challenge: Challenge, attempts: list[Attempt]) -> None:
        super().__init__(services.tasks, challenge.guild_id)
        self.services = services
        self.challenge = challenge
        self.attempts = attempts
        self.message = _Board(self)
        self.calls = _ReturnCall(self)

    def __str__(self) -> str:
        return f"challenge {self.challenge.id} (channel {self.challenge.channel_id})"

    @property
    def words(self) -> Words:
        return Words(self.services.store.settings.server(self.guild_id).language or self.challenge.locale)

    @property
    def changed_at(self) -> float:
        return self.challenge.changed_at

    @property
    def next_duty(self) -> float | None:
        """One whose post has failed is closed early."""
        challenge = self.challenge
        early = 0 if challenge.message_id else CHALLENGE_SECONDS - _UNPOSTED_SECONDS
        return challenge.closes_at - early if challenge.is_open else None

    def draft(self, now: float, lost: LostTime) -> Challenge:
        return copy(self.challenge)

    async def commit(self, draft: Challenge, now: float) -> bool:
        if draft == self.challenge or self not in self.services.documents:
            return False
        draft.changed_at = now
        await self.services.store.challenges.save(draft)
        return True

    def adopt(self, draft: Challenge) -> None:
        self.challenge = draft
        self.recovered()

    def do_duty(self, draft: Challenge) -> None:
        draft.is_open, draft.by_id, draft.by_name, draft.invited = False, None, "", ()

    def recovered(self) -> None:
        self.message.refresh()

    async def lose_server(self) -> None:
        async with self.change() as challenge:
            self.do_duty(challenge)

    async def read_attempts(self) -> None:
        self.attempts = await self.services.store.deals.attempts(self.challenge.id)
        self.calls.refresh()


class _Board(SyncedMessage):
    """A board that somebody deletes stays deleted. Among guests it follows only the taps on it."""

    _has_only_edits = False

    def __init__(self, live: LiveChallenge) -> None:
        super().__init__(live.services, live, live.challenge.channel_id, live.challenge.message_id)
        self._live = live

    @property
    def holds_the_clock(self) -> bool:
        return False

    def render(self) -> Screen:
        return board_screen(self._live.words, self._live.challenge, self._live.attempts)

    async def post_as(self, reply: Reply) -> None:
        old_id, old_token = self.message_id, self.token
        await self.open(reply.announce, Token(reply.interaction.followup))
        self.refresh()
        if old_id and old_id != self.message_id:
            await self._delete(old_id, old_token)

    async def _delete(self, message_id: int, token: Token | None) -> None:
        if self._live.guild_id:
            await self._live.calls.discard(self.channel_id, message_id)
        elif token and token.is_alive:
            with unless_passing():
                await token.webhook.delete_message(message_id)

    async def catch_up(self) -> float | None:
        live = self._live
        await live.read_attempts()
        screen, was_open = self.render(), live.challenge.is_open
        is_shown = screen == self.shown if self.shown else screen.checksum == live.challenge.shown
        if not (was_open or live.attempts) and self.message_id:
            await self._delete(self.message_id, self.token)
            self.message_id = None
        elif not (is_shown or await self.edit_by_token(screen)) and self.message_id and live.guild_id:
            with unless_passing():
                await self._edit_without_token(self.message_id)
        async with live.change() as challenge:
            challenge.message_id, challenge.shown = self.message_id, (self.shown or screen).checksum
        if not (was_open or live.challenge.calls) and live in self.services.documents:
            await self.services.store.challenges.retire(challenge.id)
            self.services.documents.pop(live, None)
        return None

    async def answer(self, reply: Reply) -> None:
        if self.message_id is None and reply.interaction.message:
            # A crash has come between the post and the note of its id.
            self.message_id = reply.interaction.message.id
        await self._live.read_attempts()
        await super().answer(reply)
        self.refresh()


class _ReturnCall(Calls):
    def __init__(self, live: LiveChallenge) -> None:
        super().__init__(live.services, live, live.challenge.calls)
        self._live = live

    def wanted(self) -> list[Call]:
        challenge, words = self._live.challenge, self._live.words
        begun = {each.user_id for each in self._live.attempts}
        missing = [each for each in challenge.invited if each not in begun]
        play = Button(words("button-play"), button_id("challenge", challenge.id), BLUE)
        text = words("call-challenge", name=names.escaped(challenge.by_name or words("name-forgotten")))
        buttons = [play, *peace_buttons(words, (challenge.by_id or 0, challenge.by_name))]
        call = Call("return", challenge.channel_id, missing, text, buttons, purpose="invitation")
        return [call] if missing else []

    async def remember(self) -> None:
        async with self._live.change() as challenge:
            challenge.calls = tuple(self._sent)
