"""/help and /rules."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.buttons import button_id, menu_id
from cogs.game_option import offer_games
from cogs.replies import Refusal, Reply
from cogs.screens import BLUE, Option, button, framed, lines, rows, select
from cogs.tables.hall import Hall
from cogs.words import described


class Guide(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._hub = hall.hub
        self._hub.router.add("rules", self._show_rules, str, str)
        offer_games(self._hub, self.rules)

    @app_commands.command(description=described("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with self._hub.answering(interaction) as reply:
            words, kits = reply.words, self._hub.kits
            games = [f"- `/{name}` **{words(f'{name}-name')}**: {words(f'{name}-pitch')}" for name in kits]
            buttons = [
                button(
                    words("button-rules", game=words(f"{name}-name")),
                    button_id("rules", name, kit.rule_pages[0]),
                )
                for name, kit in kits.items()
            ]
            await reply.private(
                framed(
                    lines(words("help-top"), *games),
                    words("help-steps"),
                    *rows(buttons, 1),
                    words("help-more"),
                )
            )

    @app_commands.command(description=described("command-rules"))
    @app_commands.describe(game=described("option-game"))
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self._hub.answering(interaction) as reply:
            game = game or self._hall.game_in(reply.channel_id)
            await self._show_rules(reply, game, self._hub.kit(game).rule_pages[0])

    async def _show_rules(self, reply: Reply, game: str, page: str) -> None:
        words, kit = reply.words, self._hub.kit(game)
        if page not in kit.rule_pages:
            raise Refusal("button-unknown")
        text, position = kit.rules(words, page)
        shown, picture = position.shown(self._hub.pictures_for(reply)) if position else (None, None)
        contents = [
            Option(words(f"{name}-rules-{each}-title"), button_id("rules", name, each), words(f"{name}-name"))
            for name, other in self._hub.kits.items()
            for each in other.rule_pages
        ]
        onward = [
            button(
                words("button-read-on", page=words(f"{game}-rules-{each}-title")),
                button_id("rules", game, each),
                BLUE,
            )
            for each in kit.rule_pages[kit.rule_pages.index(page) + 1 :][:1]
        ]
        title = f"### {words(f'{game}-name')} · {words(f'{game}-rules-{page}-title')}"
        menu = select(menu_id(), words("rules-contents"), contents)
        await reply.show(framed(title, shown, text, *rows(onward), menu, picture=picture))
