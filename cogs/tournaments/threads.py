"""A thread for each table, where Discord gives one in time."""

import time
from math import inf

import discord

from cogs.core.runtime import clock
from cogs.core.runtime.clock import is_due
from cogs.tables.flow.clocks import SLOW_TIMER
from cogs.tables.flow.live_table import LiveTable
from cogs.tournaments import screens
from cogs.tournaments.live_tournament import LiveTournament
from data.kinds import OfTournament
from data.tournament import Thread

# The time allowed for creating all of a game's threads. A table that gets none has no public message.
_THREAD_SECONDS = 8
# The last game's threads stay open this long after the end, so that people can read their results.
_LINGER_SECONDS = 60


async def give_threads(running: LiveTournament) -> None:
    """Gives each new table a thread if possible."""
    at_play = running.tournament.tables_at_play
    waiting = [each.table_id for each in at_play if each.is_opened and not each.is_called]
    tables = [*filter(None, map(running.tables.find, waiting))]
    if not waiting or not running.tournament.is_open:
        return
    until = time.monotonic() + _THREAD_SECONDS
    for live in tables:
        if not live.table.kind.has_message and not await _move_into_thread(running, live, until):
            break
    async with running.change() as tournament:
        for pairing in tournament.tables_at_play:
            pairing.is_called |= pairing.table_id in waiting


async def archive_threads(running: LiveTournament) -> float | None:
    """Archives the threads of earlier games, or all after the end. Returns when the next is due."""
    tournament = running.tournament
    lingers_until = (tournament.ended_at or inf) + _LINGER_SECONDS
    is_lingering = not is_due(lingers_until, clock.now())
    in_view = {pairing.table_id for game in tournament.games[-1:] for pairing in game if is_lingering}
    for thread in tournament.threads:
        if running.tables.find(thread.table_id) or thread.table_id in in_view:
            continue
        # Somebody may have opened a table of their own in it since.
        if not running.tables.in_channel(thread.id):
            await running.services.threads.archive(thread.id)
        async with running.change() as changed:
            changed.threads.remove(thread)
    return lingers_until if is_lingering and tournament.ended_at and tournament.threads else None


async def _move_into_thread(running: LiveTournament, live: LiveTable, until: float) -> bool:
    """Returns False if the table got no thread, in which case the caller should ask for no more."""
    tournament, services = running.tournament, running.services
    if not tournament.is_open:
        return False
    name = running.words(
        "tournament-thread",
        game=tournament.game_of(live.table.id),
        table=screens.table_number(tournament, live.table.id),
        number=f"{tournament.id % 10_000:04}",
    )
    is_slow, seconds = tournament.terms.timer >= SLOW_TIMER, until - time.monotonic()
    thread_id = _made_before_a_crash(running, live, name) or await services.threads.make(
        tournament.channel_id, name, seconds, 10080 if is_slow else 60
    )
    if thread_id is None:
        return False
    async with running.change() as changed:
        changed.threads = [each for each in changed.threads if each.id != thread_id]
        changed.threads.append(Thread(thread_id, live.table.id))
    async with live.change() as change:
        if change.table.is_open and changed.is_open and not running.tables.in_channel(thread_id):
            change.move(OfTournament(tournament.id, tournament.channel_id, has_thread=True), thread_id)
    return True


def _made_before_a_crash(running: LiveTournament, live: LiveTable, name: str) -> int | None:
    """Finds a thread that the bot made for this table but did not store. Others' threads never match."""
    client, tournament = running.services.client, running.tournament
    channel = client.get_channel(tournament.channel_id)
    of_others = {each.id for each in tournament.threads if each.table_id != live.table.id}
    for thread in channel.threads if isinstance(channel, discord.TextChannel) and client.user else ():
        is_ours = client.user is not None and thread.owner_id == client.user.id
        if is_ours and thread.name == name and thread.id not in of_others and not thread.archived:
            return thread.id
    return None
