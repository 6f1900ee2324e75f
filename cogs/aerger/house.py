"""A server's own deck and house rules, in /settings."""

from typing import cast

from cogs.aerger.phrases import card_name
from cogs.aerger.targets import menus
from cogs.core.errors import Refusal
from cogs.core.screens.components import GREEN, GREY, Button, Component, Menu, MenuOption, rows
from cogs.core.screens.controls import button_id
from cogs.tables.extras import HouseRules
from cogs.text.catalogue import Words
from games.aerger.deck import CARDS, MOST_COPIES, PRESETS, preset_of
from games.aerger.game import AERGER, CHOICES, HOUSE_RULES
from games.engine import Options

_SWITCHES = {**HOUSE_RULES, "drawing": CHOICES["drawing"]}
_COUNTS = [str(count) for count in range(MOST_COPIES + 1)]


class AergerHouseRules(HouseRules):
    names = ("deck", *_SWITCHES)

    def options(self, stored: Options) -> Options:
        """With what every table states, so that its record stands whatever the defaults become."""
        return {"deck": PRESETS["standard"], "counters": "ready", **stored}

    def page(self, words: Words, stored: Options, step: str) -> tuple[Options, list[Component]]:
        changed = after_step(stored, step)
        return changed, page(words, changed, step)


def after_step(house: Options, step: str) -> Options:
    """A step is empty, a card to look at, or NAME=VALUE."""
    name, _, value = step.partition("=")
    if not value and (not name or name in CARDS):
        return house
    if name == "deck" and value in PRESETS:
        return {**house, "deck": PRESETS[value]}
    if value in _SWITCHES.get(name, ()):
        return {**house, name: value}
    if name in CARDS and value in _COUNTS:
        return {**house, "deck": {**_deck(house), name: int(value)}}
    raise Refusal("button-unknown")


def page(words: Words, house: Options, step: str) -> list[Component]:
    deck, card = _deck(house), step.partition("=")[0]
    cards = []
    for name in CARDS:
        label = f"{card_name(words, name)} ×{deck.get(name, 0)}"
        cards.append(MenuOption(label, _id(name), words(f"aerger-effect-{name}"), name == card))
    parts = [words("aerger-house-top", cards=sum(deck.values())), *menus(cards, words("aerger-house-card"))]
    if card in CARDS:
        counts = [
            MenuOption(f"×{count}", _id(f"{card}={count}"), selected=int(count) == deck.get(card, 0))
            for count in _COUNTS
        ]
        parts.append(Menu(card_name(words, card), counts, 1))
    preset = preset_of(deck)
    buttons = [
        Button(words(f"aerger-preset-{name}"), _id(f"deck={name}"), GREEN if name == preset else GREY)
        for name in PRESETS
    ]
    for name, (usual, other) in _SWITCHES.items():
        is_on = house.get(name) == other
        label = words("switch", name=words(f"aerger-{name}-{other}"), on=int(is_on))
        buttons.append(Button(label, _id(f"{name}={usual if is_on else other}"), GREEN if is_on else GREY))
    return [*parts, *rows(buttons, 2)]


def _deck(house: Options) -> dict[str, int]:
    return cast(dict[str, int], house.get("deck", PRESETS["standard"]))


def _id(step: str) -> str:
    return button_id("house", AERGER.name, step)
