"""Bringing people to their tables: threads where Discord gives them in time, and pings."""

import logging
import time
from collections.abc import Sequence

import discord

from cogs.core import clock
from cogs.core.buttons import button_id
from cogs.core.components import BLUE, Button, countdown, framed, rows
from cogs.core.errors import REQUEST_FAILED, cause_of
from cogs.tables.flow.clocks import SLOW_TIMER
from cogs.tables.flow.live_table import LiveTable
from cogs.text import names
from cogs.tournaments import screens, starts
from cogs.tournaments.running import RunningTournament
from data.kinds import OfTournament
from data.tournament import Thread

log = logging.getLogger(__name__)

# The time allowed for creating all of a game's threads. A table that gets none has no public message.
_THREAD_SECONDS = 8
# Discord notifies a hundred users of one message at most.
_MENTIONS_A_MESSAGE = 80
# The last game's threads stay open this long after the end, so that people can read their results.
LINGER_SECONDS = 60


async def call_to_tables(running: RunningTournament) -> bool:
    """Gives each new table a thread if possible, and pings its players.

    Returns whether any got a thread, since Discord's notices of threads bury the tournament's message.
    """
    by_id = running.tables.in_memory.by_id
    waiting = [
        each.table_id for each in running.tournament.tables_at_play if each.is_opened and not each.is_called
    ]
    tables = [by_id[table_id] for table_id in waiting if table_id in by_id]
    if not waiting or not running.tournament.is_open:
        return False
    until = time.monotonic() + _THREAD_SECONDS
    for live in tables:
        if not live.table.kind.has_message and not await _move_into_thread(running, live, until):
            break
    # Stored before pinging, because a ping lost in a crash does less harm than a repeated one.
    async with running.change() as tournament:
        for pairing in tournament.tables_at_play:
            pairing.is_called |= pairing.table_id in waiting
    running.services.tasks.spawn(_call(running, tables), running)
    return any(live.table.kind.has_message for live in tables)


async def call_the_signed_up(running: RunningTournament) -> None:
    tournament, words = running.tournament, running.words
    signed_up = [each.user_id for each in tournament.entrants if each.is_in]
    is_news = starts.unaware(tournament, range(len(tournament.entrants)))
    answer = "check-in" if tournament.is_checking_in else "ready" if is_news else None
    buttons = [screens.button(tournament, words, answer)] if answer else []
    message = "tournament-call-check-in" if tournament.is_checking_in else "tournament-reminder"
    await _ping(running, tournament.channel_id, message, signed_up, buttons)


async def ask_to_confirm(running: RunningTournament) -> None:
    tournament = running.tournament
    if tournament.is_asking_owed:
        missing = [tournament.entrants[number].user_id for number in starts.unconfirmed(tournament)]
        ready = screens.button(tournament, running.words, "ready")
        message = "tournament-call-ready-paused" if tournament.is_paused else "tournament-call-ready"
        await _ping(running, tournament.channel_id, message, missing, [ready], len(tournament.rounds) + 1)
        async with running.change() as changed:
            changed.is_asking_owed = False


async def tell_the_dropped(running: RunningTournament) -> None:
    async with running.change() as tournament:
        dropped = [each for each in tournament.entrants if each.is_owed_a_word and tournament.is_open]
        for entrant in dropped:
            entrant.is_owed_a_word = False
    join = screens.button(tournament, running.words, "join")
    await _ping(
        running, tournament.channel_id, "tournament-dropped", [each.user_id for each in dropped], [join]
    )


async def delete_old_pings(running: RunningTournament) -> None:
    """Deletes the pings for earlier games, or all pings once the tournament is over."""
    tournament = running.tournament
    for ping in tournament.pings:
        if ping[0] < len(tournament.rounds) or not tournament.is_open:
            await running.services.tidy_away(tournament.channel_id, ping[1])
            async with running.change() as changed:
                changed.pings.remove(ping)


