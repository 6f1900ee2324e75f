"""A tournament in memory: its lock and its message."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import discord

from cogs.core.components import Screen
from cogs.core.errors import TOO_MANY_OLD_EDITS, UNKNOWN_MESSAGE, cause_of, is_passing
from cogs.core.replies import Reply
from cogs.core.synced_message import SyncedMessage, Token
from cogs.tables.directory import TableDirectory
from cogs.tables.game_ui import AnyGameUI
from cogs.text.catalogue import Words
from cogs.tournaments import screens
from cogs.tournaments.scoring import standings
from data.connection import StoreError
from data.tournament import Tournament

log = logging.getLogger(__name__)


class LiveTournament(SyncedMessage):
    patience = 2

    def __init__(
        self, tables: TableDirectory, tournament: Tournament, on_change: Callable[["LiveTournament"], None]
    ) -> None:
        super().__init__(tables.services, self, tournament.channel_id, tournament.message_id)
        self.tournament = tournament
        self._games = tables.games
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._shown_at = 0.0
        # The podium is a new message, at the bottom of the channel.
        self._is_podium = False

    def __str__(self) -> str:
        return f"tournament {self.tournament.id} (channel {self.channel_id})"

    @property
    def ui(self) -> AnyGameUI:
        return self._games[self.tournament.game]

    @property
    def words(self) -> Words:
        settings = self.services.store.settings.server(self.tournament.guild_id)
        return Words(settings.language or self.tournament.locale)

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Tournament]:
        """The only way to alter it. If the block or the commit raises, nothing has changed."""
        async with self._lock:
            changed = Tournament.from_document(self.tournament.to_document())
            yield changed
            if changed != self.tournament:
                has_ended = self.tournament.phase != changed.phase == "finished"
                await self.services.store.tournaments.save(changed, _places(changed) if has_ended else None)
                self.tournament = changed
                self._on_change(self)

    def render(self) -> Screen:
        return screens.public(self.tournament, self.ui, self.words, pictures=True)

    def did_show(self, screen: Screen) -> None:
        self.shown, self._shown_at = screen, time.monotonic()

    def can_wait(self) -> bool:
        """Many tables open and end at about the same moment."""
        is_crowded = len(self.tournament.tables_at_play) > 4
        return self.tournament.is_open and is_crowded and time.monotonic() < self._shown_at + self.patience

    async def post_as(self, reply: Reply) -> None:
        async with self._editing:
            screen = self.render()
            if message := await reply.public(screen):
                await self._move_to(message, screen)
                self.token = Token(reply.interaction.followup)
        self.refresh()
        if not message:
            await reply.say("tournament-here", link=self.tournament.link)

    async def catch_up(self) -> None:
        is_over = not self.tournament.is_open
        try:
            try:
                await self._show()
            except discord.HTTPException as error:
                if is_passing(error):
                    raise
                log.warning("%s: Discord refused its message: %s", self, cause_of(error))
            if is_over:
                async with self.change() as tournament:
                    tournament.is_retired = True
        except StoreError as error:
            log.warning("%s: the database refused: %s", self, error)
            self.retry_later()

    async def _show(self) -> None:
        screen, is_podium = self.render(), self.tournament.phase == "finished"
        channel = self.services.client.get_partial_messageable(self.channel_id)
        if self.message_id and is_podium == self._is_podium:
            if screen == self.shown or await self.edit_by_token(screen):
                return
            try:
                async with self.services.pacer.turn():
                    await self.edit(channel.get_partial_message(self.message_id).edit, screen)
                return
            except discord.RateLimited:
                log.info("%s: its message is too old for more edits", self)
            except discord.HTTPException as error:
                if error.code not in (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS):
                    raise
        async with self.services.pacer.turn():
            message = await self.services.pictures.send(channel.send, screen, self.channel_id)
        self._is_podium = is_podium
        await self._move_to(message, screen)

    async def _move_to(self, message: discord.Message, screen: Screen) -> None:
        old_id, self.token = self.message_id, None
        self.did_send(message, screen)
        async with self.change() as tournament:
            tournament.message_id = message.id
        if old_id:
            await self.services.tidy_away(self.channel_id, old_id)


def _places(tournament: Tournament) -> dict[int, int]:
    users = [entrant.user_id for entrant in tournament.entrants]
    return {user_id: line.place for line in standings(tournament) if (user_id := users[line.entrant])}
