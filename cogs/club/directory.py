"""Gives a server its club when it needs one, and tells that club what happens."""

import asyncio

import discord
from discord.ext import commands

from cogs.club import champion, listing
from cogs.club.live_club import LiveClub, is_new
from cogs.core.errors import REQUEST_FAILED, Refusal
from cogs.core.live_document import load
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from data.club import Club
from data.tournament import Tournament

_CHORES_AT_ONCE = 4


class Clubs(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        self._queue = asyncio.Semaphore(_CHORES_AT_ONCE)

    async def cog_load(self) -> None:
        async def make(club: Club) -> LiveClub:
            return LiveClub(self._tables, self._queue, club)

        await load(self._services, self._store.clubs, LiveClub, make)

    def of(self, guild_id: int) -> LiveClub:
        club = self._services.registry.find(LiveClub, guild_id)
        return club or LiveClub(self._tables, self._queue, Club(guild_id, guild_id))

    def settings_changed(self, guild_id: int) -> None:
        settings = self._store.settings.server(guild_id)
        has_club = self._services.registry.find(LiveClub, guild_id)
        if has_club or settings.club_channel or settings.champion_role or settings.troubles:
            self.of(guild_id).refresh()
            self.of(guild_id).role.poke()

    def tournament_changed(self, tournament: Tournament) -> None:
        if tournament.is_official and tournament.local_start:
            self.of(tournament.guild_id).wake()
        has_news = not tournament.is_open or any(each.has_resigned for each in tournament.entrants)
        if has_news and self._store.settings.server(tournament.guild_id).champion_role:
            self.of(tournament.guild_id).role.poke()

    def series_ended(self, guild_id: int) -> None:
        self.settings_changed(guild_id)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        if is_new(guild):
            self.of(guild.id)
        self.settings_changed(guild.id)
        if any(map(listing.is_ours, guild.scheduled_events)):
            self.of(guild.id).events.poke()

    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_create")
    @commands.Cog.listener("on_guild_role_delete")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def on_changed(
        self, changed: discord.abc.GuildChannel | discord.Role | discord.Member, *_: object
    ) -> None:
        self.settings_changed(changed.guild.id)

    @commands.Cog.listener("on_scheduled_event_update")
    @commands.Cog.listener("on_scheduled_event_delete")
    async def on_event_changed(self, event: discord.ScheduledEvent, *_: object) -> None:
        if listing.is_ours(event):
            self.of(event.guild_id).events.poke()

    async def forget(self, user_id: int) -> None:
        for club in self._services.registry.all(LiveClub):
            if any(each == user_id for _, each in club.document.crowned):
                try:
                    if club.guild:
                        await champion.move_role(club, club.guild, without=user_id)
                except REQUEST_FAILED:
                    # Afterwards the bot would not know from whom to take the role.
                    raise Refusal("busy") from None
                async with club.change() as changed:
                    changed.crowned = tuple(each for each in changed.crowned if each[1] != user_id)
