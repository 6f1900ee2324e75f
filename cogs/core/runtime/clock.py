"""The one source of the time of day."""

import time

import discord


def now() -> float:
    # Unlike time.time(), this follows SimCord's virtual clock in the demo and the tests.
    return discord.utils.utcnow().timestamp()


def offset() -> float:
    """The time of day minus the monotonic clock. It changes when the clock is set or the machine sleeps."""
    return now() - time.monotonic()


def is_due(time: float | None, now: float) -> bool:
    # A timer may fire slightly before its time.
    return time is not None and time <= now + 0.05
