"""The daily deal's store, on a real SQLite file."""

import json
from contextlib import asynccontextmanager

import pytest

from data.connection import Database
from data.kinds import Daily, Private
from data.models import FinishedTable, Seat, Table
from data.stores import dailies, deals
from games.engine import Outcome
from games.verdict import Verdict

ANN, BOB, CY = 111, 222, 333
NAMES = {ANN: "Ann", BOB: "Bob", CY: "Cy", None: ""}
DAY, SERVER = 20_000, 5


@asynccontextmanager
async def opened(path):
    database = Database(path)
    await database.open()
    try:
        yield database
    finally:
        await database.close()


@pytest.fixture
async def database(tmp_path):
    async with opened(tmp_path / "first.sqlite3") as database:
        yield database


@pytest.fixture
def store(database):
    return dailies.DailyStore(database)


@pytest.fixture
def attempts(database):
    return deals.DealStore(database)


def attempt(user_id, day=DAY, score=10, table_id=1, ending="played", kind=None, at=None):
    seats = (Seat(NAMES[user_id], user_id), Seat("1", level="expert"))
    table = Table(table_id, 0, 0, "nimmt", {}, 60, "expert", "", user_id, seats, kind=kind or Daily.of(day))
    as_stored = json.loads(json.dumps(ending))
    return FinishedTable(table, Outcome([1, 2], [score, 99], []), Verdict(as_stored, []), at or day * 86_400)


async def record(database, *finished):
    async with database.transaction() as connection:
        await deals.DealStore(database).record(connection, finished)


async def test_the_first_attempt_counts_from_its_beginning(database, attempts):
    await attempts.begin(attempt(CY, table_id=4).table)
    await record(database, attempt(ANN, score=30, table_id=1), attempt(CY, score=0, table_id=5))
    await record(database, attempt(ANN, score=0, table_id=2), attempt(BOB, score=4, table_id=3))
    assert await attempts.attempts(DAY) == [
        (BOB, "Bob", 3, 4),
        (ANN, "Ann", 1, 30),
        (CY, "Cy", 4, None),
    ]


async def test_an_attempt_is_of_one_person_and_one_deal(database, attempts):
    await record(database, attempt(BOB))
    others = [(ANN, DAY), (CY, DAY), (BOB, DAY - 1), (BOB, DAY + 1)]
    assert [await attempts.attempt(*other) for other in others] == [None] * 4


async def test_only_a_daily_that_a_known_person_played_to_its_end_counts(database):
    await record(
        database,
        attempt(ANN, kind=Private()),
        attempt(BOB, ending="abandoned"),
        attempt(None),
        attempt(CY),
    )
    assert await database.read("SELECT user_id FROM dailies") == [(CY,)]


async def test_a_streak_ends_at_a_gap(database, store):
    await record(database, *(attempt(BOB, DAY + day) for day in (0, 1, 3, 4, 5, 7)))
    await record(database, attempt(ANN, DAY + 2), attempt(CY, DAY + 6))
    assert [await store.streak(BOB, DAY + day) for day in range(-1, 9)] == [0, 1, 2, 0, 1, 2, 3, 0, 1, 0]


async def test_the_board_has_the_fewest_bullheads_first_and_then_the_lower_table(database, store):
    await record(
        database,
        attempt(ANN, score=12, table_id=3),
        attempt(BOB, score=12, table_id=1),
        attempt(CY, score=9, table_id=2),
    )
    for user_id in (ANN, BOB, CY, ANN):
        await store.show_in(SERVER, DAY, user_id)
    assert await store.board(SERVER, DAY) == [(CY, "Cy", 9), (BOB, "Bob", 12), (ANN, "Ann", 12)]


async def test_a_board_has_only_that_days_results_of_those_who_showed_up_in_its_server(database, store):
    await record(database, attempt(BOB), *(attempt(ANN, DAY + day, score=5 + day) for day in (-1, 0, 1)))
    for day in (-1, 0, 1):
        await store.show_in(SERVER, DAY + day, ANN)
    for server in (SERVER - 1, SERVER + 1):
        await store.show_in(server, DAY, BOB)
    await store.show_in(SERVER, DAY, CY)
    assert await store.board(SERVER, DAY) == [(ANN, "Ann", 5)]


async def test_a_bar_holds_for_one_person_and_one_deal_without_keeping_their_id(database, attempts):
    await record(database, attempt(BOB), attempt(BOB, DAY - 1), attempt(ANN))
    for _ in range(2):
        await attempts.bar(BOB, DAY * 86_400)
    asked = [(BOB, DAY), (ANN, DAY), (CY, DAY), (BOB, DAY - 1), (BOB, DAY + 1)]
    assert [await attempts.is_barred(*each) for each in asked] == [True, False, False, False, False]
    assert not any([await attempts.is_barred(stranger, DAY) for stranger in range(50)])
    [row] = await database.read("SELECT * FROM deal_bars")
    assert BOB not in row


async def test_only_the_bars_of_closed_deals_are_lifted(database, attempts):
    days = range(DAY - 2, DAY + 2)
    await record(database, *(attempt(ANN, day) for day in days))
    await attempts.bar(ANN, 0)
    await attempts.clear_away(DAY * 86_400)
    assert [await attempts.is_barred(ANN, day) for day in days] == [False, False, True, True]


async def test_a_deal_stays_the_same_and_differs_between_days_and_databases(database, attempts, tmp_path):
    await database.write("INSERT INTO notes VALUES ('a note', 'public'), ('other note', 'public')")
    seed = await attempts.seed(DAY)
    assert seed == await deals.DealStore(database).seed(DAY) != await attempts.seed(DAY + 1)
    async with opened(tmp_path / "second.sqlite3") as other:
        assert await deals.DealStore(other).seed(DAY) != seed


def pacific(day, hour):
    """The deal and the time, at that hour of a day in UTC−8."""
    time = (DAY + day) * 86_400 + (hour + 8) * 3600
    return time // 86_400, time


async def test_playing_every_day_of_ones_own_calendar_keeps_the_streak(database, store):
    for day, hour in ((0, 15), (1, 17)):
        deal, time = pacific(day, hour)
        await record(database, attempt(ANN, day=deal, at=time))
    assert (deal, await store.streak(ANN, deal)) == (DAY + 2, 2)
    await store.note_visit(ANN, deal, "Ann", pacific(2, 15)[1])
    assert await store.streak(ANN, *pacific(3, 17)) == 2
    deal, time = pacific(3, 17)
    await record(database, attempt(ANN, day=deal, at=time))
    assert await store.streak(ANN, deal) == 3
    assert await store.streak(ANN, *pacific(5, 17)) == 0
    deal, time = pacific(5, 17)
    await record(database, attempt(ANN, day=deal, at=time))
    assert await store.streak(ANN, deal) == 1


async def test_every_second_day_is_no_streak_however_early(database, store):
    for visit in range(7):
        await record(
            database, attempt(ANN, day=DAY + 2 * visit, at=(DAY + 2 * visit) * 86_400 + 36_900 - 60 * visit)
        )
        assert await store.streak(ANN, DAY + 2 * visit) == 1
