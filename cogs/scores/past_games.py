"""A finished game as a record, and its names."""

from cogs.tables.directory import TableDirectory
from cogs.text import names
from cogs.text.catalogue import Words
from data.stores.history import PastGame
from games.records import Record


async def record_of(tables: TableDirectory, past: PastGame, words: Words) -> Record:
    # The stored log names nobody, so that /forget-me need not reach into it.
    log = [
        entry | {"after": labels_at(words, past, position)[entry["in"]]} if "in" in entry else entry
        for position, entry in enumerate(await tables.services.store.history.log(past))
    ]
    players = names.labels(words, past.sitters)[: len(past.seats)]
    return Record(tables.game(past.game).game, past.options, players, log)


def labels_at(words: Words, past: PastGame, position: int) -> list[str]:
    """The name in each seat after `position` log entries. A replaced computer's name is not stored."""
    labels = [words("name-computer")] * len(past.seats)
    sittings = zip(past.verdict.placings, names.labels(words, past.sitters), strict=True)
    for placing, label in sorted(sittings):
        if placing.since <= position:
            labels[placing.seat] = label
    return labels