async def archive_threads(running: RunningTournament) -> bool:
    """Archives the threads of earlier games, or all after the end. Returns False if a retry is needed."""
    tournament, by_id = running.tournament, running.tables.in_memory.by_id
    is_lingering = tournament.is_open or clock.now() + 1 < (tournament.ended_at or 0) + LINGER_SECONDS
    in_view = {pairing.table_id for game in tournament.rounds[-1:] for pairing in game if is_lingering}
    for thread in tournament.threads:
        if thread.table_id in by_id or thread.table_id in in_view:
            continue
        # Somebody may have opened a table of their own in it since.
        if not (
            running.tables.in_memory.in_channel(thread.id)
            or await running.services.threads.archive(thread.id)
        ):
            return False
        async with running.change() as changed:
            changed.threads.remove(thread)
    return True


async def _move_into_thread(running: RunningTournament, live: LiveTable, until: float) -> bool:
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
    thread_id = _made_before_a_crash(running, live, name) or await services.threads.make(
        tournament.channel_id, name, until - time.monotonic(), 10080 if tournament.timer >= SLOW_TIMER else 60
    )
    if thread_id is None:
        return False
    async with running.change() as changed:
        changed.threads = [
            *(each for each in changed.threads if each.id != thread_id),
            Thread(thread_id, live.table.id),
        ]
    async with live.change() as change:
        if change.table.is_open and changed.is_open and not running.tables.in_memory.in_channel(thread_id):
            change.move(OfTournament(tournament.id, tournament.channel_id, has_thread=True), thread_id)
    return True


def _made_before_a_crash(running: RunningTournament, live: LiveTable, name: str) -> int | None:
    """Finds a thread that the bot made for this table but did not store. Others' threads never match."""
    client, tournament = running.services.client, running.tournament
    channel = client.get_channel(tournament.channel_id)
    of_others = {each.id for each in tournament.threads if each.table_id != live.table.id}
    for thread in channel.threads if isinstance(channel, discord.TextChannel) and client.user else ():
        is_ours = client.user is not None and thread.owner_id == client.user.id
        if is_ours and thread.name == name and thread.id not in of_others and not thread.archived:
            return thread.id
    return None


async def _call(running: RunningTournament, tables: Sequence[LiveTable]) -> None:
    """Pings the tables' players. A mention in a thread also adds the player to that thread."""
    tournament, words = running.tournament, running.words

    async def in_thread(live: LiveTable) -> None:
        hand = Button(words("button-hand"), button_id("hand", live.table.id), BLUE)
        if not await _ping(
            running,
            live.table.channel_id,
            "tournament-call",
            _players([live]),
            [hand],
            tournament.game_of(live.table.id),
        ):
            await in_channel([live])

    async def in_channel(those: Sequence[LiveTable]) -> None:
        buttons = [screens.button(tournament, words, "table"), screens.button(tournament, words, "watch", 0)]
        await _ping(running, tournament.channel_id, "tournament-call-here", _players(those), buttons)

    for live in tables:
        if live.table.kind.has_message:
            running.services.tasks.spawn(in_thread(live), running)
    await in_channel([live for live in tables if not live.table.kind.has_message])


def _players(tables: Sequence[LiveTable]) -> list[int | None]:
    return [
        seat.user_id for live in tables if live.table.is_open for seat in live.table.seats if seat.is_person
    ]


async def _ping(
    running: RunningTournament,
    channel_id: int,
    message: str,
    user_ids: Sequence[int | None],
    buttons: Sequence[Button],
    game: int = 0,
) -> bool:
    """Returns False if Discord refused. Nobody is pinged once the tournament is over."""
    everybody = [user_id for user_id in user_ids if user_id]
    for first in range(0, len(everybody), _MENTIONS_A_MESSAGE):
        if not running.tournament.is_open:
            break
        some = everybody[first : first + _MENTIONS_A_MESSAGE]
        players = " ".join(f"<@{each}>" for each in some)
        text = running.words(
            message,
            players=players,
            game=game or len(running.tournament.rounds),
            name=names.escaped(screens.name_of(running.tournament, running.words)),
            due=countdown(running.tournament.starts_at or 0),
        )
        try:
            posted = await running.services.ping(channel_id, framed(text, *rows(buttons)), some)
        except REQUEST_FAILED as error:
            log.warning("%s: a ping was lost: %s", running, cause_of(error))
            return False
        if channel_id == running.tournament.channel_id:
            async with running.change() as tournament:
                tournament.pings.append([len(tournament.rounds), posted.id])
    return True
