"""Lists dated tournaments among their server's Discord events, if the bot has permission.

Nothing about an event is stored. One that the bot made belongs to the channel that its description names.
"""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

import discord

from cogs.core.errors import unless_passing
from cogs.core.services import Services
from cogs.tables import channels
from cogs.tournaments import screens
from cogs.tournaments.live_tournament import LiveTournament

_LONGEST_TEXT = 100
_USUAL_SECONDS = 2 * 3600
_ELSEWHERE: Any = {
    "entity_type": discord.EntityType.external,
    "privacy_level": discord.PrivacyLevel.guild_only,
}


class Listing(NamedTuple):
    name: str
    description: str
    location: str
    start_time: datetime
    end_time: datetime


def is_ours(event: discord.ScheduledEvent) -> bool:
    """Discord starts and ends an event by itself, so one whose time has come is left alone."""
    is_to_come = event.status is discord.EventStatus.scheduled and event.start_time > discord.utils.utcnow()
    return is_to_come and bool(event.guild and event.guild.me and event.creator_id == event.guild.me.id)


def owed(services: Services, guild: discord.Guild) -> list[Listing]:
    tournaments = services.registry.in_server(LiveTournament, guild.id) if _may_list(guild) else ()
    return [*filter(None, (_listing_of(guild, each) for each in tournaments))]


async def put_right(services: Services, guild: discord.Guild, wanted: list[Listing]) -> None:
    request = services.outbox.request
    events = [*filter(is_ours, await request(guild.fetch_scheduled_events))] if _may_list(guild) else []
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


def _may_list(guild: discord.Guild) -> bool:
    return guild.me is not None and guild.me.guild_permissions.create_events


def _listing_of(guild: discord.Guild, running: LiveTournament) -> Listing | None:
    tournament, words = running.tournament, running.words
    is_coming = tournament.phase == "signup" and tournament.starts_at
    if not (is_coming and tournament.is_official and tournament.local_start):
        return None
    begins = datetime.fromisoformat(tournament.local_start).replace(tzinfo=running.zone).astimezone(UTC)
    # Every member sees a server's events.
    place = channels.public_place(guild, tournament.channel_id)
    if place is None or begins <= discord.utils.utcnow():
        return None
    seconds = screens.expected_seconds(running)
    return Listing(
        screens.name_of(tournament, words)[:_LONGEST_TEXT],
        words("event-description", channel=f"<#{tournament.channel_id}>"),
        place[:_LONGEST_TEXT],
        begins,
        begins + timedelta(seconds=round(seconds or _USUAL_SECONDS)),
    )
