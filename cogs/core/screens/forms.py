"""Modals: a few lines of text that somebody types. The router takes their ids as it does a button's."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import discord
from discord import ui


class Field(NamedTuple):
    name: str
    label: str
    example: str
    longest: int
    value: str = ""


def modal_of(form_id: str, title: str, fields: Sequence[Field]) -> ui.Modal:
    modal = ui.Modal(title=title, custom_id=form_id)
    for field in fields:
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id=field.name,
            placeholder=field.example,
            default=field.value or None,
            max_length=field.longest,
            required=False,
        )
        modal.add_item(ui.Label(text=field.label, component=box))
    # discord.py keeps no modal that has stopped, so an answer after a restart is handled like any other.
    modal.stop()
    return modal


def answers_in(interaction: discord.Interaction) -> dict[str, str]:
    """By the name of the field."""
    return dict(_answers(interaction.data or {}))


def _answers(part: Any) -> Iterator[tuple[str, str]]:
    if isinstance(part.get("value"), str):
        yield part["custom_id"], part["value"]
    for inner in (*part.get("components", ()), *filter(None, [part.get("component")])):
        yield from _answers(inner)
