"""Asking for an event's name and time, and showing back what was understood."""

from collections.abc import Mapping
from datetime import datetime
from functools import partial

from discord import ui

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, Button, Screen, countdown, framed, lines, rows
from cogs.core.screens.forms import Field, modal_of
from cogs.core.services import Services
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.text.times import read_time

_LONGEST_NAME = 60
_LONGEST_TIME = 60
_FURTHEST_DAYS = 366


def form(words: Words, form_id: str, name: str = "", needs_time: bool = False) -> ui.Modal:
    fields = [
        Field("name", words("form-name"), words("form-name-example"), _LONGEST_NAME, name),
        Field("time", words("form-time"), words("form-time-example"), _LONGEST_TIME, is_required=needs_time),
    ]
    return modal_of(form_id, words("form-title"), fields)


def name_in(answers: Mapping[str, str]) -> str:
    typed = answers.get("name", "").strip()
    return names.plain(typed, _LONGEST_NAME) if typed else ""


async def time_in(services: Services, reply: Reply, answers: Mapping[str, str], again: str) -> datetime:
    """`again` is the id of the button that opens the form once more."""
    typed = answers.get("time", "")[:_LONGEST_TIME]
    now = services.store.settings.server(reply.guild_id).calendar.local(clock.now())
    moment = await services.work.run(partial(read_time, typed, now, reply.words.language))
    if moment is None:
        raise Refusal("time-unreadable", typed=names.escaped(names.plain(typed, _LONGEST_TIME))).offering(
            "button-try-again", again
        )
    check(moment.timestamp(), again)
    return moment


def check(time: float, again: str) -> None:
    if time <= clock.now():
        raise Refusal("time-past").offering("button-try-again", again)
    if time > clock.now() + _FURTHEST_DAYS * 24 * 3600:
        raise Refusal("time-too-far").offering("button-try-again", again)


def confirmation(services: Services, reply: Reply, moment: datetime, confirm: str, again: str) -> Screen:
    words, time = reply.words, moment.timestamp()
    has_zone = bool(services.store.settings.server(reply.guild_id).zones)
    return framed(
        lines(
            words("time-confirm", moment=words.moment(moment), own=f"<t:{int(time)}:F>", due=countdown(time)),
            None if has_zone else words("time-no-zone"),
        ),
        *rows(
            [Button(words("button-confirm-time"), confirm, BLUE), Button(words("button-other-time"), again)]
        ),
    )
