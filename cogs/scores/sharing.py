"""The Share button, which posts a private screen for everyone in the channel."""

from collections.abc import Sequence

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import ButtonRow, Component, Screen, framed
from cogs.core.services import Services
from cogs.text import names

_MOST_REMEMBERED = 2000


async def share(services: Services, reply: Reply, *parts: Component | None) -> None:
    interaction = reply.interaction
    if interaction.guild_id:
        services.gate.require("post", reply, reply.channel_id)
    by = reply.words("shared-by", name=names.escaped(names.plain(interaction.user.display_name)))
    shared, key = services.shared, hash((reply.user_id, reply.channel_id, parts))
    if key in shared:
        raise Refusal("shared-already")
    shared[key] = None
    if len(shared) > _MOST_REMEMBERED:
        del shared[next(iter(shared))]
    try:
        await reply.announce(_signed(parts, by))
    except BaseException:
        shared.pop(key, None)
        raise


def _signed(parts: Sequence[Component | None], by: str) -> Screen:
    buttons = [part for part in parts if isinstance(part, ButtonRow)]
    return framed(*(part for part in parts if not isinstance(part, ButtonRow)), by, *buttons)
