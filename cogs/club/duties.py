"""What the bot does by itself for each server that has set a club up."""

import hashlib
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

import discord
from discord.ext import commands

from cogs.club import champion, posts
from cogs.core import admins, clock
from cogs.core.components import Screen
from cogs.core.errors import REQUEST_FAILED, is_passing
from cogs.core.layout import layout_of
from cogs.core.scheduler import Scheduler
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from data.stores.clubs import Diary
from data.stores.settings import ServerSettings

CHANNEL_TROUBLES = ("channel-gone", "channel-closed")
MORNING = time(8)
# If the bot missed the morning's post of the daily deal, it still sends it until this time of day.
_TOO_LATE = time(18)
_LONGEST_NONCE = 25
# Discord remembers a nonce for a few minutes.
_NONCE_SECONDS = 120


class ClubDuties(commands.Cog, Feature):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._services = tables.services
        self._store = tables.services.store
        self._scheduler = Scheduler(self._services.tasks, self._see_to)
        tables.join(self)

    @commands.Cog.listener("on_shard_ready")
    async def on_shard_ready(self, shard_id: int) -> None:
        for guild_id in self._store.settings.servers():
            if self._services.shard_of(guild_id) == shard_id:
                self._plan(guild_id)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        self._plan(guild.id)

    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_role_delete")
    async def on_deleted(self, deleted: discord.abc.GuildChannel | discord.Role) -> None:
        self._plan(deleted.guild.id)

    @commands.Cog.listener("on_club_changed")
    @commands.Cog.listener("on_tournament_result")
    async def on_news(self, guild_id: int) -> None:
        self._scheduler.plan(guild_id)

    async def forget(self, user_id: int) -> None:
        for guild_id in await self._store.clubs.servers_with_champions(user_id):
            if guild := self._services.client.get_guild(guild_id):
                with suppress(*REQUEST_FAILED):
                    await champion.move_role(self._services, guild, without=user_id)

    def _plan(self, guild_id: int) -> None:
        settings = self._store.settings.server(guild_id)
        if settings.club_channel or settings.champion_role:
            self._scheduler.plan(guild_id)

    async def _see_to(self, guild_id: int) -> float | None:
        guild, settings = self._services.client.get_guild(guild_id), self._store.settings.server(guild_id)
        if guild is None or guild.unavailable:
            # `on_guild_back` schedules the server again once it is available.
            return None
        now = settings.calendar.local(clock.now() + 1)
        if settings.club_channel:
            await self._keep_channel(guild, settings, now)
        await champion.move_role(self._services, guild)
        if not (settings.club_channel or settings.champion_role):
            return None
        today = _morning_of(now)
        return (today if now < today else _morning_of(now + timedelta(days=1))).timestamp()

    async def _keep_channel(self, guild: discord.Guild, settings: ServerSettings, now: datetime) -> None:
        if trouble := objection_to(guild, settings.club_channel):
            await admins.report(self._services, guild, trouble)
        else:
            await admins.clear(self._services, guild.id, *CHANNEL_TROUBLES)
        week, words = (
            settings.calendar.period_at("week", now.timestamp()),
            admins.words_of(self._services, guild),
        )
        diary = await self._store.clubs.diary(guild.id) or Diary("", week, settings.season)
        if diary.season < settings.season:
            title = words("club-season", season=diary.season)
            screen = await posts.winners(self._tables, words, title, guild.id, diary.season, "all")
            diary = await self._post(guild, screen, diary._replace(season=settings.season))
        if now >= _morning_of(now) and diary.week < week:
            monday = datetime.strptime(f"{diary.week}-1", "%G-W%V-%u")
            title = words("club-week", monday=words.date(monday, "medium"))
            screen = await posts.winners(self._tables, words, title, guild.id, settings.season, diary.week)
            diary = await self._post(guild, screen, diary._replace(week=week))
        if now >= _morning_of(now) and now.time() < _TOO_LATE and diary.morning < now.date().isoformat():
            screen = await posts.morning(self._tables, guild.id, words, now.timestamp(), not diary.morning)
            await self._post(guild, screen, diary._replace(morning=now.date().isoformat()))

    async def _post(self, guild: discord.Guild, screen: Screen | None, after: Diary) -> Diary:
        """A post that a crash cut off is tried again, for as long as its nonce rules out a second one."""
        channel_id = self._store.settings.server(guild.id).club_channel
        nonce = hashlib.sha256(f"{guild.id} {after}".encode()).hexdigest()[:_LONGEST_NONCE]
        note = f"club post {nonce}"
        if screen and channel_id and not objection_to(guild, channel_id):
            cut_off = await self._store.notes.starting_with(note)
            first_try = cut_off.get(note, str(clock.now()))
            if clock.now() < float(first_try) + _NONCE_SECONDS:
                await self._store.notes.keep(note, first_try)
                try:
                    await self._send(guild, channel_id, screen, nonce)
                except REQUEST_FAILED:
                    if not cut_off:
                        await self._store.notes.drop(note)
                    raise
        await self._store.clubs.keep(guild.id, after)
        await self._store.notes.drop(note)
        return after

    async def _send(self, guild: discord.Guild, channel_id: int, screen: Screen, nonce: str) -> None:
        try:
            async with self._services.pacer.turn():
                channel = self._services.client.get_partial_messageable(channel_id)
                await channel.send(view=layout_of(screen), nonce=nonce)
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            await admins.report(self._services, guild, "channel-refused")
        else:
            await admins.clear(self._services, guild.id, "channel-refused")


def _morning_of(day: datetime) -> datetime:
    """Far east of Greenwich the day's deal comes out after 8:00, and the post waits for it."""
    dealt = datetime.combine(day.date(), time(0), UTC).astimezone(day.tzinfo)
    return max(datetime.combine(day.date(), MORNING, day.tzinfo), dealt)


def objection_to(guild: discord.Guild, channel_id: int | None) -> str | None:
    """Why the bot cannot post there, as one of `CHANNEL_TROUBLES`."""
    channel = guild.get_channel(channel_id or 0)
    if channel is None:
        return "channel-gone"
    allowed = channel.permissions_for(guild.me)
    return None if allowed.view_channel and allowed.send_messages else "channel-closed"
