"""Uploads the games' cards, pawns and dice as the application's emoji. Until then, buttons have text."""

import asyncio
import logging
from functools import partial

import discord

from cogs.core.errors import cause_of, is_passing
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature

log = logging.getLogger(__name__)

# The host may delete one, and no event says so.
_LOOKS_AGAIN_SECONDS = 6 * 3600


class Emoji(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        self.pictures = {name: picture for ui in tables.games.values() for name, picture in ui.emoji.items()}
        self.uploading = KeepingUp(self._services.tasks, "emoji", self._upload, asyncio.Semaphore())

    async def cog_load(self) -> None:
        self.uploading.poke()

    async def _upload(self) -> float:
        services, client = self._services, self._services.client
        try:
            found = await services.outbox.request(client.fetch_application_emojis)
            services.emoji = {each.name: str(each) for each in found}
            for name, picture in self.pictures.items():
                if name not in services.emoji and not services.tasks.stopping:
                    image = await services.work.run(picture.png)
                    made = await services.outbox.request(
                        partial(client.create_application_emoji, name=name, image=image)
                    )
                    services.emoji[name] = str(made)
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            log.warning("Discord refused the bot's emoji, so buttons have text: %s", cause_of(error))
        return clock.now() + _LOOKS_AGAIN_SECONDS
