"""Fits a hand to one screen of a phone, by an estimate of what each part takes there."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from textwrap import wrap

from cogs.core.screens.components import Button, ButtonRow, Component, rows
from cogs.tables.scene import Line, Page
from cogs.text.catalogue import Words

# In pixels: what a screen of 390 × 720 has for a message, and what its parts take.
_WIDTH, _HEIGHT = 265, 528
_BUTTON_LINE, _BUTTON_GAP, _MENU = 40, 8, 48
_PICTOGRAPH = re.compile(r"<:\w+:\d+>|[\u2300-\u2bff\U0001f000-\U0001faff]")
_TIME, _UNSEEN = re.compile(r"<t:\d+:R>"), re.compile(r"^-# |[*`\\\u2060\ufe0f]")


def fitted(
    words: Words, news: Sequence[Line], page: Page, aspect: float, tools: Sequence[Button]
) -> tuple[list[str], list[Component]]:
    """The news and the controls. The controls close up and the type shrinks before any own news is lost."""
    room = _HEIGHT - _WIDTH * aspect - _height([page.scores, page.prompt])
    for told, controls in _layouts([line for line in news if line.about != "others"], page, rows(tools)):
        if (left := room - _height([*told, *controls])) >= 0:
            break
    # Of the news about others, the explanations make way first, and then the oldest lines.
    others = [line for line in news if line.about == "others"]
    brief = [line.shortest for line in others]
    cut = ([*brief[count:], words("news-more", count=count)] for count in range(1, len(others) + 1))
    choices = chain([[line.text for line in others], brief], cut)
    return [*told, *next((each for each in choices if _height(each) <= left), [])], controls


def _layouts(
    own: Sequence[Line], page: Page, tools: list[Component]
) -> Iterator[tuple[list[str], list[Component]]]:
    """The roomiest first."""
    full = [line.text for line in own]
    for controls in [page.controls, page.folded] if page.folded else [page.controls]:
        yield full, [*_packed(controls), *tools]
        yield _small(full), [*_packed(controls), *tools]
        yield _small(full), _packed([*controls, *tools])
        yield _small([line.shortest for line in own]), _packed([*controls, *tools])


def _small(texts: Sequence[str]) -> list[str]:
    return [f"-# {text.removeprefix('-# ')}" for text in texts if text]


def _packed(controls: Sequence[Component]) -> list[Component]:
    """The rows as they are, unless fewer lines hold their buttons."""
    packed: list[Component] = []
    for part in controls:
        for each in part.buttons if isinstance(part, ButtonRow) else ():
            last = packed[-1].buttons if packed and isinstance(packed[-1], ButtonRow) else ()
            if 0 < len(last) < 5 and _height([longer := ButtonRow((*last, each))]) == _BUTTON_LINE:
                packed[-1] = longer
            else:
                packed.append(ButtonRow((each,)))
        if not isinstance(part, ButtonRow):
            packed.append(part)
    return min(list(controls), packed, key=_height)


def _height(parts: Iterable[Component]) -> int:
    height = 0
    for part in parts:
        if isinstance(part, str):
            height += sum(map(_line_height, part.splitlines()))
        elif isinstance(part, ButtonRow):
            left = 0
            for each in part.buttons:
                if (width := _button_width(each.label, bool(each.emoji))) > left:
                    height, left = height + _BUTTON_LINE, _WIDTH + _BUTTON_GAP
                left -= width
        else:
            height += _MENU
    return height


@lru_cache(maxsize=1024)
def _line_height(line: str) -> int:
    high, letters = (20, 36) if line.startswith("-#") else (22, 31)
    return high * len(wrap(_as_letters(line), letters))


@lru_cache(maxsize=1024)
def _button_width(label: str, has_emoji: bool) -> int:
    return _BUTTON_GAP + 24 + 26 * has_emoji + sum(8 if each.isalnum() else 4 for each in _as_letters(label))


def _as_letters(text: str) -> str:
    return _UNSEEN.sub("", _PICTOGRAPH.sub("M.M", _TIME.sub("in 60 seconds", text)))
