"""A record as a series of public positions, each with what led to it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cogs.tables.game_ui import AnyGameUI, AnyScene, Scene
from cogs.text import names
from cogs.text.catalogue import Words
from games import engine, records


class Frame(NamedTuple):
    scene: AnyScene
    story: list[str]
    # The replay's own state, which moves on with the next frame.
    state: Any


def frames(ui: AnyGameUI, record: records.Record, words: Words, labels: Sequence[str]) -> Iterator[Frame]:
    """The opening, and then each step that has something to tell."""
    escaped = [names.escaped(label) for label in labels]
    for number, step in enumerate(records.replay(record)):
        events = engine.visible(step.events, None)
        if events or number == 0:
            scene = Scene(
                words, record.game.view(step.state, None), events, escaped, labels, [""] * len(labels)
            )
            yield Frame(scene, ui.narrate(scene), step.state)
