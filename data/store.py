"""The one object through which the bot reaches everything that is stored."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from data.challenge import Challenge
from data.club import Club
from data.connection import Connection, Database
from data.host import Host
from data.stores.achievements import AchievementStore
from data.stores.careers import CareerStore
from data.stores.dailies import DailyStore
from data.stores.deals import DealStore
from data.stores.departures import DepartureStore
from data.stores.documents import DocumentStore
from data.stores.history import HistoryStore
from data.stores.invitations import InvitationStore
from data.stores.lessons import LessonStore
from data.stores.members import MemberStore
from data.stores.notes import NoteStore
from data.stores.part import StorePart
from data.stores.rebuilds import RebuildStore
from data.stores.results import ResultStore
from data.stores.series import SeriesStore
from data.stores.settings import SettingsStore
from data.stores.standings import StandingStore
from data.stores.tables import TableStore
from data.stores.tournaments import TournamentStore

# Moves wait for a transaction, so each deletes only this many games.
_GAMES_A_WRITE = 200


class Store:
    def __init__(self, path: Path, backup_folder: Path | None = None) -> None:
        self.database = database = Database(path, backup_folder)
        # They are asked in this order. A void marks its season before it marks its game.
        self.parts: list[StorePart] = []
        self.rebuilds = RebuildStore(database)
        self.results = ResultStore(database)
        self.standings = StandingStore(database)
        self.history = HistoryStore(database)
        self.careers = CareerStore(database)
        self.clubs = DocumentStore(database, "clubs", Club)
        self.host = DocumentStore(database, "host", Host)
        self.members = MemberStore(database)
        self.departures = DepartureStore(database)
        self.lessons = LessonStore(database)
        self.notes = NoteStore(database)
        self.invitations = InvitationStore(database)
        self.deals = DealStore(database)
        self.challenges = DocumentStore(database, "challenges", Challenge)
        self.dailies = DailyStore(database)
        self.achievements = AchievementStore(database)
        self.tournaments = TournamentStore(database)
        self.tables = TableStore(database, recorders=self.parts)
        self.settings = SettingsStore(database)
        self.series = SeriesStore(database, self.tournaments, self.settings)
        self.parts += [each for each in vars(self).values() if isinstance(each, StorePart)]

    async def open(self) -> None:
        await self.database.open()
        await self.tables.open()
        await self.settings.load()
        await self.tournaments.catch_up()
        await self.rebuilds.catch_up()
        # Somebody may have been forgotten just before a crash.
        await self.database.erase_history()

    async def void(self, table_id: int) -> None:
        """The game stays in the history, and counts nowhere."""
        await self._each(lambda part, connection: part.void(connection, table_id))

    async def forget(self, user_id: int) -> None:
        await self.settings.forget_player(user_id)
        async with self.rebuilds.held_back():
            await self._each(lambda part, connection: part.forget(connection, user_id))

    async def delete_server(self, guild_id: int) -> None:
        await self.settings.forget_server(guild_id)
        async with self.rebuilds.held_back():
            while games := await self.history.recent(guild_id, None, 0, _GAMES_A_WRITE):
                await self._each(lambda part, connection: part.delete_games(connection, games))
            await self._each(lambda part, connection: part.delete_server(connection, guild_id))
        await self.database.erase_history()

    async def close(self) -> None:
        await self.database.close()

    async def _each(self, do: Callable[[StorePart, Connection], Awaitable[None]]) -> None:
        async with self.database.transaction() as connection:
            for part in self.parts:
                await do(part, connection)
