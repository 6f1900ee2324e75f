"""The one source of the time of day."""

import time

import discord


def now() -> float:
    # Unlike time.time(), this follows SimCord's virtual clock in the demo and the tests.
    return discord.utils.utcnow().timestamp()


def offset() -> float:
    """Changes only when the time of day is set, or the machine has slept."""
    return now() - time.monotonic()
