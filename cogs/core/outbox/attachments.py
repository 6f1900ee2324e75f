"""A screen's picture on its way to a message: kept if it is there already, and text if it is refused."""

import asyncio
import io
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

import discord
from discord.ui import LayoutView

from cogs.core.errors import REQUEST_FAILED, cause_of, may_be_the_file, reportable
from cogs.core.runtime.work import Work
from cogs.core.screens.components import Screen
from cogs.core.screens.layout import PICTURE_FILE, layout_of, parts_of
from cogs.core.screens.pictures import Picture
from data.host import trouble

log = logging.getLogger(__name__)

_REFUSALS_UNTIL_GIVING_UP = 5
_TEXT_SECONDS = 15 * 60
_NO_PINGS = discord.AllowedMentions.none()

T = TypeVar("T")

# Takes discord.py's `view`, `attachments` and `allowed_mentions`.
Edit = Callable[..., Awaitable[discord.Message | None]]


class _GalleryAttachment(discord.Attachment):
    """Discord leaves a gallery's file out of `Message.attachments`, but an edit must list it to keep it.

    discord.py has no public way to build one. Any release may break this, so every use has a fallback.
    """

    def __init__(self, attachment_id: int, url: str) -> None:
        self.id, self.filename, self.size = attachment_id, PICTURE_FILE, 0
        self.url = self.proxy_url = url
        self.height = self.width = self.content_type = self.description = None

    def is_spoiler(self) -> bool:
        return False


class SentPicture(NamedTuple):
    picture: Picture
    attachment: discord.Attachment


def picture_on(message: discord.Message | None, screen: Screen) -> SentPicture | None:
    """The screen's picture as Discord stored it, given the message that came back for that screen."""
    if message is None or screen.picture is None:
        return None
    for part in parts_of(message):
        if isinstance(part, discord.MediaGalleryComponent) and (media := part.items[0].media).attachment_id:
            # If the stored picture is not found, the next edit simply uploads it again.
            with suppress(Exception):
                return SentPicture(screen.picture, _GalleryAttachment(media.attachment_id, media.url))
    return None


class PictureSender:
    def __init__(self, work: Work) -> None:
        self._drawing: Callable[[Picture], asyncio.Task[bytes]] = lru_cache(maxsize=256)(
            lambda picture: asyncio.create_task(work.run(picture.png))
        )
        self._keeping_refused = 0
        # By channel.
        self._text_until: dict[int, float] = {}

    def is_refused(self, channel_id: int) -> bool:
        return self._text_until.get(channel_id, 0) > time.monotonic()

    async def send(self, send: Callable[..., Awaitable[T]], screen: Screen, channel_id: int) -> T:
        """`send` takes discord.py's `view` and `files`."""
        return await self._upload(lambda view, files: send(view=view, files=files), screen, channel_id)

    async def overwrite(self, message: discord.Message, screen: Screen) -> discord.Message:
        """Show the screen on a message whose picture is not known."""
        edit = partial(message.edit, allowed_mentions=_NO_PINGS)
        return await self._upload(
            lambda view, files: edit(view=view, attachments=files), screen, message.channel.id
        )

    async def edit(
        self, edit: Edit, screen: Screen, channel_id: int, sent: SentPicture | None = None
    ) -> SentPicture | None:
        """Show the screen on a message that holds `sent`. Returns what it holds then."""

        def request(view: LayoutView, attachments: Sequence[object]) -> Awaitable[discord.Message | None]:
            return edit(view=view, attachments=attachments, allowed_mentions=_NO_PINGS)

        refusal = None
        if sent and screen.can_keep(sent.picture) and self._keeping_refused < _REFUSALS_UNTIL_GIVING_UP:
            try:
                await request(layout_of(screen), [sent.attachment])
            except discord.HTTPException as error:
                if not may_be_the_file(error):
                    raise
                refusal = cause_of(error)
            except REQUEST_FAILED:
                raise
            except Exception as error:
                # If the kept attachment was not the cause, the upload raises the same error.
                refusal = f"{cause_of(error)} in discord.py {discord.__version__}"
            else:
                self._keeping_refused = 0
                return sent
        kept = picture_on(await self._upload(request, screen, channel_id), screen)
        if refusal and kept:
            log.warning("A picture could not be kept, so it was uploaded again: %s", refusal)
            self._keeping_refused += 1
        return kept

    async def _upload(
        self,
        request: Callable[[LayoutView, list[discord.File]], Awaitable[T]],
        screen: Screen,
        channel_id: int,
    ) -> T:
        picture, now = screen.picture, time.monotonic()
        if picture is None or self.is_refused(channel_id):
            return await request(layout_of(screen.as_text()), [])
        png = await asyncio.shield(self._drawing(picture))
        try:
            # discord.py ties the file into a cycle, so its copy of the bytes would wait for the collector.
            with io.BytesIO(png) as file:
                return await request(layout_of(screen), [discord.File(file, PICTURE_FILE)])
        except discord.HTTPException as error:
            if not may_be_the_file(error):
                raise
            result = await request(layout_of(screen.as_text()), [])
            told = trouble("refused", f"a picture in channel {channel_id}: {reportable(error)}")
            line = "channel %d: Discord refused a picture, so text is shown: %s"
            log.warning(line, channel_id, cause_of(error), extra=None if error.status == 403 else told)
            self._text_until = {channel: until for channel, until in self._text_until.items() if until > now}
            self._text_until[channel_id] = now + _TEXT_SECONDS
            return result
