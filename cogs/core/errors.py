"""Refusals for people, and failed requests to Discord."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import extract_tb
from typing import Self

import aiohttp
import discord

# What any request to Discord can raise.
REQUEST_FAILED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)

UNKNOWN_CHANNEL = 10003
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
TOO_MANY_OLD_EDITS = 30046
THREAD_ARCHIVED = 50083
NEEDS_TWO_FACTOR = 60003
BLOCKED_BY_AUTOMOD = 200000
_OPENING_DMS_TOO_FAST = 40003
_ANSWERED_ALREADY = 40060
_INVALID_FORM = 50035
# No access, closed DMs (two codes), and a locked thread.
_SHUT_OUT = (50001, 50007, 50278, 160005)
_ABOUT_THE_PLACE = (TOO_MANY_OLD_EDITS, THREAD_ARCHIVED, BLOCKED_BY_AUTOMOD, _ANSWERED_ALREADY, *_SHUT_OUT)


class Refusal(Exception):
    """Why somebody cannot do what they asked, as a message id. It reaches them privately."""

    def __init__(self, message: str, /, **facts: str | int) -> None:
        super().__init__(message)
        self.message = message
        self.facts = facts
        # The next steps: each a label's message id and a button's id.
        self.offers: list[tuple[str, str]] = []

    def offering(self, label: str, button_id: str) -> Self:
        self.offers.append((label, button_id))
        return self


def cause_of(error: BaseException) -> str:
    """A failed request in a few words. Never its address, which may hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}: {error.text[:200]}"
    return type(error).__name__


def reportable(error: BaseException) -> str:
    """For a bug report: what failed and where, without the values, which may be cards or names."""
    if isinstance(error, discord.HTTPException):
        return re.sub(r"([\"']).*", "…", cause_of(error))
    places = [f"{Path(each.filename).name}:{each.lineno}" for each in extract_tb(error.__traceback__)]
    return f"{type(error).__name__} at {' < '.join(places[:-5:-1])}"


def is_answered_elsewhere(error: BaseException | None) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == _ANSWERED_ALREADY


def is_passing(error: discord.HTTPException) -> bool:
    """Whether the same request may work later. A 401 or 403 is never repeated: Discord counts them."""
    is_limited = error.status == 429 and error.code != TOO_MANY_OLD_EDITS
    return error.status >= 500 or is_limited or error.code == _OPENING_DMS_TOO_FAST


@contextmanager
def unless_passing() -> Iterator[None]:
    """Suppresses Discord's final refusals, and lets through what is worth trying again."""
    try:
        yield
    except discord.HTTPException as error:
        if is_passing(error):
            raise


def is_our_fault(error: BaseException) -> bool:
    """Whether Discord found the request itself malformed."""
    return isinstance(error, discord.HTTPException) and error.code == _INVALID_FORM


def may_be_the_file(error: discord.HTTPException) -> bool:
    """Whether the picture may be the cause. Discord has many codes for that, so this rules out the others."""
    return not (is_passing(error) or error.status in (401, 404) or error.code in _ABOUT_THE_PLACE)


def cure_for(error: BaseException) -> str:
    """What a host can do when Discord cannot be reached."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return (
            "this Python does not trust Discord's certificate; on macOS, run its Install Certificates.command"
        )
    return "check the network"
