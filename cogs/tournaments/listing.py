"""Lists a dated tournament among its server's Discord events, if the bot has permission."""

import logging
from datetime import UTC, datetime, timedelta

import discord

from cogs.core import clock
from cogs.core.errors import REQUEST_FAILED, cause_of
from cogs.tables import channels
from cogs.tournaments import screens
from cogs.tournaments.running import RunningTournament
from data.tournament import Listing

log = logging.getLogger(__name__)

_LONGEST_TEXT = 100
_USUAL_SECONDS = 2 * 3600


async def keep_listed(running: RunningTournament) -> None:
    """Creates, updates or deletes the Discord event. It is optional, so a failed request is not repeated."""
    tournament, guild = running.tournament, running.services.client.get_guild(running.guild_id)
    if guild is None or guild.me is None or not tournament.is_official:
        return
    # Every member sees a server's events.
    place = channels.public_place(guild, tournament.channel_id)
    old, new = tournament.listing, _wanted(running) if place else None
    if tournament.rounds and not (old and old.starts_at > clock.now() + 1):
        # Once play has begun, the event needs deleting only if the tournament started ahead of its date.
        return
    allowed = guild.me.guild_permissions
    if not (allowed.create_events or allowed.manage_events):
        return
    if (old and (old.name, old.starts_at)) == (new and (new.name, new.starts_at)):
        return
    # Stored before the request, because after a crash a missing event does less harm than a duplicate.
    async with running.change() as changed:
        changed.listing = new and Listing(new.name, new.starts_at, old.event_id if old else None)
    try:
        async with running.services.pacer.turn():
            event_id = await _send(running, guild, old.event_id if old else None, new, place or "")
    except REQUEST_FAILED as error:
        log.warning("%s: its Discord event was not updated: %s", running, cause_of(error))
        return
    async with running.change() as changed:
        if changed.listing:
            changed.listing.event_id = event_id


def _wanted(running: RunningTournament) -> Listing | None:
    tournament = running.tournament
    is_dated = tournament.phase == "signup" and tournament.local_start and tournament.starts_at
    if not (is_dated and tournament.announced_at):
        return None
    if tournament.announced_at <= clock.now():
        # Discord starts the event by itself.
        return tournament.listing
    return Listing(screens.name_of(tournament, running.words)[:_LONGEST_TEXT], tournament.announced_at)


async def _send(
    running: RunningTournament, guild: discord.Guild, event_id: int | None, new: Listing | None, place: str
) -> int | None:
    tournament = running.tournament
    event = await guild.fetch_scheduled_event(event_id) if event_id else None
    if new is None:
        if event:
            await event.delete()
        return None
    begins = datetime.fromtimestamp(new.starts_at, UTC)
    seconds = (
        None if tournament.is_league else screens.expected_seconds(tournament, running.ui, running.house)
    )
    ends = begins + timedelta(seconds=seconds or _USUAL_SECONDS)
    if event:
        return (await event.edit(name=new.name, start_time=begins, end_time=ends)).id
    event = await guild.create_scheduled_event(
        name=new.name,
        description=running.words("event-description", channel=f"<#{tournament.channel_id}>"),
        start_time=begins,
        end_time=ends,
        entity_type=discord.EntityType.external,
        privacy_level=discord.PrivacyLevel.guild_only,
        location=place[:_LONGEST_TEXT],
    )
    return event.id
