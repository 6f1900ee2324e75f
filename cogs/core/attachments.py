"""A screen's picture on its way to a message: uploaded, or kept if the message has it already."""

import io
import logging
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import discord

from cogs.core.components import Screen
from cogs.core.errors import INVALID_FORM, cause_of
from cogs.core.layout import PICTURE_FILE, layout_of
from cogs.graphics.pictures import Picture

log = logging.getLogger(__name__)

_REFUSALS_UNTIL_GIVING_UP = 5

# Takes discord.py's `view` and `attachments`.
Edit = Callable[..., Awaitable[discord.Message | None]]


class _GalleryAttachment(discord.Attachment):
    """Discord leaves a gallery's file out of `Message.attachments`, but an edit must list it to keep it."""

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
    for container in message.components:
        for part in container.children if isinstance(container, discord.Container) else ():
            if (
                isinstance(part, discord.MediaGalleryComponent)
                and (media := part.items[0].media).attachment_id
            ):
                return SentPicture(screen.picture, _GalleryAttachment(media.attachment_id, media.url))
    return None


async def uploads(screen: Screen) -> list[discord.File]:
    picture = screen.picture
    return [discord.File(io.BytesIO(await picture.png()), PICTURE_FILE)] if picture else []


async def to_send(screen: Screen) -> dict[str, Any]:
    """Keyword arguments for a new message."""
    return {"view": layout_of(screen), "files": await uploads(screen)}


class PictureKeeper:
    def __init__(self) -> None:
        self._refusals_in_a_row = 0

    async def edit(self, edit: Edit, screen: Screen, sent: SentPicture | None) -> SentPicture | None:
        """Show the screen on a message that holds `sent`. Returns what it holds then."""
        view, refusal = layout_of(screen), None
        if sent and sent.picture == screen.picture and self._refusals_in_a_row < _REFUSALS_UNTIL_GIVING_UP:
            try:
                await edit(view=view, attachments=[sent.attachment])
            except discord.HTTPException as error:
                if error.code != INVALID_FORM:
                    raise
                refusal = cause_of(error)
            else:
                self._refusals_in_a_row = 0
                return sent
        message = await edit(view=view, attachments=await uploads(screen))
        if refusal:
            log.warning("Discord would not keep a picture, so it was uploaded again: %s", refusal)
            self._refusals_in_a_row += 1
        return picture_on(message, screen)
