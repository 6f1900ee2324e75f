"""A server's club in memory. It owes posts, notices to its admins, the champion role and listed events."""

import asyncio
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from functools import partial
from math import inf

import discord

from cogs.club import champion, listing, posts
from cogs.core import admins
from cogs.core.access import may_post
from cogs.core.live_document import LiveDocument
from cogs.core.messages.delivery import Call, Delivery, Owed, Post
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.screens.components import Screen
from cogs.help.commands import greeting
from cogs.tables.directory import TableDirectory
from cogs.text import names
from cogs.text.catalogue import Words
from data.calendars import PERIODS
from data.club import Club
from data.stores.settings import ServerSettings

_CHANNEL_TROUBLES = ("channel-gone", "channel-closed")
_MORNING = time(8)
# If the bot missed the morning's post of the daily deal, it still sends it until this time of day.
_TOO_LATE = time(18)
# The bot is not told when somebody takes the role away by hand, so it looks this often.
_ROLE_SECONDS = 3600
_GREETING = "greeting"
# A bot is often invited some time before its first start.
_NEW_FOR = timedelta(days=7)


def is_new(guild: discord.Guild) -> bool:
    joined_at = guild.me and guild.me.joined_at
    return bool(guild.system_channel and joined_at and discord.utils.utcnow() - joined_at < _NEW_FOR)


class LiveClub(LiveDocument[Club]):
    def __init__(self, tables: TableDirectory, queue: asyncio.Semaphore, club: Club) -> None:
        """Clubs take turns in `queue`, so that a thousand mornings crowd out no game."""
        super().__init__(tables.services, tables.services.store.clubs, club)
        self.role = KeepingUp(self.services.tasks, self, self._keep_role, queue)
        self.events = KeepingUp(self.services.tasks, self, self._keep_events, queue)
        self._tables = tables
        self._listed: list[listing.Listing] = []
        self._delivery = _ClubDelivery(self, self._owed, queue)

    @property
    def settings(self) -> ServerSettings:
        return self.services.store.settings.server(self.guild_id)

    @property
    def guild(self) -> discord.Guild | None:
        guild = self.services.client.get_guild(self.guild_id)
        return None if guild is None or guild.unavailable else guild

    def recover(self) -> None:
        super().recover()
        self.role.poke()

    async def catch_up(self) -> float | None:
        if not (guild := self.guild):
            return None
        if listing.owed(self.services, guild) != self._listed:
            self.events.poke()
        if not self.settings.club_channel:
            return None
        if trouble := objection_to(guild, self.settings.club_channel):
            await admins.report(self.services, guild.id, trouble)
        else:
            await admins.clear(self.services, guild.id, *_CHANNEL_TROUBLES)
        # A new day owes new posts.
        self._delivery.refresh()
        now = self.settings.calendar.local(clock.now() + 1)
        return datetime.combine(now.date() + timedelta(days=1), time(0), now.tzinfo).timestamp()

    def _owed(self) -> Iterator[Owed]:
        # Nothing is stale only because the server is not available.
        guild, settings, club = self.guild, self.settings, self.document
        words = admins.words_of(self.services, guild) if guild else Words()
        door = guild.system_channel.id if guild and guild.system_channel and is_new(guild) else 0
        is_open = guild and door and not objection_to(guild, door)
        yield Post(_GREETING, door, partial(self._greeting, words), 0 if is_open else inf)

        for trouble in settings.troubles:
            server = names.escaped(names.plain(guild.name if guild else ""))
            text = words("trouble-notice", server=server, what=words(f"trouble-{trouble}"))
            channel = guild and (guild.public_updates_channel or guild.system_channel)
            admin = settings.admin_id or (guild and guild.owner_id) or 0
            call = Call(f"trouble {trouble}", channel.id if channel else 0, [admin], text, stays=True)
            yield call._replace(direct=call, due_at=0 if guild else inf)
        now, channel_id = settings.calendar.local(clock.now() + 1), settings.club_channel or 0
        at_once = 0 if guild and not objection_to(guild, channel_id) else inf
        morning = max(at_once, _morning_of(now).timestamp())
        winners = partial(posts.winners, self._tables, words, self.guild_id)
        if 0 < club.first_season <= (season := settings.season - 1):
            title = words("club-season", season=season)
            yield Post(f"season {season}", channel_id, partial(winners, title, season, "all"), at_once)
        monday = now - timedelta(days=7 + now.weekday())
        if "" < club.first_week <= (week := monday.strftime(PERIODS["week"])):
            title = words("club-week", monday=words.date(monday, "medium"))
            yield Post(f"week {week}", channel_id, partial(winners, title, settings.season, week), morning)
        is_first = not club.has_posted
        daily = partial(posts.morning, self._tables, self.guild_id, words, now.timestamp(), is_first)
        yield Post(f"morning {now.date()}", channel_id, daily, morning if now.time() < _TOO_LATE else inf)

    async def _greeting(self, words: Words) -> Screen | None:
        has_played = await self.services.store.history.recent(self.guild_id, None, 0, 1)
        return None if has_played else greeting(words)

    async def _keep_role(self) -> float | None:
        if not (self.guild and (self.settings.champion_role or self.document.crowned)):
            return None
        await champion.move_role(self, self.guild)
        # Discord counts refusals, so a role that cannot be moved is tried once a day.
        seconds = _ROLE_SECONDS * (24 if self.settings.troubles else 1)
        return self.settings.champion_role and clock.now() + seconds

    async def _keep_events(self) -> None:
        if guild := self.guild:
            wanted = listing.owed(self.services, guild)
            await listing.put_right(self.services, guild, wanted)
            self._listed = wanted


class _ClubDelivery(Delivery):
    _owner: LiveClub

    async def was_tried(self, item: Owed, refusal: discord.HTTPException | None) -> None:
        if item.key == _GREETING:
            return
        if isinstance(item, Post) and refusal:
            await admins.report(self._services, self._owner.guild_id, "channel-refused")
        elif isinstance(item, Post):
            await admins.clear(self._services, self._owner.guild_id, "channel-refused")
            async with self._owner.change() as club:
                club.has_posted |= item.key.startswith("morning")


def _morning_of(day: datetime) -> datetime:
    """Far east of Greenwich the day's deal comes out after 8:00, and the post waits for it."""
    dealt = datetime.combine(day.date(), time(0), UTC).astimezone(day.tzinfo)
    return max(datetime.combine(day.date(), _MORNING, day.tzinfo), dealt)


def objection_to(guild: discord.Guild, channel_id: int | None) -> str | None:
    """Why the bot cannot post there, as one of `_CHANNEL_TROUBLES`."""
    channel = guild.get_channel(channel_id or 0)
    if channel is None:
        return "channel-gone"
    return None if may_post(channel, channel.permissions_for(guild.me)) else "channel-closed"
