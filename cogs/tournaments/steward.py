"""Runs one tournament's tables.

Each pass does what the stored plan still lacks, so a crash loses and doubles nothing.
"""

import asyncio
import logging
from dataclasses import replace

import discord

from cogs.core import clock
from cogs.core.buttons import button_id
from cogs.core.components import BLUE, Button, framed, rows
from cogs.core.errors import REQUEST_FAILED, Refusal, cause_of, is_passing
from cogs.core.tasks import Alarm
from cogs.tables.directory import TableDirectory
from cogs.tables.flow import clocks
from cogs.tables.flow.change import Change
from cogs.tournaments import flow
from cogs.tournaments.live_tournament import LiveTournament
from data.connection import StoreError
from data.models import Seat, Table
from data.tournament import Pairing

log = logging.getLogger(__name__)

ORIGIN = "tournament"
_RETRY_SECONDS = 10
# Added to the first turn, for finding the thread.
_WALK_SECONDS = 60
_TIMERS_FOR_A_PAUSE = 2


class Steward:
    def __init__(self, tables: TableDirectory, live: LiveTournament) -> None:
        self.live = live
        # By table: how it was when it ended.
        self.last_seats: dict[int, tuple[Seat, ...]] = {}
        self._tables = tables
        self._services = tables.services
        self._alarm = Alarm(self._services.tasks)
        self._task: asyncio.Task[None] | None = None
        self._is_behind = False
        self._making_thread = asyncio.Lock()

    def look(self) -> None:
        self._is_behind = True
        if (self._task is None or self._task.done()) and not self._services.tasks.stopping:
            self._task = self._services.tasks.spawn(self._keep_up(), self.live)

    async def _keep_up(self) -> None:
        while self._is_behind and not self._services.tasks.stopping:
            self._is_behind = False
            self._alarm.set(_RETRY_SECONDS, self.look)
            try:
                await self._keep_time()
                passes = [self._attend(pairing.table_id) for pairing in self._at_play()]
                for failure in filter(None, await asyncio.gather(*passes, return_exceptions=True)):
                    raise failure
            except (StoreError, *REQUEST_FAILED) as error:
                log.warning("%s: trying again in %d s: %s", self.live, _RETRY_SECONDS, cause_of(error))
                self._alarm.set(_RETRY_SECONDS, self.look)
                return
            self._set_alarm()

    def _set_alarm(self) -> None:
        tournament = self.live.tournament
        tables = (self._tables.in_memory.by_id.get(pairing.table_id) for pairing in self._at_play())
        times = [
            tournament.starts_at,
            tournament.deadline,
            *(_given_up_at(live.table) for live in tables if live),
        ]
        self._alarm.clear()
        if due := min(filter(None, times), default=None):
            self._alarm.set(due - clock.now(), self.look)

    def _at_play(self) -> list[Pairing]:
        return self.live.tournament.tables_at_play if self.live.tournament.is_open else []

    async def _keep_time(self) -> None:
        now = clock.now()
        async with self.live.change() as tournament:
            if clocks.is_due(tournament.starts_at, now):
                house = self._services.store.settings.server(tournament.guild_id).house
                flow.go_on(tournament, self.live.ui, house.get(tournament.game, {}), now)
            elif tournament.phase == "signup" and clocks.is_due(tournament.deadline, now):
                tournament.phase, tournament.deadline = "closed", None

    async def _attend(self, table_id: int) -> None:
        tournament, now = self.live.tournament, clock.now()
        pairing = next((each for each in self._at_play() if each.table_id == table_id), None)
        if pairing is None:
            return
        live = self._tables.in_memory.by_id.get(table_id)
        if live and live.table.is_open:
            if clocks.is_due(_given_up_at(live.table), now) or clocks.is_due(tournament.deadline, now):
                async with live.change() as change:
                    _stop(change)
            elif not pairing.is_called:
                await self._call(live.table)
            return
        past = await self._services.store.history.game(table_id, tournament.guild_id, 0)
        if live or past or pairing.is_opened or not await self._open(pairing):
            seats = live.table.seats if live else self.last_seats.get(table_id, ())
            async with self.live.change() as changed:
                for each in changed.tables_at_play if changed.is_open else ():
                    if each.table_id == table_id:
                        flow.count(changed, each, past, seats, now)
            self.last_seats.pop(table_id, None)

    async def _open(self, pairing: Pairing) -> bool:
        """False if the table cannot be had."""
        thread_id = pairing.thread_id or await self._thread_for(pairing)
        if thread_id is None:
            return False
        await self._note(pairing.table_id, thread_id=thread_id)
        tournament = self.live.tournament
        table = Table(
            id=pairing.table_id,
            guild_id=tournament.guild_id,
            channel_id=thread_id,
            game=tournament.game,
            options=tournament.options,
            timer=tournament.timer,
            level="normal",
            locale=tournament.locale,
            host_id=None,
            seats=(),
            origin={ORIGIN: tournament.id, "channel": tournament.channel_id},
        )
        try:
            live = await self._tables.in_memory.open(table, lambda change: self._begin(change, pairing))
        except Refusal as refusal:
            log.warning("%s: a table could not open: %s", self.live, refusal.message)
            return False
        await self._call(live.table)
        return True

    def _begin(self, change: Change, pairing: Pairing) -> None:
        entrants = [self.live.tournament.entrants[number] for number in pairing.entrants]
        people = [Seat(each.name, each.user_id, locale=each.locale) for each in entrants]
        computers = [Seat(str(at + 1), level="normal") for at in range(change.game.seats[0] - len(people))]
        # Somebody may have been forgotten since they were seated.
        change.table.seats = (
            *(seat if seat.user_id else replace(seat, gone=True) for seat in people),
            *computers,
        )
        change.begin()
        clocks.start_turn(change.table, change.asks, change.now + _WALK_SECONDS)

    async def _thread_for(self, pairing: Pairing) -> int | None:
        tournament = self.live.tournament
        channel = self._services.client.get_channel(tournament.channel_id)
        if not isinstance(channel, discord.TextChannel):
            if (guild := self._services.client.get_guild(tournament.guild_id)) and guild.unavailable:
                raise TimeoutError
            return None
        name = self.live.words(
            "tournament-thread",
            game=len(tournament.rounds),
            table=1 + [each.table_id for each in tournament.rounds[-1]].index(pairing.table_id),
            number=f"{tournament.id % 10_000:04}",
        )
        # A crash may have come between making it and storing that.
        if made := discord.utils.get(channel.threads, name=name):
            return made.id
        try:
            # One at a time, or those that wait for the channel's limit would hold up all other requests.
            async with self._making_thread, self._services.pacer.turn():
                return (await channel.create_thread(name=name, type=discord.ChannelType.public_thread)).id
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            log.warning("%s: no thread for a table: %s", self.live, cause_of(error))
            return None

    async def _call(self, table: Table) -> None:
        """A mention also adds each player to the thread. Noted first: a lost call does less harm than two."""
        await self._note(table.id, is_opened=True, is_called=True)
        words, players = self.live.words, [seat.user_id for seat in table.seats if seat.user_id]
        text = words("tournament-call", players=" ".join(f"<@{each}>" for each in players))
        screen = framed(text, *rows([Button(words("button-hand"), button_id("hand", table.id), BLUE)]))
        await self._services.ping(table.channel_id, screen, players)

    async def _note(self, table_id: int, **facts: int | bool) -> None:
        async with self.live.change() as tournament:
            for pairing in tournament.tables_at_play:
                if pairing.table_id == table_id:
                    vars(pairing).update(facts)


def _given_up_at(table: Table) -> float | None:
    return (
        table.paused_at + _TIMERS_FOR_A_PAUSE * table.timer
        if table.phase == "paused" and table.paused_at
        else None
    )


def _stop(change: Change) -> None:
    if change.table.phase == "paused":
        change.abandon("given-up")
    elif change.table.phase == "playing":
        change.stop("cut")
