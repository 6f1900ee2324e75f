"""A finished game as a record."""

from cogs.tables.directory import TableDirectory
from cogs.text import names
from cogs.text.catalogue import Words
from data.stores.history import PastGame
from games.records import Record


async def record_of(tables: TableDirectory, past: PastGame, words: Words) -> Record:
    log = await tables.services.store.history.log(past)
    return Record(tables.game(past.game).game, past.options, names.labels(words, past.seats), log)
