"""Opening a lobby, by a game's command or by Rematch."""

import logging
import secrets
from collections.abc import Callable
from typing import Any, TypeVar, cast

import discord
from discord import app_commands

from cogs import clock
from cogs.replies import Refusal, Reply, cause_of
from cogs.screens import framed
from cogs.tables import seating
from cogs.tables.board import can_post
from cogs.tables.draft import MAX_TIMER, MIN_TIMER, Draft
from cogs.tables.hall import Hall
from cogs.tables.kit import Kit
from cogs.tables.seating import Person
from cogs.words import Words, choices, described
from data.models import Table
from games.engine import LEVELS, BadOptions, Level, Options

log = logging.getLogger(__name__)

F = TypeVar("F", bound=Callable[..., Any])
Timer = app_commands.Range[int, MIN_TIMER, MAX_TIMER]
USUAL_TIMERS = (15, 30, 60, 120, 300, 900, 3600, 4 * 3600, 8 * 3600, 12 * 3600, MAX_TIMER)


def table_options(callback: F) -> F:
    """Describes the `computers`, `level` and `timer` options, which every game's command has."""
    texts = {name: described(f"option-{name}") for name in ("computers", "level", "timer")}
    app_commands.describe(**texts)(callback)
    app_commands.choices(level=choices("level", LEVELS))(callback)
    return app_commands.autocomplete(timer=_suggest_timers)(callback)


async def _suggest_timers(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
    digits = str(typed).strip()
    if digits.isascii() and digits.isdigit() and len(digits) < 6:
        timers = [
            int(digits) * unit for unit in (1, 60, 3600) if MIN_TIMER <= int(digits) * unit <= MAX_TIMER
        ]
    else:
        timers = list(USUAL_TIMERS)
    words = Words(interaction.locale.value)
    return [app_commands.Choice(name=words.duration(timer), value=timer) for timer in timers]


class Opener:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._hub = hall.hub
        self._hub.router.add("rematch", self._rematch, int)

    async def open(
        self,
        interaction: discord.Interaction,
        kit: Kit,
        options: Options,
        computers: int,
        level: str,
        timer: int | None,
    ) -> None:
        """Answer a game's command. Options that are None were left out."""
        async with self._hub.answering(interaction) as reply:
            given = {name: value for name, value in options.items() if value is not None}
            await self._open(reply, kit, given, computers, cast(Level, level), timer)

    async def _rematch(self, reply: Reply, table_id: int) -> None:
        past = await self._hub.store.history.game(table_id, reply.guild_id, reply.user_id)
        if past is None or past.channel_id != reply.channel_id:
            raise Refusal("table-over")
        if all(seat.user_id != reply.user_id for seat in past.seats):
            raise Refusal("rematch-outsider", command=f"`/{past.game}`")
        session = self._hall.in_channel(reply.channel_id)
        if session and session.table.phase == "lobby" and session.table.game == past.game:
            async with session.change() as draft:
                seating.join(draft, Person.behind(reply))
            await reply.say("rematch-joined", link=session.presenter.board.link)
            session.presenter.note_arrival(reply)
            return
        computers = sum(seat.level is not None for seat in past.seats)
        await self._open(reply, self._hub.kit(past.game), past.options, computers, past.level, past.timer)

    async def _open(
        self, reply: Reply, kit: Kit, options: Options, computers: int, level: Level, timer: int | None
    ) -> None:
        interaction = reply.interaction
        settings = self._hub.store.choices.server(reply.guild_id)
        _check_channel(interaction, settings.channels)
        self._hall.check_space(reply.guild_id)
        table = _new_table(reply, kit, options, computers, level, timer or settings.timer)
        thread = await self._own_thread(reply, table, settings.language) if settings.own_thread else None
        if thread:
            table.channel_id = thread.id
        session = await self._hall.open(table)
        session.presenter.board.pictures = interaction.app_permissions.attach_files
        if thread:
            session.presenter.refresh()
            words = session.words
            signpost = framed(
                words("opened-in-thread", game=words(f"{table.game}-name"), thread=thread.mention)
            )
            if await reply.public(signpost) is None:
                await reply.say("table-posted", link=thread.mention)
        else:
            session.presenter.note_arrival(reply)
            await session.presenter.board.post_as(reply)

    async def _own_thread(self, reply: Reply, table: Table, language: str | None) -> discord.Thread | None:
        """None where no thread can be had: the game then opens in the channel."""
        channel, permissions = reply.interaction.channel, reply.interaction.app_permissions
        allowed = permissions.create_public_threads and permissions.send_messages_in_threads
        if not isinstance(channel, discord.TextChannel) or channel.is_news() or not allowed:
            return None
        # No player's name: a thread's title is beyond the reach of /forget-me.
        name = Words(language or table.locale)(f"{table.game}-name")
        try:
            async with self._hub.pacer.turn():
                return await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
        except discord.HTTPException as error:
            log.warning("channel %d: no thread for a table: %s", channel.id, cause_of(error))
            return None


def _check_channel(interaction: discord.Interaction, allowed: tuple[int, ...]) -> None:
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if allowed and interaction.channel_id not in allowed and parent_id not in allowed:
        raise Refusal("channel-not-allowed", channels=", ".join(f"<#{each}>" for each in allowed))
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refusal("thread-locked")
    if not can_post(interaction.app_permissions, in_thread=parent_id is not None):
        raise Refusal("cannot-post-thread" if parent_id else "cannot-post")


def _new_table(reply: Reply, kit: Kit, options: Options, computers: int, level: Level, timer: int) -> Table:
    try:
        options = kit.game.options(options, None)
    except BadOptions as error:
        raise Refusal(error.problem) from None
    host, now = Person.behind(reply), clock.now()
    locale = reply.interaction.guild_locale
    table = Table(
        # Ordered by time, which keeps SQLite's inserts cheap, and not to be guessed from the last one.
        id=int(now) << 28 | secrets.randbits(28),
        guild_id=reply.guild_id,
        channel_id=reply.channel_id,
        game=kit.game.name,
        options=options,
        timer=timer,
        level=level,
        locale=locale.value if locale else "",
        host_id=host.id,
        seats=(host.seat(),),
    )
    draft = Draft(kit.game, table, None, [], now)
    draft.keep_lobby_open()
    for _ in range(computers):
        seating.add_computer(draft, host)
    return draft.table
