"""`replay`: a record, narrated or summed up."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from cogs.cli.text_files import decode
from cogs.scores.replays import label_of, told_steps
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.messages.standings import Standings
from cogs.text import names
from cogs.text.catalogue import Words
from games import records
from games.reading import BadInput

# An escaped character stays; other markup goes.
_MARKUP = re.compile(r"\\(.)|^-# |\*\*|__|`|\u200b", re.MULTILINE)


def replay(path: Path, games: Iterable[AnyGameUI], as_json: bool) -> str:
    by_name = {ui.game.name: ui for ui in games}
    try:
        record = records.read(_read(path), {name: ui.game for name, ui in by_name.items()})
        if as_json:
            *_, last = records.replay(record)
            return json.dumps(records.summary(record, last.state))
        return _MARKUP.sub(r"\1", "\n".join(_narrated(by_name[record.game.name], record)))
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(records.MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror})") from None
    if len(raw) > records.MAX_BYTES:
        raise BadInput(f"a record may have at most {records.MAX_BYTES:,} bytes")
    return decode(raw)


def _narrated(ui: AnyGameUI, record: records.Record) -> Iterator[str]:
    words, game = Words(), record.game
    yield f"{words(f'{game.name}-name')} · {ui.describe(words, record.options)}"
    for told in told_steps(ui, record, words):
        yield from told.story
    *_, last = records.replay(record)
    yield ""
    if verdict := records.verdict_on(record, last.state):
        everybody = [names.escaped(label_of(words, name)) for _, name in record.sittings]
        standings = Standings(game.name, everybody, verdict)
        if verdict.is_cooperative and (ending := ui.how_it_ended(told.scene)):
            yield ending
        yield from (*standings.lines(words), *standings.reasons(words), standings.headline(words))
    else:
        for name, score in zip(told.scene.names, game.summary(last.state)["scores"], strict=True):
            yield f"{name}: {words(f'{game.name}-score', score=score)}"
        yield words("replay-unfinished")
