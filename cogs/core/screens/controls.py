"""Button ids, and the controls that many screens share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from cogs.core.screens.components import GREEN, GREY, MAX_OPTIONS, Button, Component, Menu, MenuOption, rows
from cogs.text.catalogue import Words

ID_PREFIX = "hn"
# Keeps a forged page number within what SQLite can skip.
LAST_PAGE = 1_000_000
K = TypeVar("K", int, str)


def button_id(action: str, *arguments: int | str) -> str:
    return ":".join((ID_PREFIX, action, *map(str, arguments)))


def switch(words: Words, name: str, is_on: bool, action: str, *arguments: int | str) -> Button:
    """Its id ends in the state that it leads to."""
    label = words("switch", name=words(name), on=int(is_on))
    return Button(label, button_id(action, *arguments, int(not is_on)), GREEN if is_on else GREY)


def menu_of(
    number: int, placeholder: str, labels: Mapping[K, str], chosen: K, action: str, *arguments: int
) -> Menu:
    """Each option's id ends in its key."""
    id_of = partial(button_id, action, *arguments)
    options = [MenuOption(label, id_of(key), selected=key == chosen) for key, label in labels.items()]
    return Menu(placeholder, options[:MAX_OPTIONS], number)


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
