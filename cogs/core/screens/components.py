"""What a message shows, as values: cheap to build, and comparable with what was sent."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

import discord

from cogs.core.screens.pictures import Picture

GREY, BLUE = discord.ButtonStyle.secondary, discord.ButtonStyle.primary
GREEN, RED = discord.ButtonStyle.success, discord.ButtonStyle.danger
MAX_OPTIONS = 25
ACCENT = 0xE0A526


class Button(NamedTuple):
    label: str
    id: str
    style: discord.ButtonStyle = GREY
    disabled: bool = False
    # One of the application's own, as it is written in text.
    emoji: str = ""


class ButtonRow(NamedTuple):
    buttons: tuple[Button, ...]


class MenuOption(NamedTuple):
    label: str
    button_id: str
    detail: str = ""
    selected: bool = False
    emoji: str = ""


class Menu(NamedTuple):
    """Choosing an option is the same as tapping a button with its id."""

    placeholder: str
    options: Sequence[MenuOption]
    # It tells the menus of one screen apart.
    number: int = 0


class ChannelMenu(NamedTuple):
    id: str
    placeholder: str
    kinds: Sequence[discord.ChannelType]
    chosen: Sequence[int]
    most: int = MAX_OPTIONS


class RoleMenu(NamedTuple):
    id: str
    placeholder: str
    chosen: int | None


class UserMenu(NamedTuple):
    id: str
    placeholder: str
    most: int


class Gallery(NamedTuple):
    picture: Picture
    alt: str
    # Stands in for the picture where Discord refuses it.
    text: str
    # A message keeps the picture that it has, if that has the same gist: the next one follows soon.
    is_passing: bool = False


class Divider(NamedTuple):
    pass


Component = str | ButtonRow | Menu | ChannelMenu | RoleMenu | UserMenu | Gallery | Divider


class Screen(NamedTuple):
    """The whole content of a message, which Discord shows as one container."""

    parts: tuple[Component, ...]
    accent: int

    @property
    def picture(self) -> Picture | None:
        return next((part.picture for part in self.parts if isinstance(part, Gallery)), None)

    def can_keep(self, old: Picture) -> bool:
        galleries = (part for part in self.parts if isinstance(part, Gallery))
        return any(
            each.picture.gist == old.gist if each.is_passing else each.picture == old for each in galleries
        )

    @property
    def checksum(self) -> int:
        """Of its texts. It can be stored, to tell after a restart whether a message is up to date."""
        return crc32("".join(part for part in self.parts if isinstance(part, str)).encode())

    def as_text(self) -> "Screen":
        """Without all that Discord may refuse: the picture, and emoji that somebody has deleted."""

        def plain(part: Component) -> Component:
            if isinstance(part, ButtonRow):
                return ButtonRow(tuple(each._replace(emoji="") for each in part.buttons))
            if isinstance(part, Menu):
                return part._replace(options=[each._replace(emoji="") for each in part.options])
            return part.text if isinstance(part, Gallery) else part

        return Screen(tuple(map(plain, self.parts)), self.accent)


# A button by itself has a row of its own, and so has a list of them.
Part = Screen | Component | Button | list[Button] | list[Button | None] | None


def framed(*parts: Part, accent: int = ACCENT) -> Screen:
    """Empty parts are left out."""
    components: list[Component] = []
    for part in parts:
        if isinstance(part, Screen):
            components, accent = [*components, *part.parts], part.accent
        elif isinstance(part, Button | list):
            components += rows([part] if isinstance(part, Button) else part)
        elif part is not None and part != "":
            components.append(part)
    return Screen(tuple(components), accent)


def rows(buttons: Iterable[Button | None], width: int = 5) -> list[Component]:
    shown = [*filter(None, buttons)]
    return [ButtonRow(tuple(shown[at : at + width])) for at in range(0, len(shown), width)]


def buttons_in(parts: Iterable[Component]) -> list[Button]:
    return [button for row in parts if isinstance(row, ButtonRow) for button in row.buttons]
