"""The store's front door."""

from pathlib import Path

from data.careers import Careers
from data.choices import Choices
from data.database import Database
from data.history import History
from data.standings import Standings
from data.tables import TableStore


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.tables = TableStore(self.database)
        self.standings = Standings(self.database)
        self.history = History(self.database)
        self.careers = Careers(self.database)
        self.choices = Choices(self.database)

    async def open(self) -> None:
        await self.database.open()
        await self.choices.load()

    async def close(self) -> None:
        await self.database.close()
