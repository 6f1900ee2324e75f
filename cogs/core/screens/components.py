"""What a message shows, as values: cheap to build, and comparable with what was sent."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar
from zlib import crc32

import discord

from cogs.core.screens.pictures import Picture
from cogs.text.catalogue import Words

GREY, BLUE = discord.ButtonStyle.secondary, discord.ButtonStyle.primary
GREEN, RED = discord.ButtonStyle.success, discord.ButtonStyle.danger
MAX_TEXT = 4000
MAX_OPTIONS = 25
# Keeps a forged page number within what SQLite can skip.
LAST_PAGE = 1_000_000
ACCENT = 0xE0A526
ID_PREFIX = "hn"
K = TypeVar("K", int, str)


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

    id: str
    placeholder: str
    options: Sequence[MenuOption]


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


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def at_most(count: int, items: Sequence[str]) -> list[str]:
    return [*items[:count], "…"] if len(items) > count else list(items)


def rows(buttons: Iterable[Button | None], width: int = 5) -> list[Component]:
    shown = [*filter(None, buttons)]
    return [ButtonRow(tuple(shown[at : at + width])) for at in range(0, len(shown), width)]


def buttons_in(parts: Iterable[Component]) -> list[Button]:
    return [button for row in parts if isinstance(row, ButtonRow) for button in row.buttons]


def button_id(action: str, *arguments: int | str) -> str:
    return ":".join((ID_PREFIX, action, *map(str, arguments)))


def menu_id(number: int = 0) -> str:
    """The id of a menu in which each option's value is a button id."""
    return button_id("menu", number)


def switch(words: Words, name: str, is_on: bool, *action: int | str) -> Button:
    """Its id ends in the state that it leads to."""
    label = words("switch", name=words(name), on=int(is_on))
    return Button(label, button_id(*map(str, action), int(not is_on)), GREEN if is_on else GREY)


def menu_of(number: int, placeholder: str, labels: Mapping[K, str], chosen: K, *action: int | str) -> Menu:
    """Each option's id ends in its key."""
    options = [
        MenuOption(label, button_id(*map(str, action), key), selected=key == chosen)
        for key, label in labels.items()
    ]
    return Menu(menu_id(number), placeholder, options[:MAX_OPTIONS])


def pager(
    words: Words,
    page: int,
    has_more: bool,
    id_of: Callable[[int], str],
    labels: tuple[str, str] = ("button-previous", "button-next"),
) -> list[Component]:
    """Previous and Next, where there is such a page."""
    turns = [(labels[0], page - 1, page > 0), (labels[1], page + 1, has_more)]
    return rows([Button(words(label), id_of(to)) for label, to, exists in turns if exists])


def countdown(time: float) -> str:
    return f"<t:{int(time)}:R>"


def full_date(time: float | None) -> str:
    return f"<t:{int(time or 0)}:F>"


def length(text: str) -> int:
    """The length as Discord counts it, where an emoji may count as two."""
    return len(text.encode("utf-16-le")) // 2


def pages_from_the_end(story: Sequence[str], room: int) -> list[str]:
    """The first page has the newest lines. One that is not the beginning says so."""
    pages: list[list[str]] = [[]]
    left = room
    for line in reversed(story):
        if left - length(line) - 1 < 2:
            pages[-1].append("…")
            pages.append([])
            left = room
        pages[-1].append(line)
        left -= length(line) + 1
    return ["\n".join(reversed(page)) for page in pages]
