"""A message's picture. Workers import this, so it must not import discord.py."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple


class Picture(NamedTuple):
    """Drawn when first needed, and once for all messages that show it at about the same time."""

    draw: Callable[[Any], bytes]
    subject: Hashable
    # What is on the board, without the details of the moment.
    gist: Hashable = None

    def png(self) -> bytes:
        return self.draw(self.subject)
