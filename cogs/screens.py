"""What a message shows, as plain Components V2 data: cheap to build, and comparable with what was sent."""

import io
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord

from cogs.pictures import Picture
from cogs.words import Words

Component = dict[str, Any]

GREY, BLUE, GREEN, RED = 2, 1, 3, 4
MAX_TEXT = 4000
MAX_OPTIONS = 25
ACCENT = 0xE0A526
DIVIDER: Component = {"type": 14, "divider": True, "spacing": 1}
_PICTURE_FILE = "picture.png"


@dataclass(frozen=True)
class Screen:
    components: list[Component]
    picture: Picture | None = None

    async def files(self) -> list[discord.File]:
        # Discord does not look up attachment:// among the files that an edit keeps, so each edit uploads.
        return [Upload(await self.picture.png(), _PICTURE_FILE)] if self.picture else []

    async def as_arguments(self, files_as: str) -> dict[str, Any]:
        """Keyword arguments for discord.py, which takes "files" to send and "attachments" to edit."""
        return {"view": _Layout(self.components), files_as: await self.files()}


class Option(NamedTuple):
    label: str
    button_id: str
    detail: str = ""
    selected: bool = False


class Upload(discord.File):
    def __init__(self, content: bytes, name: str) -> None:
        super().__init__(io.BytesIO(content), name)

    def close(self) -> None:
        """There is nothing to close, and discord.py's way ties the content into a reference cycle."""


class _Layout(discord.ui.LayoutView):
    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._ready_made = components

    def to_components(self) -> list[Component]:
        return self._ready_made

    def has_components_v2(self) -> bool:
        return True


def framed(*parts: Component | str | None, picture: Picture | None = None, accent: int = ACCENT) -> Screen:
    """A screen of one container. Empty parts are left out."""
    inside = [{"type": 10, "content": part} if isinstance(part, str) else part for part in parts if part]
    return Screen([{"type": 17, "accent_color": accent, "components": inside}], picture)


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def gallery(alt: str) -> Component:
    return {
        "type": 12,
        "items": [{"media": {"url": f"attachment://{_PICTURE_FILE}"}, "description": _cut(alt, 1024)}],
    }


def button(label: str, button_id: str, style: int = GREY, disabled: bool = False) -> Component:
    return {"type": 2, "style": style, "label": _cut(label, 80), "custom_id": button_id, "disabled": disabled}


def rows(buttons: Sequence[Component], width: int = 5) -> list[Component]:
    return [{"type": 1, "components": list(buttons[at : at + width])} for at in range(0, len(buttons), width)]


def pager(words: Words, page: int, has_more: bool, id_of: Callable[[int], str]) -> list[Component]:
    """Previous and Next, where there is such a page."""
    turns = [("button-previous", page - 1, page > 0), ("button-next", page + 1, has_more)]
    return rows([button(words(label), id_of(to)) for label, to, exists in turns if exists])


def select(menu_id: str, placeholder: str, options: Iterable[Option]) -> Component:
    """A menu in which choosing an option is the same as tapping a button with its id."""
    listed = [
        {"label": _cut(option.label, 100), "value": option.button_id, "default": option.selected}
        | ({"description": _cut(option.detail, 100)} if option.detail else {})
        for option in options
    ]
    menu = {"type": 3, "custom_id": menu_id, "placeholder": _cut(placeholder, 150), "options": listed}
    return {"type": 1, "components": [menu]}


def countdown(time: float) -> str:
    return f"<t:{int(time)}:R>"


def length(text: str) -> int:
    """As Discord counts: an emoji may be two."""
    return len(text.encode("utf-16-le")) // 2


def newest_that_fit(story: Sequence[str], room: int) -> str:
    kept: list[str] = []
    for line in reversed(story):
        room -= length(line) + 1
        if room < 2:
            kept.append("…")
            break
        kept.append(line)
    return "\n".join(reversed(kept))


def _cut(text: str, longest: int) -> str:
    if len(text) * 2 <= longest or length(text) <= longest:
        return text
    return text.encode("utf-16-le")[: 2 * (longest - 1)].decode("utf-16-le", errors="ignore") + "…"
