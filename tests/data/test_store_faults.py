"""A full disk, a locked database, and saved games that cannot be read."""

import asyncio
import json
import logging
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path

import pytest

from data import connection
from data.models import TableUpdate
from tests.support.processes import zero_page_of
from tests.support.world import refused


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(connection, "_BUSY_SECONDS", 0.01)


@asynccontextmanager
async def locked(world):
    with closing(sqlite3.connect(world.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def full(world):
    """SQLite's own page limit gives the error of a full disk; a trigger makes every save need new pages."""
    writer = world.services.store.database._writer
    await writer.executescript(
        """CREATE TEMP TRIGGER grow BEFORE INSERT ON tables
           BEGIN REPLACE INTO notes VALUES ('x', zeroblob(99999)); END;
           PRAGMA max_page_count = 1"""
    )
    yield
    await writer.executescript("DROP TRIGGER grow; PRAGMA max_page_count = 1000000")


trouble = pytest.mark.parametrize(("broken", "cause"), [(locked, "has locked"), (full, "disk is full")])


@trouble
async def test_a_move_that_cannot_be_saved_is_refused_and_works_later(world, broken, cause, caplog):
    await world.start(world.ann, world.bob, rounds=1)
    hand = world.hand(world.ann)
    async with broken(world):
        await refused(world, world.tap(world.ann, hand, hand.cards[0]), cause)
    assert world.live().state.picks == [None, None]
    assert f"table {world.live().table.id}" in caplog.text
    assert "Final standings" in (await world.finish(world.ann, world.bob)).text


@trouble
async def test_a_lobby_that_cannot_be_saved_leaves_the_channel_free(world, broken, cause):
    async with broken(world):
        await refused(world, world.slash(world.ann, "nimmt"), cause)
    assert "Join" in (await world.slash(world.ann, "nimmt")).labels


@trouble
async def test_nobody_is_timed_out_for_the_time_in_which_nothing_could_be_saved(world, broken, cause):
    await world.start(world.ann, world.bob)
    async with broken(world):
        await world.env.advance_time(100)
    await world.env.advance_time(30)
    assert [seat.misses for seat in world.live().table.seats] == [0, 0]
    await world.env.advance_time(45)
    assert "Time ran out" in world.table().text


async def test_one_tables_failed_save_does_not_refuse_the_moves_committed_with_it(world):
    other = world.guild.create_text_channel("other")
    for channel in (world.channel, other):
        await world.start(world.ann, world.bob, channel=channel)
    table = world.live().table
    world.sql("INSERT INTO log VALUES (?, ?, 0, '[]')", table.id, table.play.log_length)
    hands = {channel: world.hand(world.ann, channel) for channel in (world.channel, other)}
    results = [
        world.send_tap(world.ann, hand, hand.ids("move")[0], channel=channel)
        for channel, hand in hands.items()
    ]
    await world.env.settle()
    assert ["not saved" in world.answer(result).text for result in results] == [True, False]


@pytest.mark.parametrize("count", [2, 2000])
async def test_rows_are_written_all_or_none_however_many_statements_they_need(world, count):
    write_rows = world.services.store.database.write_rows
    notes = [(f"note {number}", "") for number in range(count)]
    with pytest.raises(connection.StoreError, match="UNIQUE"):
        await write_rows("INSERT INTO notes VALUES {rows}", [*notes, notes[0]])
    assert world.sql("SELECT count(*) FROM notes WHERE name LIKE 'note %'") == [(0,)]
    await write_rows("INSERT INTO notes VALUES {rows}", notes)
    assert world.sql("SELECT count(*) FROM notes WHERE name LIKE 'note %'") == [(count,)]


async def test_a_save_whose_log_entry_is_refused_leaves_the_stored_table_as_it_was(world):
    await world.start(world.ann, world.bob)
    table, hand = world.live().table, world.hand(world.ann)
    world.sql("INSERT INTO log VALUES (?, ?, 0, '[]')", table.id, table.play.log_length)
    before = world.sql("SELECT document FROM tables")
    await refused(world, world.tap(world.ann, hand, hand.cards[0]), "not saved")
    assert world.sql("SELECT document FROM tables") == before


def changed(path, value):
    def change(document):
        table = target = json.loads(document)
        for key in path[:-1]:
            target = target[key]
        target[path[-1]] = value
        return json.dumps(table)

    return change


@pytest.mark.parametrize(
    "damage",
    [
        lambda document: document[:99],
        lambda document: b"\xff\xfe\x00" + document.encode(),
        changed(["game"], "chess"),
        changed(["version"], 99),
        changed(["stage", "name"], "dancing"),
        changed(["clock", "deadline"], "soon"),
        changed(["timer"], None),
        changed(["seats"], []),
        changed(["play", "state"], None),
        changed(["play", "state", "version"], 99),
        changed(["play", "state", "rows"], [["x"]]),
        changed(["play", "state", "hands"], 5),
    ],
)
async def test_one_unreadable_game_is_set_aside_and_the_rest_resume(world, damage, caplog):
    other = world.guild.create_text_channel("other")
    for channel in (world.channel, other):
        await world.start(world.ann, channel=channel, computers=1, rounds=1)
    [(table_id, document)] = world.sql(
        "SELECT id, document FROM tables WHERE channel_id = ?", world.channel.id
    )
    world.sql("UPDATE tables SET document = ? WHERE id = ?", damage(document), table_id)
    await world.restart()
    [error] = [record.getMessage() for record in caplog.records if record.levelno == logging.ERROR]
    caplog.clear()
    assert f"table {table_id}: set aside" in error
    assert world.sql("SELECT document FROM tables WHERE phase = 'set_aside'") == [(damage(document),)]
    assert await world.move(world.ann, other)
    assert "Join" in (await world.slash(world.ann, "nimmt")).labels


async def test_the_manuals_statement_brings_a_mended_table_back(world):
    await world.start(world.ann, computers=1, rounds=1)
    world.sql("UPDATE tables SET phase = 'set_aside'")
    await world.restart()
    assert world.live() is None
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    world.sql(re.search(r"```sql\n(.*?)```", manual, re.DOTALL)[1])
    await world.restart()
    await world.reopen_hands(world.ann)
    assert "Final standings" in (await world.finish(world.ann)).text


async def test_more_changes_than_one_statement_takes_are_stored_and_dropped_together(world):
    await world.start(world.ann, world.bob)
    tables, ids = world.services.store.tables, range(1, 702)
    played = world.live().table
    changes = [
        TableUpdate(replace(played, id=at, channel_id=at), 0, [{"at": at}], {1: [at] * 10}) for at in ids
    ]
    await asyncio.gather(*map(tables.update, changes))
    assert world.sql("SELECT count(*) FROM rounds") == [(7010,)]
    stored = world.sql("SELECT id, entries FROM tables JOIN log ON table_id = id WHERE id != ?", played.id)
    assert sorted(stored) == [(at, f'[{{"at":{at}}}]') for at in ids]
    await asyncio.gather(*map(tables.retire, ids))
    assert world.sql("SELECT id FROM tables UNION SELECT table_id FROM log") == [(played.id,)]


async def test_a_damaged_page_is_named_as_the_cause(world):
    await world.services.store.close()
    zero_page_of(world.path, "standings")
    await world.restart()
    assert "database is damaged" in (await world.slash(world.ann, "leaderboard")).text


async def test_damaged_tallies_stop_neither_the_leaderboard_nor_the_next_game(world):
    await world.play_game(world.ann, world.bob)
    for table in ("standings", "results"):
        world.sql(f"UPDATE {table} SET tallies = CAST(x'ff' AS TEXT)")
    await world.play_game(world.ann, world.bob)
    assert "2 games" in (await world.slash(world.ann, "leaderboard")).text
    assert "Games: 2" in (await world.stats(world.ann)).text


async def test_a_name_goes_from_the_log_once_another_reader_lets_go_and_moves_are_saved(world):
    [shy] = world.people("Xanthippe")
    await world.start(world.ann, world.bob, shy)
    with closing(sqlite3.connect(world.path)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM tables").fetchall()
        await world.tap(shy, await world.slash(shy, "forget-me"), "Confirm")
        await world.move(world.ann)
        assert "You picked" in world.hand(world.ann).text
    await world.env.advance_time(20)
    assert not any(b"Xanthippe" in path.read_bytes() for path in world.path.parent.iterdir())
