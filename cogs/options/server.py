"""/settings."""

from typing import Any

import discord
from discord import app_commands

from cogs.core.answers.buttons import ids_chosen, route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.registration import servers_only
from cogs.core.screens.components import MAX_OPTIONS, RED, Button, ChannelMenu
from cogs.core.screens.controls import button_id, menu_of, switch
from cogs.tables.channels import allowed_channels
from cogs.tables.command_options import USUAL_TIMERS
from cogs.tables.feature import Feature
from cogs.tables.flow.clocks import MAX_TIMER, MIN_TIMER
from cogs.tables.flow.options import checked_options
from cogs.text.catalogue import LANGUAGES, Words, described
from data.stores.settings import ServerSettings

_FOLLOW_DISCORD = "auto"
# Media channels are left out: Discord's OpenAPI spec does not list their type for a menu.
_TABLE_CHANNELS = (
    discord.ChannelType.text,
    discord.ChannelType.voice,
    discord.ChannelType.news,
    discord.ChannelType.forum,
    discord.ChannelType.stage_voice,
)


class ServerOptions(Feature):
    @app_commands.command(description=described("command-settings"))
    @servers_only
    @app_commands.default_permissions(manage_guild=True)
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            await self._show(reply)

    @route("settings")
    async def _show(self, reply: Reply) -> None:
        words, settings = reply.words, self._current(reply)
        named = {each: Words(each)("language-name") for each in LANGUAGES}
        languages = {_FOLLOW_DISCORD: words("settings-language-auto"), **named}
        timers = {each: words.duration(each) for each in USUAL_TIMERS}
        allowed = allowed_channels(self._services, reply.guild_id)
        houses = [name for name, ui in self._tables.games.items() if ui.house_rules]
        await reply.show(
            words("settings-title"),
            words("settings-language"),
            menu_of(
                0,
                words("settings-language-auto"),
                languages,
                settings.language or _FOLLOW_DISCORD,
                "language",
            ),
            words("settings-timer"),
            menu_of(1, words.duration(settings.timer), timers, settings.timer, "timer"),
            words("settings-channels"),
            ChannelMenu(button_id("channels"), words("settings-channels-all"), _TABLE_CHANNELS, allowed),
            switch(words, "settings-threads", settings.own_thread, "threads"),
            [
                Button(words("settings-house", game=words(f"{each}-name")), button_id("house", each, ""))
                for each in houses
            ],
            words("settings-season", season=settings.season),
            [
                Button(words("button-new-season"), button_id("season")),
                Button(words("button-club"), button_id("club")),
            ],
        )

    @route("language", str)
    async def _set_language(self, reply: Reply, language: str) -> None:
        if language not in (_FOLLOW_DISCORD, *LANGUAGES):
            raise Refusal("button-unknown")
        await self._change(reply, language=None if language == _FOLLOW_DISCORD else language)

    @route("timer", int)
    async def _set_timer(self, reply: Reply, seconds: int) -> None:
        if not MIN_TIMER <= seconds <= MAX_TIMER:
            raise Refusal("button-unknown")
        await self._change(reply, timer=seconds)

    @route("channels")
    async def _set_channels(self, reply: Reply) -> None:
        await self._change(reply, channels=tuple(ids_chosen(reply, MAX_OPTIONS)))

    @route("threads", int)
    async def _set_threads(self, reply: Reply, on: int) -> None:
        await self._change(reply, own_thread=bool(on))

    @route("house", str, str)
    async def _change_house(self, reply: Reply, game: str, step: str) -> None:
        ui, houses = self._tables.game(game), self._current(reply).house
        if ui.house_rules is None:
            raise Refusal("button-unknown")
        changed, page = ui.house_rules.page(reply.words, houses.get(game, {}), step)
        if changed != houses.get(game, {}):
            checked_options(ui.game, changed)
            await self._store.settings.change_server(reply.guild_id, house={**houses, game: changed})
        await reply.show(*page, Button(reply.words("button-settings"), button_id("settings")))

    @route("season")
    async def _ask_about_season(self, reply: Reply) -> None:
        words, season = reply.words, self._current(reply).season + 1
        confirm = Button(words("button-start-season", season=season), button_id("new-season", season), RED)
        cancel = Button(words("button-cancel"), button_id("settings"))
        await reply.show(words("settings-season-confirm", season=season), [confirm, cancel])

    @route("new-season", int)
    async def _start_season(self, reply: Reply, season: int) -> None:
        # The button names its season, so a double tap starts only one.
        if season == self._current(reply).season + 1:
            await self._change(reply, season=season)
        else:
            await self._show(reply)

    async def _change(self, reply: Reply, **changes: Any) -> None:
        self._current(reply)
        await self._store.settings.change_server(reply.guild_id, **changes)
        await self._show(reply)

    def _current(self, reply: Reply) -> ServerSettings:
        """Checked on every tap: a role can be lost while the panel is open."""
        guild_id = reply.guild_id
        if not reply.interaction.permissions.manage_guild:
            raise Refusal("managers-only")
        return self._store.settings.server(guild_id)
