"""What every cog shares, and the frame around every command and tap."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord

from cogs import words
from cogs.buttons import Router
from cogs.limits import ACTIONS_A_MINUTE, FloodGuard, Pacer
from cogs.replies import REQUEST_FAILED, Refusal, Reply, cause_of
from cogs.tables.kit import Kit
from data.database import StoreError
from data.store import Store

log = logging.getLogger(__name__)

_DEFER_AFTER_SECONDS = 1.8
# More than one full table has under way at its reveal.
_BUSY_TASKS = 24


class Hub:
    def __init__(self, client: discord.Client, store: Store, kits: Iterable[Kit]) -> None:
        self.client = client
        self.store = store
        self.kits = {kit.game.name: kit for kit in kits}
        self.router = Router()
        self.pacer = Pacer()
        self.flood_guard = FloodGuard()
        self.stopping = False
        self._next_edit = asyncio.Lock()
        self._tasks: set[asyncio.Task[Any]] = set()
        for kit in self.kits.values():
            if kit.catalogues:
                words.add_folder(kit.catalogues)

    @property
    def is_busy(self) -> bool:
        """So much is under way that what can wait should."""
        return len(self._tasks) > _BUSY_TASKS

    async def give_way(self) -> None:
        """Let edits start one at a time, a pass of the event loop apart.

        Passes grow long only under load. Taps, which have three seconds, then get most of each.
        """
        async with self._next_edit:
            await asyncio.sleep(0)

    def kit(self, name: str) -> Kit:
        if name not in self.kits:
            raise Refusal("button-unknown")
        return self.kits[name]

    def pictures_for(self, reply: Reply) -> bool:
        interaction = reply.interaction
        allowed = interaction.guild_id is None or interaction.app_permissions.attach_files
        return allowed and self.store.choices.player(reply.user_id).pictures

    def spawn(self, work: Coroutine[Any, Any, None], about: object) -> asyncio.Task[None]:
        """Run work in the background; `about` names it in the log if it fails."""
        task = asyncio.create_task(work)
        self._track(task)
        task.add_done_callback(lambda done: _log_failure(done, about))
        return task

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction) -> AsyncIterator[Reply]:
        """Whatever goes wrong inside, the user gets a private answer within three seconds."""
        reply = Reply(interaction)
        self._track(asyncio.current_task())
        watchdog = asyncio.get_running_loop().call_later(
            _DEFER_AFTER_SECONDS, lambda: self.spawn(reply.acknowledge(), reply.about)
        )
        try:
            try:
                yield reply
            except Refusal as refusal:
                await reply.say(refusal.message, **refusal.facts)
            except StoreError as error:
                log.warning("%s: the database refused: %s", reply.about, error)
                await reply.say(f"store-{error.cause}")
        except REQUEST_FAILED as error:
            log.warning("%s: could not answer: %s", reply.about, cause_of(error))
        except Exception:
            log.exception("%s: failed", reply.about)
            with suppress(*REQUEST_FAILED):
                await reply.say("unexpected")
        finally:
            watchdog.cancel()

    async def admits(self, interaction: discord.Interaction) -> bool:
        """False, after telling the user why, if the interaction is not to be handled."""
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        if not self.stopping and self.flood_guard.allows(interaction.user.id):
            return True
        async with self.answering(interaction):
            raise Refusal("restarting" if self.stopping else "too-fast", limit=ACTIONS_A_MINUTE)
        return False

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component and await self.admits(interaction):
            async with self.answering(interaction) as reply:
                await self.router.follow(reply)

    async def drain(self, seconds: float) -> None:
        """Let running work finish for so long, then cancel the rest."""
        self.stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while running := self._running():
                    await asyncio.wait(running)
        for task in (late := self._running()):
            task.cancel()
        await asyncio.gather(*late, return_exceptions=True)

    def _running(self) -> list[asyncio.Task[Any]]:
        return [task for task in self._tasks if not task.done() and task is not asyncio.current_task()]

    def _track(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)


def _log_failure(task: asyncio.Task[None], about: object) -> None:
    error = None if task.cancelled() else task.exception()
    if isinstance(error, REQUEST_FAILED):
        log.warning("%s: a request failed: %s", about, cause_of(error))
    elif isinstance(error, StoreError):
        log.warning("%s: the database refused: %s", about, error)
    elif error:
        log.error("%s: failed", about, exc_info=error)
