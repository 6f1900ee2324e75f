"""/help, which is the way in, and the answer to a mention."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core import admins
from cogs.core.access import may_post
from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import REQUEST_FAILED
from cogs.core.runtime import clock
from cogs.core.runtime.tasks import log_failure
from cogs.core.screens.components import BLUE, GREEN, Button, Part, Screen, framed, rows
from cogs.core.screens.controls import button_id
from cogs.tables import channels
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from cogs.text.catalogue import Words, described
from cogs.text.lines import lines

# A channel gets one answer to mentions in so long.
_POINTER_SECONDS = 600


def greeting(words: Words) -> Screen:
    buttons = [
        Button(words("button-play"), button_id("help-friends"), GREEN),
        Button(words("button-practise"), button_id("help-alone"), BLUE),
        Button(words("button-set-up"), button_id("club")),
    ]
    return framed(words("greeting"), buttons)


class Help(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        self._pointed_at: dict[int, float] = {}

    @app_commands.command(description=described("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            await self._show(reply)

    @route("help")
    async def _show(self, reply: Reply) -> None:
        words, game = reply.words, self._tables.game_in(reply.channel_id)
        buttons = [
            Button(words("button-with-friends"), button_id("help-friends"), GREEN),
            Button(words("button-alone"), button_id("help-alone"), BLUE),
            Button(words("button-todays-deal"), button_id("daily-play")),
            Button(words("button-my-games"), button_id("games")),
            Button(
                words("button-table-rules"), button_id("rules", game, self._tables.game(game).rule_pages[0])
            ),
        ]
        await reply.show(words("help-top"), *rows(buttons, 2), words("help-small-print"))

    @route("help-friends")
    async def _show_friends(self, reply: Reply) -> None:
        await self._choose_a_game(reply, "friends", "play")

    @route("help-alone")
    async def _show_alone(self, reply: Reply) -> None:
        await self._choose_a_game(reply, "alone", "practice", "alone")

    async def _choose_a_game(self, reply: Reply, page: str, *actions: str) -> None:
        words = reply.words
        games: list[Part] = []
        labels = {"practice": "button-practice", "play": "button-play-game", "alone": "button-play-game"}
        for game in self._tables.games:
            name = words(f"{game}-name")
            buttons = [
                Button(words(labels[each], game=name), button_id(each, game), BLUE) for each in actions
            ]
            games += [lines(f"**{name}**", words(f"{game}-pitch")), buttons]
        back = Button(words("button-help"), button_id("help"))
        await reply.show(*games, words(f"help-{page}"), back)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Discord gives the bot the text of a message only if that mentions it."""
        guild, channel, now = message.guild, message.channel, clock.now()
        if not (guild and guild.me and guild.me.id in message.raw_mentions) or message.author.bot:
            return
        self._pointed_at = {each: at for each, at in self._pointed_at.items() if now - at < _POINTER_SECONDS}
        may_answer = (
            may_post(channel, channel.permissions_for(guild.me)) and channel.id not in self._pointed_at
        )
        if may_answer and channels.is_allowed(self._services, guild.id, channel):
            self._pointed_at[channel.id], words = now, admins.words_of(self._services, guild)
            pointer = framed(words("help-pointer"), Button(words("button-help"), button_id("help"), BLUE))
            try:
                await self._services.outbox.post(channel.id, f"mention {message.id}", lambda: pointer)
            except REQUEST_FAILED as error:
                log_failure(error, f"channel {channel.id}")
