"""A finished game as a record, and as standings."""

from cogs.tables.directory import TableDirectory
from cogs.tables.messages.standings import Standings
from cogs.text import names
from cogs.text.catalogue import Words
from data.stores.history import PastGame
from games.records import Record


async def record_of(tables: TableDirectory, past: PastGame, words: Words) -> Record:
    log = await tables.services.store.history.log(past)
    return Record(tables.game(past.game).game, past.options, names.labels(words, past.seats), log)


def standings_of(words: Words, past: PastGame) -> Standings:
    escaped = [names.escaped(label) for label in names.labels(words, past.seats)]
    exits = [seat.exit for seat in past.seats]
    return Standings(past.game, escaped, past.places, past.scores, past.teams, exits, past.ending)
