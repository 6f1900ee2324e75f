"""Refusals for people, and failed requests to Discord."""

import aiohttp
import discord

# What any request to Discord can raise.
REQUEST_FAILED = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_MANY_OLD_EDITS = 30046
MISSING_PERMISSIONS = 50013
INVALID_FORM = 50035
THREAD_ARCHIVED = 50083


class Refusal(Exception):
    """Why somebody cannot do what they asked, as a message id. It reaches them privately."""

    def __init__(self, message: str, /, **facts: str | int) -> None:
        super().__init__(message)
        self.message = message
        self.facts = facts


def cause_of(error: BaseException) -> str:
    """A failed request in a few words. Never its address, which may hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}: {error.text[:200]}"
    return type(error).__name__


def is_passing(error: discord.HTTPException) -> bool:
    """Whether the same request may work later. A 401 or 403 is never repeated: Discord counts them."""
    return error.status >= 500 or (error.status == 429 and error.code != TOO_MANY_OLD_EDITS)
