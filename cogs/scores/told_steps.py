"""A record as a series of public positions, each with what led to it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cogs.tables.game_ui import AnyGameUI, AnyScene, Scene
from cogs.text import names
from cogs.text.catalogue import Words
from games import engine, records
from games.engine import Step


class ToldStep(NamedTuple):
    scene: AnyScene
    story: list[str]


def told_steps(
    ui: AnyGameUI, record: records.Record, words: Words, labels: Sequence[str]
) -> Iterator[ToldStep]:
    """The opening, and then each step that has something to tell."""
    for number, step in enumerate(records.replay(record)):
        if number == 0 or is_told(step):
            yield told_step(ui, step, words, labels)


def is_told(step: Step[Any]) -> bool:
    return bool(engine.visible(step.events, None)) or any("out" in entry for entry in step.entries)


def told_step(ui: AnyGameUI, step: Step[Any], words: Words, labels: Sequence[str]) -> ToldStep:
    escaped = [names.escaped(label) for label in labels]
    scene = Scene(
        words,
        ui.game.view(step.state, None),
        engine.visible(step.events, None),
        escaped,
        labels,
        [""] * len(labels),
    )
    exits = [
        words(f"final-exit-{entry['why']}", names=escaped[entry["out"]], count=1)
        for entry in step.entries
        if "out" in entry
    ]
    return ToldStep(scene, ui.narrate(scene) + exits)
