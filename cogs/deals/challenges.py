"""/challenge: friends play the same deal, each when they like."""

from collections.abc import Sequence

import discord
from discord import app_commands

from cogs.core.access import access_of
from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.live_document import load
from cogs.core.runtime import clock
from cogs.core.screens.components import GREEN, Button, framed, rows
from cogs.core.screens.controls import button_id, menu_of
from cogs.deals import challenge_screens as screens
from cogs.deals.attempts import SetDeals
from cogs.deals.live_challenge import LiveChallenge, forget_sender
from cogs.tables import channels
from cogs.tables.directory import person_behind
from cogs.tables.hooks import Offer
from cogs.text import names
from cogs.text.catalogue import Words, described
from cogs.text.lines import countdown, lines
from data.challenge import Challenge
from data.documents import new_id
from data.kinds import CHALLENGE_SECONDS, OfChallenge
from data.models import Seat

_MOST_A_PERSON = 20


class Challenges(SetDeals):
    kind = OfChallenge

    async def cog_load(self) -> None:
        await load(self._services, self._store.challenges, LiveChallenge, self._with_attempts)

    async def _with_attempts(self, challenge: Challenge) -> LiveChallenge:
        attempts = await self._store.deals.attempts(challenge.id)
        return self._live(challenge.id) or LiveChallenge(self._services, challenge, attempts)

    @app_commands.command(description=described("command-challenge"))
    async def challenge(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            guild_id = await channels.check_for_friends(self._services, reply)
            if waiting := self._unanswered(reply):
                await self._post_again(reply, waiting)
            else:
                await self._post(reply, guild_id)

    def _unanswered(self, reply: Reply) -> LiveChallenge | None:
        """The user's open challenge in this channel that nobody else has begun."""
        for live in self._in_memory():
            is_own = (live.document.by_id, live.document.channel_id) == (reply.user_id, reply.channel_id)
            if is_own and all(each.user_id == reply.user_id for each in live.attempts):
                return live
        return None

    async def _post_again(self, reply: Reply, live: LiveChallenge) -> None:
        """It moves to the bottom of the channel, so that one member cannot fill that with boards."""
        if not await live.message.post_as(reply):
            await reply.say("posted")
        elif live.attempts:
            await reply.say("challenge-again")

    async def _post(
        self, reply: Reply, guild_id: int, returns: int | None = None, friends: Sequence[int] = ()
    ) -> None:
        self._tables.check_load()
        if sum(each.document.by_id == reply.user_id for each in self._in_memory()) >= _MOST_A_PERSON:
            raise Refusal("challenge-too-many", limit=_MOST_A_PERSON)
        channel, now = reply.interaction.channel, clock.now()
        parent_id = (
            channel.parent_id if isinstance(channel, discord.Thread) and not channel.is_private() else None
        )
        challenge = Challenge(
            new_id(now),
            *(guild_id, reply.interaction.guild_id or 0, reply.channel_id, reply.public_locale),
            *(reply.user_id, person_behind(reply).seat().name, now + CHALLENGE_SECONDS),
            parent_id=parent_id,
            returns=returns,
            to_invite=tuple(friends) if guild_id else (),
        )
        live = LiveChallenge(self._services, challenge, [])
        async with live.opening():
            pass
        await self._post_again(reply, live)

    @route("challenge", int)
    async def _play(self, reply: Reply, challenge_id: int) -> None:
        challenge, words = await self._find(reply, challenge_id), reply.words
        display = None
        try:
            if challenge.is_open and clock.now() < challenge.closes_at:
                if not await self._store.deals.attempt(reply.user_id, challenge.id):
                    self._services.gate.require("seat", reply, _place(reply, challenge))
                kind = OfChallenge(challenge.id, challenge.closes_at)
                display = await self._table_for(reply, kind, Refusal("challenge-forgotten"))
                await self._store.invitations.note_answer(challenge.guild_id, reply.user_id)
        finally:
            await self._update_board(reply, challenge)
        if display:
            await display.open_hand(reply)
        elif await self._store.deals.attempt(reply.user_id, challenge.id):
            told = await self._concluded(words, Seat("", reply.user_id), challenge.id)
            await reply.private(told, *rows(self._buttons(words, challenge.id), 1))
        else:
            raise Refusal("challenge-over")

    @route("compare", int, int)
    async def _compare(self, reply: Reply, challenge_id: int, table_id: int) -> None:
        """With the attempt at that table, or else with the best of the others."""
        challenge, words = await self._find(reply, challenge_id), reply.words
        await self._update_board(reply, challenge)
        finished = [each for each in await self._store.deals.attempts(challenge.id) if each.score is not None]
        own = next((each for each in finished if each.user_id == reply.user_id), None)
        if own is None and challenge.is_open:
            raise Refusal("compare-play-first").offering("button-play", button_id("challenge", challenge.id))
        if own is None:
            raise Refusal("compare-outsider")
        others, back = [each for each in finished if each is not own], _return_button(words, challenge.id)
        if not others:
            await reply.private(words("compare-alone"), back)
            return
        other = next((each for each in others if each.table_id == table_id), others[0])
        turns = [await self._turns(words, each) for each in (own, other)]
        name = names.escaped(other.name)
        friends = {each.table_id: f"{each.name} · {each.score} 🐮" for each in others}
        menu = menu_of(0, words("button-compare"), friends, other.table_id, "compare", challenge.id)
        screen = framed(
            words("compare-title", own=own.score or 0, name=name, theirs=other.score or 0),
            *screens.side_by_side(words, turns[0], turns[1], name, self._services.pictures_for(reply)),
            menu if len(friends) > 1 else None,
            back,
        )
        await (reply.show(screen) if table_id else reply.private(screen))

    @route("return", int)
    async def _send_return(self, reply: Reply, challenge_id: int) -> None:
        old = await self._find(reply, challenge_id)
        players = [each.user_id for each in await self._store.deals.attempts(old.id)]
        if reply.user_id not in players:
            raise Refusal("compare-outsider")
        if reply.channel_id != old.channel_id:
            raise Refusal("challenge-elsewhere", link=old.link)
        guild_id = await channels.check_for_friends(self._services, reply)
        returned = (each.document for each in self._in_memory() if each.document.returns == old.id)
        if sent := next((each for each in returned if each.is_open), None):
            refusal = Refusal("challenge-returned", link=sent.link)
            raise refusal.offering("button-play", button_id("challenge", sent.id))
        if (waiting := self._unanswered(reply)) and waiting.document.message_id:
            raise Refusal("challenge-unanswered", link=waiting.document.link)
        await self._post(reply, guild_id, old.id, [each for each in players if each != reply.user_id])

    async def _concluded(self, words: Words, player: Seat, number: int) -> str:
        live, attempts = self._live(number), await self._store.deals.attempts(number)
        if live:
            await live.read_attempts()
        own = next((each for each in attempts if each.user_id == player.user_id), None)
        if own is None or own.score is None:
            return words("attempt-over")
        board = screens.board_text(words, attempts, bool(live and live.document.is_open), player.user_id)
        return lines(words("challenge-result", score=own.score, par=await self._par(number)), board)

    def _buttons(self, words: Words, number: int) -> list[Button]:
        return [screens.compare_button(words, number), _return_button(words, number)]

    async def offers(self, reply: Reply) -> list[Offer]:
        return [
            Offer(
                reply.words(
                    "offer-challenge",
                    link=each.link,
                    name=names.escaped(each.by_name or reply.words("name-forgotten")),
                    players=len(live.attempts),
                    due=countdown(each.closes_at),
                ),
                "button-play",
                button_id("challenge", each.id),
            )
            for live in sorted(self._in_memory(), key=lambda live: live.document.closes_at)
            if (each := live.document).is_open
            and each.message_id
            and not self._services.gate.objection(
                "offer", reply.user_id, access_of(reply, _place(reply, each))
            )
            and all(attempt.user_id != reply.user_id for attempt in live.attempts)
        ]

    async def forget(self, user_id: int) -> None:
        await super().forget(user_id)
        for live in self._in_memory():
            if user_id in (live.document.by_id, *live.document.invited, *live.document.to_invite):
                async with live.change() as challenge:
                    if challenge.by_id == user_id:
                        forget_sender(challenge)
                    challenge.invited = tuple(each for each in challenge.invited if each != user_id)
                    challenge.to_invite = tuple(each for each in challenge.to_invite if each != user_id)

    async def forgotten(self, user_id: int) -> None:
        for live in self._in_memory():
            if any(each.user_id == user_id for each in live.attempts):
                await live.read_attempts()
        await self.cog_load()

    async def _find(self, reply: Reply, challenge_id: int) -> Challenge:
        """One that the user can see from here, or has played."""
        live = self._live(challenge_id)
        challenge = live.document if live else await self._store.challenges.find(challenge_id)
        if challenge is None or not (
            access_of(reply, _place(reply, challenge)).can_see
            or await self._store.deals.attempt(reply.user_id, challenge_id)
        ):
            raise Refusal("challenge-over")
        return challenge

    async def _update_board(self, reply: Reply, challenge: Challenge) -> None:
        """A tap on the board answers with the board, which among guests is the only way to update it."""
        live = self._live(challenge.id)
        if live:
            await live.read_attempts()
            live.message.note_visit(reply)
            if reply.is_on_a_screen_for_all and reply.interaction.message:
                is_board = live.message.is_message(reply.interaction.message.id)
                await (live.message.answer(reply) if is_board else reply.update(live.message.render()))
        elif reply.is_on_a_screen_for_all:
            attempts = await self._store.deals.attempts(challenge.id)
            words = Words(self._store.settings.server(challenge.guild_id).language or challenge.locale)
            await reply.update(screens.board_screen(words, challenge, attempts))

    def _in_memory(self) -> list[LiveChallenge]:
        return self._services.registry.all(LiveChallenge)

    def _live(self, challenge_id: int) -> LiveChallenge | None:
        return self._services.registry.find(LiveChallenge, challenge_id)


def _return_button(words: Words, challenge_id: int) -> Button:
    return Button(words("button-return"), button_id("return", challenge_id), GREEN)


def _place(reply: Reply, challenge: Challenge) -> int:
    """The bot does not know an archived thread, and goes by the channel above it."""
    guild = reply.interaction.guild
    is_known = challenge.channel_id == reply.channel_id or (guild and guild.get_thread(challenge.channel_id))
    return challenge.channel_id if is_known else challenge.parent_id or challenge.channel_id
