"""All that goes on beside the channels' tables while the bot is killed, and its audit."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

from data.documents import PODIUM
from data.store import Store
from data.tournament import Tournament
from tests.support.standin.clubs import GameNight, Mornings
from tests.support.standin.model import Message
from tests.support.standin.party import Party, until
from tests.support.standin.regulars import Challengers, Entrants, Guests, Loner
from tests.support.standin.server import StandIn
from tests.support.standin.tournament import points_shown

# Five people at tables for three make two tables, and each game gives out 50 points a person.
_PEOPLE, _TABLES_A_GAME, _POINTS_A_GAME = 5, 2, 250


class Community:
    """Private games, the daily deal, challenges, guests, tournaments, a series, and morning posts."""

    CHANNELS = 3

    def __init__(self, standin: StandIn, stops: int) -> None:
        self._standin = standin
        anywhere, for_tournaments, for_game_night = standin.channels[-self.CHANNELS :]
        self._daily = Loner(standin, anywhere, "daily")
        self._game_night = GameNight(standin, for_game_night, _PEOPLE)
        self._challengers = Challengers(standin, anywhere)
        self._guests = Guests(standin, standin.foreign_channel(), 3, "nimmt", rounds=1, timer=600)
        self.loners = [
            self._daily,
            self._challengers,
            self._guests,
            Loner(standin, anywhere, "nimmt", private=True, rounds=1),
            Loner(standin, anywhere, "aerger", private=True, ending="deck"),
        ]
        self._entrants = [
            Entrants(standin, for_tournaments, _PEOPLE, games=1, seats=3, timer=600),
            self._game_night,
        ]
        self.mornings = Mornings(standin, stops)
        self.parties = [*self.loners, *self._entrants]
        self._moves: Counter[Party] = Counter()

    async def set_up(self, database: Path) -> None:
        store = Store(database)
        await store.open()
        try:
            await self.mornings.set_up(store)
            await self._game_night.set_up(store)
        finally:
            await store.close()

    def count_moves(self) -> None:
        self._moves.update({party: len(party.confirmed) for party in self.parties})

    def audit(self, store: sqlite3.Connection) -> None:
        """What must hold at any moment."""
        self.mornings.audit(store)
        self._audit_dailies(store)
        results = Counter(row[0] for row in store.execute("SELECT user_id FROM results"))
        assert {results[each] for each in self._challengers.earlier_people} <= {1}, (
            "an attempt was miscounted"
        )
        tournaments = _tournaments(store)
        channels = [party.channel.id for party in self._entrants] + list(self._standin.threads)
        recorded = {
            table_id
            for table_id, channel_id in store.execute("SELECT table_id, channel_id FROM games")
            if channel_id in channels
        }
        pairings = [pairing for each in tournaments for pairing in each.pairings]
        assert recorded <= {each.table_id for each in pairings}, "a table was played outside the plan"
        assert recorded >= {each.table_id for each in pairings if each.is_over}, "a table's result was lost"
        placed = Counter(row[0] for row in store.execute("SELECT tournament_id FROM tournament_places"))
        for each in tournaments:
            assert each.phase != "closed", f"tournament {each.id} was called off"
            assert placed[each.id] == _PEOPLE * (each.phase == "finished"), f"the places of {each.id}"
            assert all(len(game) == _TABLES_A_GAME for game in each.games), f"the tables of {each}"
            podiums = len(self._podiums(each))
            assert any(line.key == PODIUM for line in each.ledger) <= podiums <= 1, (
                f"tournament {each.id} has {podiums} podiums"
            )
        assert sum(bool(each.series_id) and each.is_open for each in tournaments) <= 1, (
            "an evening was doubled"
        )

    async def wind_down(self, database: Path) -> None:
        """Play the last tournaments out. Only a retired one is sure to post nothing more."""

        def is_over() -> bool:
            return not any(each.games for each in _stored_tournaments(database, "NOT is_retired"))

        for party in self._entrants:
            party.wants_another = False
        playing = [asyncio.create_task(party.keep_playing()) for party in self.parties]
        # Nobody who plays alone has got stuck on the way.
        await until(lambda: all(party.confirmed for party in self.loners))
        for task in playing[: len(self.loners)]:
            assert task.cancel(), task.exception()
        await until(is_over, 300)
        for task in playing[len(self.loners) :]:
            assert task.cancel(), task.exception()

    async def conclude(self, database: Path) -> str:
        """What must hold once the bot has had time to make up for everything."""
        tournaments = _stored_tournaments(database)
        played = [each for each in tournaments if each.games]
        assert {bool(each.series_id) for each in played} == {False, True}, (
            "one kind of tournament never began"
        )
        for each in played:
            [podium] = self._podiums(each)
            points = await points_shown(self._standin, each.organiser_id or 0, podium)
            assert len(points) == _PEOPLE and round(sum(points)) == each.terms.games * _POINTS_A_GAME, points
        tables, threads = sum(len(each.pairings) for each in played), self._standin.threads.values()
        assert len(threads) <= tables and all(thread.archived for thread in threads)
        [next_evening] = [each for each in tournaments if bool(each.series_id) and each.is_open]
        sign_ups = [each.ids("tournament-start") for each in self._game_night.shown("tournament-start")]
        assert sum(str(next_evening.id) in ids[0] for ids in sign_ups) == 1, sign_ups
        assert set(self.mornings.posts()) == {1}, self.mornings.posts()
        evenings = [each for each in played if each.series_id]
        daily, challenged, guests, *private = (self._moves[party] for party in self.loners)
        return (
            f"Of those moves, {sum(private)} were in private games, {daily} in daily deals, "
            f"{challenged} in challenges, {guests} in a group DM and "
            f"{sum(self._moves[party] for party in self._entrants)} in tournaments. "
            f"{len(played)} tournaments, {len(evenings)} of them evenings of a "
            f"series: {tables} tables counted once, one podium each. "
            f"{len(self._daily.earlier_people)} daily deals and "
            f"{len(self._challengers.earlier_people)} attempts at challenges counted once. "
            f"{len(self.mornings.online)} clubs had one morning post each"
        )

    def _audit_dailies(self, store: sqlite3.Connection) -> None:
        people = {*self._daily.earlier_people, *self._daily.people}
        results = [row for row in store.execute("SELECT user_id, table_id FROM results") if row[0] in people]
        counted = store.execute("SELECT user_id, table_id FROM dailies").fetchall()
        assert sorted(results) == sorted(counted), "a daily deal was not counted exactly once"
        assert {user_id for user_id, _ in counted} >= set(self._daily.earlier_people)

    def _podiums(self, tournament: Tournament) -> list[Message]:
        shown = [podium for party in self._entrants for podium in party.shown("tournament-csv")]
        return [podium for podium in shown if str(tournament.id) in podium.ids("tournament-csv")[0]]


def _tournaments(store: sqlite3.Connection, where: str = "1") -> list[Tournament]:
    return [
        Tournament.from_document(row[0])
        for row in store.execute(f"SELECT document FROM tournaments WHERE {where}")
    ]


def _stored_tournaments(database: Path, where: str = "1") -> list[Tournament]:
    with closing(sqlite3.connect(f"file:{database}?mode=ro", uri=True)) as store:
        return _tournaments(store, where)
