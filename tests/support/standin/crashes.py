"""kill -9 at random moments of play, checking the database after each; then SIGTERM."""

import asyncio
import json
import shutil
import signal
import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from time import monotonic
from typing import Any

from cogs.core.answers.buttons import move_code
from cogs.registry import GAMES
from games import records
from games.engine import ROUND_END
from tests.support.standin.community import Community
from tests.support.standin.party import Party, until
from tests.support.standin.process import BotProcess
from tests.support.standin.server import StandIn

_GAMES = {ui.game.name: ui.game for ui in GAMES}
_TABLES: list[tuple[int, str, dict[str, int | str]]] = [
    (2, "nimmt", {"rounds": 2, "computers": 1}),
    (5, "nimmt", {"rounds": 1}),
    (2, "nimmt", {"rounds": 1, "variant": "logic+professional"}),
    (2, "aerger", {"ending": "deck", "computers": 2}),
    (3, "aerger", {"ending": "deck"}),
    (2, "aerger", {}),
]


def audit(database: Path, parties: list[Party], community: Community | None = None) -> tuple[int, int]:
    """Check a copy, so that recovery is left to the bot. Returns new moves, and finished games."""
    confirmed: dict[int, set[tuple[int, int, str]]] = {}
    for party in parties:
        for user_id, button_id in party.confirmed:
            _, _, table_id, ask_id, code = button_id.split(":")
            confirmed.setdefault(int(table_id), set()).add((user_id, int(ask_id), code))
        party.confirmed.clear()
    with tempfile.TemporaryDirectory() as folder:
        for file in database.parent.glob(f"{database.name}*"):
            shutil.copy(file, folder)
        with closing(sqlite3.connect(Path(folder, database.name))) as store:
            assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert not store.execute("SELECT id FROM tables WHERE phase = 'set_aside'").fetchall()
            for table, moves in confirmed.items():
                lost = moves - _logged_moves(store, table)
                assert not lost, f"table {table} lost {lost}"
            counted, played, games = store.execute(
                """SELECT (SELECT total(games) FROM standings WHERE period = 'all'),
                          (SELECT count(user_id) FROM results WHERE guild_id != 0),
                          (SELECT count(*) FROM games)"""
            ).fetchone()
            assert counted == played, "a result was not counted exactly once"
            if community:
                community.audit(store)
    return sum(map(len, confirmed.values())), games


def _logged_moves(store: sqlite3.Connection, table_id: int) -> set[tuple[int, int, str]]:
    """Replays the log, and checks that the stored state, rounds and results are what it leads to."""

    def column(query: str) -> list[Any]:
        return [row[0] for row in store.execute(query, (table_id,))]

    stored = [json.loads(each) for each in column("SELECT document FROM tables WHERE id = ?")]
    if stored:
        name, options, users = (
            stored[0]["game"],
            stored[0]["options"],
            [seat["user_id"] for seat in stored[0]["seats"]],
        )
    else:
        [name], [text] = (
            column(f"SELECT {each} FROM games WHERE table_id = ?") for each in ("game", "options")
        )
        options, users = (
            json.loads(text),
            column("SELECT user_id FROM results WHERE table_id = ? ORDER BY seat"),
        )
    log = [
        entry
        for row in column("SELECT entries FROM log WHERE table_id = ? ORDER BY position")
        for entry in json.loads(row)
    ]
    game, moves, points, ask_id = _GAMES[name], set(), [], 0
    record = records.Record(game, options, [""] * len(users), log)
    for step in records.replay(record):
        move = dict(step.entries[0]) if step.entries else {}
        if "seat" in move:
            move.pop("by", None)
            moves.add((users[move.pop("seat")], ask_id, move_code(move)))
        points += [each for event in step.events if event["type"] == ROUND_END for each in event["points"]]
        ask_id = next((ask.id for ask in game.asks(step.state)), 0)
    outcome = records.result(record, step.state)
    assert not stored or stored[0]["play"]["state"] == game.dump(step.state)
    assert points == column("SELECT points FROM rounds WHERE table_id = ? ORDER BY round, seat")
    assert (outcome.places if outcome else []) == column(
        "SELECT place FROM results WHERE table_id = ? ORDER BY seat"
    )
    return moves


async def _until_all_have_moved(parties: Sequence[Party]) -> None:
    try:
        await until(lambda: all(party.confirmed for party in parties))
    except TimeoutError:
        stuck = next(party for party in parties if not party.confirmed)
        last = [each and each.text[-400:] for each in map(stuck.newest, (None, *stuck.people))]
        raise AssertionError(f"{type(stuck).__name__} {stuck.game} is stuck at {last}") from None


async def crash(
    folder: Path, kills: int, terms: int, seed: int | None = None, with_community: bool = False
) -> str:
    """A `Community` takes minutes to play its last tournaments out, which is too long for the test suite."""
    rng, moves, games, stops, conclusion = Random(0), 0, 0, [0.0], ""
    async with StandIn(len(_TABLES) + Community.CHANNELS, latency=(0.002, 0.02)) as standin:
        bot = BotProcess(standin, folder, seed=seed)
        community = Community(standin, kills + terms) if with_community else None
        steady = [
            Party(standin, channel, people, game, **options)
            for channel, (people, game, options) in zip(standin.channels, _TABLES, strict=False)
        ]
        parties = list(steady)
        if community:
            await community.set_up(bot.database)
            # Tournaments have breaks and computers think, so most kills do not wait for these to move.
            parties += community.parties
        async with bot:
            for number in range(kills + terms):
                playing = [asyncio.create_task(party.keep_playing()) for party in parties]
                # Every table has resumed once it has taken a new move.
                await _until_all_have_moved(steady)
                if community and number % 10 == 0:
                    await _until_all_have_moved(community.loners)
                if community:
                    await community.mornings.bring_one_online()
                await asyncio.sleep(rng.uniform(0, 0.5))
                began = monotonic()
                status = await bot.stop(signal.SIGKILL if number < kills else signal.SIGTERM)
                if number >= kills:
                    assert status == 0, bot.log[-2000:]
                    stops.append(monotonic() - began)
                await asyncio.sleep(0.03)
                for task in playing:
                    assert task.cancel(), task.exception()
                if community:
                    community.count_moves()
                confirmed, games = audit(bot.database, parties, community)
                moves += confirmed
                if number % 10 == 9:
                    # One more, during start-up.
                    await bot.spawn()
                    await asyncio.sleep(rng.uniform(0.5, 1.5))
                    await bot.stop(signal.SIGKILL)
                await bot.start()
            if community:
                await community.wind_down(bot.database)
                conclusion = f"\n{await community.conclude(bot.database)}"
                await bot.stop(signal.SIGTERM)
                audit(bot.database, parties, community)
        assert " ERROR " not in bot.log, bot.log[bot.log.index(" ERROR ") :][:2000]
    return (
        f"{kills} kills in play and {(kills + terms) // 10} at start-up: {moves} confirmed moves kept, "
        f"{games} results counted once, every table resumed. "
        f"{terms} SIGTERMs: exit 0 within {max(stops):.2f} s{conclusion}"
    )
