"""The one source of the time of day."""

import discord


def now() -> float:
    # Unlike time.time(), this follows SimCord's virtual clock in the demo and the tests.
    return discord.utils.utcnow().timestamp()
