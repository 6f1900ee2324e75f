"""The Share button, which posts a private screen for everyone in the channel."""

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import Button, Component, framed
from cogs.core.services import Services
from cogs.text import names

_MOST_REMEMBERED = 2000


async def share(
    services: Services, reply: Reply, *parts: Component | None, button: Button | None = None
) -> None:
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
        await reply.announce(framed(*parts, by, button))
    except BaseException:
        shared.pop(key, None)
        raise
