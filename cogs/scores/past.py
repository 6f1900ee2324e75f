"""A finished game as a record."""

from cogs import names
from cogs.hub import Hub
from cogs.words import Words
from data.history import PastGame
from games.records import Record


async def record_of(hub: Hub, past: PastGame, words: Words) -> Record:
    log = await hub.store.history.log(past)
    return Record(hub.kit(past.game).game, past.options, names.labels(words, past.seats), log)
