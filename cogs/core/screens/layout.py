"""A screen as discord.py's layout, with its texts cut to Discord's limits."""

from collections.abc import Sequence
from typing import Any, assert_never

import discord
from discord import ui

from cogs.core.screens.components import (
    Button,
    ButtonRow,
    ChannelMenu,
    Component,
    Divider,
    Gallery,
    Menu,
    RoleMenu,
    Screen,
    UserMenu,
)
from cogs.core.screens.controls import button_id
from cogs.text.lines import length

PICTURE_FILE = "picture.png"


def layout_of(screen: Screen) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*map(_item, screen.parts), accent_colour=screen.accent))
    # The router handles every tap, and discord.py keeps no view that has stopped.
    view.stop()
    return view


def buttons_under_text(buttons: Sequence[Button]) -> ui.View:
    """For a message with plain content, which is the only kind that a phone's notification shows."""
    view = ui.View(timeout=None)
    for button in buttons:
        view.add_item(_button(button))
    view.stop()
    return view


def parts_of(message: discord.Message) -> list[discord.Component]:
    """The parts of a message that was sent with `layout_of`, as Discord gives them back."""
    return [part for box in message.components if isinstance(box, discord.Container) for part in box.children]


def has_texts_of(message: discord.Message, screen: Screen) -> bool:
    """Whether the message has each of the screen's texts."""
    texts = {part.content.strip() for part in parts_of(message) if isinstance(part, discord.TextDisplay)}
    return all(part.strip() in texts for part in screen.parts if isinstance(part, str))


def _item(part: Component) -> ui.Item[Any]:
    match part:
        case str():
            return ui.TextDisplay(part)
        case ButtonRow(buttons):
            return ui.ActionRow(*map(_button, buttons))
        case Gallery(_, alt):
            item = discord.MediaGalleryItem(f"attachment://{PICTURE_FILE}", description=_cut(alt, 1024))
            return ui.MediaGallery(item)
        case Divider():
            return ui.Separator()
        case Menu(placeholder, options, number):
            listed = [
                discord.SelectOption(
                    label=_cut(label, 100),
                    value=tapped,
                    description=_cut(detail, 100) or None,
                    default=selected,
                    emoji=emoji or None,
                )
                for label, tapped, detail, selected, emoji in options
            ]
            # The demo's page shows the placeholder after an edit, whatever is selected.
            placeholder = next((each.label for each in options if each.selected), placeholder)
            menu = ui.Select[Any](
                custom_id=button_id("menu", number), placeholder=_cut(placeholder, 150), options=listed
            )
            return ui.ActionRow(menu)
        case ChannelMenu(menu_id, placeholder, kinds, chosen, most):
            return ui.ActionRow(
                ui.ChannelSelect(
                    custom_id=menu_id,
                    placeholder=placeholder,
                    channel_types=list(kinds),
                    min_values=0,
                    max_values=most,
                    default_values=[discord.Object(each) for each in chosen],
                )
            )
        case RoleMenu(menu_id, placeholder, role_id):
            role = [discord.Object(role_id)] if role_id else []
            return ui.ActionRow(
                ui.RoleSelect(custom_id=menu_id, placeholder=placeholder, min_values=0, default_values=role)
            )
        case UserMenu(menu_id, placeholder, most):
            return ui.ActionRow(ui.UserSelect(custom_id=menu_id, placeholder=placeholder, max_values=most))
    assert_never(part)


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=_cut(button.label, 80),
        custom_id=button.id,
        style=button.style,
        disabled=button.disabled,
        emoji=button.emoji or None,
    )


def _cut(text: str, longest: int) -> str:
    if len(text) * 2 <= longest or length(text) <= longest:
        return text
    return text.encode("utf-16-le")[: 2 * (longest - 1)].decode("utf-16-le", errors="ignore") + "…"
