"""Share: the same screen for everyone in the channel, without its buttons."""

from cogs.core.components import Component, framed
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.text import names


async def share(reply: Reply, *parts: Component | None) -> None:
    interaction = reply.interaction
    allowed = interaction.permissions
    if interaction.guild_id and not (allowed.send_messages or allowed.send_messages_in_threads):
        raise Refusal("share-not-allowed")
    by = reply.words("shared-by", name=names.escaped(names.plain(interaction.user.display_name)))
    await reply.announce(framed(*parts, by))
