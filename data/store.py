"""The one object through which the bot reaches everything that is stored."""

from pathlib import Path

from data.connection import Database
from data.stores import dailies, results
from data.stores.achievements import AchievementStore
from data.stores.careers import CareerStore
from data.stores.clubs import ClubStore
from data.stores.dailies import DailyStore
from data.stores.departures import DepartureStore
from data.stores.history import HistoryStore
from data.stores.lessons import LessonStore
from data.stores.members import MemberStore
from data.stores.notes import NoteStore
from data.stores.queues import QueueStore
from data.stores.rebuilds import RebuildStore
from data.stores.settings import SettingsStore
from data.stores.standings import StandingStore
from data.stores.tables import TableStore
from data.stores.tournaments import TournamentStore


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.tables = TableStore(self.database, results.record, dailies.record)
        self.rebuilds = RebuildStore(self.database)
        self.standings = StandingStore(self.database)
        self.history = HistoryStore(self.database)
        self.careers = CareerStore(self.database)
        self.clubs = ClubStore(self.database)
        self.members = MemberStore(self.database)
        self.departures = DepartureStore(self.database)
        self.lessons = LessonStore(self.database)
        self.notes = NoteStore(self.database)
        self.queues = QueueStore(self.database)
        self.tournaments = TournamentStore(self.database)
        self.dailies = DailyStore(self.database)
        self.achievements = AchievementStore(self.database)
        self.settings = SettingsStore(self.database)

    async def open(self) -> None:
        await self.database.open()
        await self.tables.open()
        await self.settings.load()
        await self.rebuilds.catch_up()
        # Somebody may have been forgotten just before a crash.
        await self.database.erase_history()

    async def forget(self, user_id: int) -> None:
        await self.settings.forget_player(user_id)
        await self.tournaments.forget(user_id)
        async with self.rebuilds.held_back():
            await self.careers.forget(user_id)

    async def close(self) -> None:
        await self.database.close()
