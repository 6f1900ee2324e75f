"""The bot, put together from its cogs."""

from functools import partial

from discord.ext import commands

from cogs.cli.host_notices import HostNotices
from cogs.cli.retention import Retention
from cogs.cli.settings import Settings
from cogs.cli.upkeep import Upkeep
from cogs.club.directory import Clubs
from cogs.club.set_up import ClubSetUp
from cogs.coach.accuracy import Accuracy
from cogs.coach.first_games import FirstGames
from cogs.coach.practice import PracticeAndHints
from cogs.coach.review import Review
from cogs.coach.train import Train
from cogs.core.client import Client
from cogs.core.services import Services
from cogs.deals.challenges import Challenges
from cogs.deals.daily import DailyDeal
from cogs.help.commands import Help
from cogs.help.rules import Rules
from cogs.options.forget import ForgetMe
from cogs.options.preferences import PlayerPreferences
from cogs.options.server import ServerOptions
from cogs.registry import GAMES
from cogs.scores.achievements import Achievements
from cogs.scores.history import History
from cogs.scores.leaderboard import Leaderboard
from cogs.scores.stats import Stats
from cogs.series.directory import SeriesDirectory
from cogs.series.planning import Planning
from cogs.tables.buttons import TableButtons
from cogs.tables.commands import TableCommands
from cogs.tables.directory import TableDirectory
from cogs.tables.emoji import Emoji
from cogs.tables.invitations import Invitations
from cogs.tables.lobby_options import LobbyOptions
from cogs.tables.my_games import MyGames
from cogs.tables.open_seats import OpenSeats
from cogs.tables.opening import Opening
from cogs.tables.private_tables import PrivateTables
from cogs.tables.stale_messages import StaleMessages
from cogs.tables.story import Stories
from cogs.tournaments.buttons import TournamentButtons
from cogs.tournaments.commands import TournamentCommands
from cogs.tournaments.directory import TournamentDirectory
from cogs.tournaments.options import TournamentOptions
from cogs.tournaments.results import TournamentResults
from cogs.tournaments.watching import Watching
from data.store import Store

_FEATURES = (
    Opening,
    Emoji,
    Stories,
    TableCommands,
    TableButtons,
    StaleMessages,
    LobbyOptions,
    Invitations,
    OpenSeats,
    MyGames,
    Help,
    Rules,
    Leaderboard,
    Stats,
    History,
    Accuracy,
    Review,
    Train,
    PracticeAndHints,
    FirstGames,
    DailyDeal,
    Challenges,
    PrivateTables,
    PlayerPreferences,
    ServerOptions,
    ForgetMe,
    TournamentResults,
    Achievements,
)


def new_client(settings: Settings, version: str = "") -> Client:
    store = Store(settings.database_path, settings.backup_folder)
    return Client(store, settings.dev_guild_id, partial(_cogs, settings, version))


def _cogs(settings: Settings, version: str, services: Services) -> list[commands.Cog]:
    tables = TableDirectory(services, GAMES)
    tournaments = TournamentDirectory(tables)
    series = SeriesDirectory(tournaments)
    return [
        # First, to hear of what the others cannot load.
        HostNotices(services, version),
        tables,
        *(cog(tables) for cog in _FEATURES),
        tournaments,
        *(cog(tournaments) for cog in (TournamentCommands, TournamentButtons, Watching, TournamentOptions)),
        series,
        Planning(tournaments, series),
        clubs := Clubs(tables),
        ClubSetUp(tournaments, series, clubs),
        *([Retention(services, settings.delete_after_days)] if settings.delete_after_days else []),
        Upkeep(tables, settings.backs_up_daily),
    ]
