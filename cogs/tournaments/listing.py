"""Lists dated tournaments among their server's Discord events, if the bot has permission.

Nothing about an event is stored. One that the bot made belongs to the channel that its description names.
"""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

import discord
from discord.ext import commands

from cogs.core.errors import unless_passing
from cogs.core.runtime.keeping_up import KeepingEachUp
from cogs.tables import channels
from cogs.tournaments import screens
from cogs.tournaments.directory import TournamentDirectory, TournamentFeature
from cogs.tournaments.running import RunningTournament
from data.tournament import Tournament

_LONGEST_TEXT = 100
_USUAL_SECONDS = 2 * 3600
_ELSEWHERE: Any = {
    "entity_type": discord.EntityType.external,
    "privacy_level": discord.PrivacyLevel.guild_only,
}


class _Listing(NamedTuple):
    name: str
    description: str
    location: str
    start_time: datetime
    end_time: datetime


class Listings(TournamentFeature):
    def __init__(self, tournaments: TournamentDirectory) -> None:
        super().__init__(tournaments)
        self._servers = KeepingEachUp(self._services.tasks, "the events of server", self._put_right)
        # By server: what its events were last found to be.
        self._listed: dict[int, list[_Listing]] = {}

    @commands.Cog.listener()
    async def on_tournament_changed(self, tournament: Tournament) -> None:
        if tournament.is_official and tournament.local_start:
            self._look(tournament.guild_id)

    @commands.Cog.listener()
    async def on_settings_changed(self, guild_id: int) -> None:
        self._look(guild_id)

    @commands.Cog.listener("on_guild_available")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        if self._listed.pop(guild.id, None) or any(map(self._is_ours, guild.scheduled_events)):
            self._servers[guild.id].poke()
        self._look(guild.id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def on_permissions_changed(
        self, _: object, after: discord.Role | discord.Member | discord.abc.GuildChannel
    ) -> None:
        self._look(after.guild.id)

    @commands.Cog.listener("on_scheduled_event_update")
    @commands.Cog.listener("on_scheduled_event_delete")
    async def on_event_changed(self, event: discord.ScheduledEvent, *_: object) -> None:
        if self._is_ours(event):
            self._servers[event.guild_id].poke()

    def _is_ours(self, event: discord.ScheduledEvent) -> bool:
        """Discord starts and ends an event by itself, so one whose time has come is left alone."""
        me, is_to_come = self._services.client.user, event.start_time > discord.utils.utcnow()
        return (
            me is not None
            and event.creator_id == me.id
            and event.status is discord.EventStatus.scheduled
            and is_to_come
        )

    def _look(self, guild_id: int) -> None:
        guild = self._services.client.get_guild(guild_id)
        if guild and self._wanted(guild) != self._listed.get(guild_id, []):
            self._servers[guild_id].poke()

    def _wanted(self, guild: discord.Guild) -> list[_Listing]:
        running = (steward.running for steward in self._tournaments.open_ones(guild.id))
        return [listing for each in running if _may_list(guild) and (listing := _listing_of(guild, each))]

    async def _put_right(self, guild_id: int) -> None:
        guild, request = self._services.client.get_guild(guild_id), self._services.outbox.request
        self._listed.pop(guild_id, None)
        if guild is None or not _may_list(guild):
            return
        wanted = self._wanted(guild)
        events = [*filter(self._is_ours, await request(guild.fetch_scheduled_events))]
        requests: list[Callable[[], Awaitable[object]]] = []
        for listing in wanted:
            event = next((each for each in events if each.description == listing.description), None)
            if event is None:
                requests.append(partial(guild.create_scheduled_event, **listing._asdict(), **_ELSEWHERE))
            else:
                events.remove(event)
                if any(getattr(event, name) != value for name, value in listing._asdict().items()):
                    requests.append(partial(event.edit, **listing._asdict()))
        for each in (*requests, *(stray.delete for stray in events)):
            with unless_passing():
                await request(each)
        self._listed[guild_id] = wanted


def _may_list(guild: discord.Guild) -> bool:
    return guild.me is not None and guild.me.guild_permissions.create_events


def _listing_of(guild: discord.Guild, running: RunningTournament) -> _Listing | None:
    tournament, words = running.tournament, running.words
    if not (
        tournament.is_official
        and tournament.phase == "signup"
        and tournament.local_start
        and tournament.starts_at
    ):
        return None
    begins = datetime.fromisoformat(tournament.local_start).replace(tzinfo=running.zone).astimezone(UTC)
    # Every member sees a server's events.
    place = channels.public_place(guild, tournament.channel_id)
    if place is None or begins <= discord.utils.utcnow():
        return None
    seconds = screens.expected_seconds(tournament, running.ui, running.house)
    return _Listing(
        screens.name_of(tournament, words)[:_LONGEST_TEXT],
        words("event-description", channel=f"<#{tournament.channel_id}>"),
        place[:_LONGEST_TEXT],
        begins,
        begins + timedelta(seconds=round(seconds or _USUAL_SECONDS)),
    )
