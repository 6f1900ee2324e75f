"""What the bot does by itself for each server that has set a club up."""

from datetime import UTC, datetime, time, timedelta
from functools import partial

import discord
from discord.ext import commands

from cogs.club import champion, posts
from cogs.core import admins
from cogs.core.access import may_post
from cogs.core.errors import REQUEST_FAILED, Refusal, is_passing
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingEachUp
from cogs.core.runtime.tasks import log_failure
from cogs.core.screens.components import Screen
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from data.stores.clubs import Diary
from data.tournament import Tournament

CHANNEL_TROUBLES = ("channel-gone", "channel-closed")
MORNING = time(8)
# If the bot missed the morning's post of the daily deal, it still sends it until this time of day.
_TOO_LATE = time(18)
# The bot is not told when somebody takes the role away by hand, so it looks this often.
_ROLE_SECONDS = 3600


class ClubDuties(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        tasks = self._services.tasks
        self._posts = KeepingEachUp(tasks, "the club of server", self._keep_channel)
        self._roles = KeepingEachUp(tasks, "the champion of server", self._keep_role)
        self._notices = KeepingEachUp(tasks, "the admins of server", partial(admins.tell, self._services))

    @commands.Cog.listener("on_shard_ready")
    async def on_shard_ready(self, shard_id: int) -> None:
        for guild_id in await self._store.clubs.servers_with_champions():
            self._roles[guild_id].poke()
        for guild_id in self._store.settings.servers():
            if self._services.shard_of(guild_id) == shard_id:
                self._plan(guild_id)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        self._plan(guild.id)

    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_role_create")
    @commands.Cog.listener("on_guild_role_delete")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_guild_channel_update")
    async def on_changed(self, changed: discord.abc.GuildChannel | discord.Role, *_: object) -> None:
        self._plan(changed.guild.id)

    @commands.Cog.listener()
    async def on_settings_changed(self, guild_id: int) -> None:
        self._plan(guild_id)
        # A role that is no longer chosen is still taken back.
        self._roles[guild_id].poke()

    @commands.Cog.listener()
    async def on_tournament_changed(self, tournament: Tournament) -> None:
        has_news = not tournament.is_open or any(each.has_resigned for each in tournament.entrants)
        if has_news and self._store.settings.server(tournament.guild_id).champion_role:
            self._roles[tournament.guild_id].poke()

    @commands.Cog.listener()
    async def on_series_ended(self, guild_id: int) -> None:
        self._plan(guild_id)

    @commands.Cog.listener()
    async def on_trouble(self, guild_id: int) -> None:
        self._notices[guild_id].poke()

    async def forget(self, user_id: int) -> None:
        for guild_id in await self._store.clubs.servers_with_champions(user_id):
            if guild := self._services.client.get_guild(guild_id):
                try:
                    await champion.move_role(self._services, guild, without=user_id)
                except REQUEST_FAILED:
                    # Afterwards the bot would not know from whom to take the role.
                    raise Refusal("busy") from None

    def _plan(self, guild_id: int) -> None:
        settings = self._store.settings.server(guild_id)
        for duties, is_needed in (
            (self._posts, settings.club_channel),
            (self._roles, settings.champion_role),
            (self._notices, settings.untold),
        ):
            if is_needed:
                duties[guild_id].poke()

    def _guild(self, guild_id: int) -> discord.Guild | None:
        """`on_guild_back` plans the duties of a server again that is not available now."""
        guild = self._services.client.get_guild(guild_id)
        return None if guild is None or guild.unavailable else guild

    async def _keep_role(self, guild_id: int) -> float | None:
        if not (guild := self._guild(guild_id)):
            return None
        await champion.move_role(self._services, guild)
        settings = self._store.settings.server(guild_id)
        # Discord counts refusals, so a role that cannot be moved is tried once a day.
        return settings.champion_role and clock.now() + _ROLE_SECONDS * (24 if settings.troubles else 1)

    async def _keep_channel(self, guild_id: int) -> float | None:
        guild, settings = self._guild(guild_id), self._store.settings.server(guild_id)
        if not (guild and settings.club_channel):
            return None
        now = settings.calendar.local(clock.now() + 1)
        if trouble := objection_to(guild, settings.club_channel):
            await admins.report(self._services, guild.id, trouble)
        else:
            await admins.clear(self._services, guild.id, *CHANNEL_TROUBLES)
        week = settings.calendar.period_at("week", now.timestamp())
        words = admins.words_of(self._services, guild)
        diary = await self._store.clubs.diary(guild.id) or Diary("", week, settings.season)
        if diary.season < settings.season:
            title = words("club-season", season=diary.season)
            screen = await posts.winners(self._tables, words, title, guild.id, diary.season, "all")
            diary = await self._post(guild, screen, diary, diary._replace(season=settings.season))
        if now >= _morning_of(now) and diary.week < week:
            monday = datetime.strptime(f"{diary.week}-1", "%G-W%V-%u")
            title = words("club-week", monday=words.date(monday, "medium"))
            screen = await posts.winners(self._tables, words, title, guild.id, settings.season, diary.week)
            diary = await self._post(guild, screen, diary, diary._replace(week=week))
        if now >= _morning_of(now) and now.time() < _TOO_LATE and diary.morning < now.date().isoformat():
            screen = await posts.morning(self._tables, guild.id, words, now.timestamp(), not diary.morning)
            await self._post(guild, screen, diary, diary._replace(morning=now.date().isoformat()))
        today = _morning_of(now)
        return (today if now < today else _morning_of(now + timedelta(days=1))).timestamp()

    async def _post(self, guild: discord.Guild, screen: Screen | None, before: Diary, after: Diary) -> Diary:
        channel_id = self._store.settings.server(guild.id).club_channel
        if screen and channel_id and not objection_to(guild, channel_id):
            # Nothing is posted while the database cannot note that it was.
            await self._store.clubs.keep(guild.id, before)
            try:
                await self._services.outbox.post(channel_id, f"club {after}", lambda: screen)
            except discord.HTTPException as error:
                if is_passing(error):
                    raise
                log_failure(error, f"the club of server {guild.id}")
                await admins.report(self._services, guild.id, "channel-refused")
            else:
                await admins.clear(self._services, guild.id, "channel-refused")
        await self._store.clubs.keep(guild.id, after)
        return after


def _morning_of(day: datetime) -> datetime:
    """Far east of Greenwich the day's deal comes out after 8:00, and the post waits for it."""
    dealt = datetime.combine(day.date(), time(0), UTC).astimezone(day.tzinfo)
    return max(datetime.combine(day.date(), MORNING, day.tzinfo), dealt)


def objection_to(guild: discord.Guild, channel_id: int | None) -> str | None:
    """Why the bot cannot post there, as one of `CHANNEL_TROUBLES`."""
    channel = guild.get_channel(channel_id or 0)
    if channel is None:
        return "channel-gone"
    return None if may_post(channel, channel.permissions_for(guild.me)) else "channel-closed"
