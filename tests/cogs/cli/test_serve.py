"""The bot in a process of its own, over HTTP and a gateway, against the loopback stand-in."""

import asyncio
import os
import resource
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from cogs.registry import GAMES
from tests.support.processes import zero_page_of
from tests.support.standin.crashes import crash
from tests.support.standin.model import BOT_ID, TOKEN
from tests.support.standin.party import Party, until
from tests.support.standin.process import BotProcess
from tests.support.standin.server import ACKNOWLEDGED, NEW_MESSAGE, Fault, StandIn

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-in uses Linux's signals and /proc")


@pytest.fixture
async def standin():
    async with StandIn(70, latency=(0.001, 0.005)) as standin:
        yield standin


@pytest.fixture
async def bot(standin, folder):
    async with BotProcess(standin, folder, seed=6, LOG_LEVEL="DEBUG") as bot:
        yield bot
    assert not any(secret in bot.log for secret in (TOKEN, "token-", "play=", "hands"))
    assert " ERROR " not in bot.log


@pytest.fixture
async def party(standin, bot):
    party = Party(standin, standin.channels[0], 2, "nimmt")
    await party.sit_down()
    return party


async def test_kill_9_loses_no_confirmed_move_and_sigterm_exits_cleanly(folder):
    assert "every table resumed" in await crash(folder, kills=2, terms=1, seed=6)


async def test_it_logs_the_invite_link_and_a_second_process_is_refused(standin, bot, folder):
    assert f"client_id={BOT_ID}&scope=bot+applications.commands&permissions=17901423725568" in bot.log
    (folder / "second").mkdir()
    second = BotProcess(standin, folder / "second", DATABASE_PATH=str(bot.database))
    await second.spawn()
    assert (await second.exited(), len(second.log.splitlines())) == (1, 1)
    assert "Another Hornochse is running" in second.log
    assert await bot.stop(signal.SIGINT) == 0


async def test_a_rejected_token_gets_one_sentence(standin, folder):
    bot = BotProcess(standin, folder, DISCORD_TOKEN="a.wrong.one", LOG_LEVEL="WARNING")
    await bot.spawn()
    assert await bot.exited() == 1
    [line] = bot.log.splitlines()
    assert line.startswith("Discord rejected DISCORD_TOKEN") and "wrong.one" not in line


async def test_429s_and_5xx_delay_a_turn_but_do_not_lose_it(standin, party):
    standin.faults += [Fault("PATCH", 429, times=2), Fault("PATCH", 502)]
    await party.play_turn(0)
    await until(lambda: "turn 2" in party.table.text)
    assert standin.refusals == {"429 0 on purpose": 2, "502 0 on purpose": 1}


async def test_a_slow_edit_cannot_land_on_top_of_a_newer_one(standin, party):
    first, second = party.people
    await party.move(first)
    await until(lambda: "** and **" not in party.table.text)
    slow = Fault(r"PATCH /webhooks/\d+/token-\d+/messages/", times=2, gate=asyncio.Event())
    standin.faults.append(slow)
    await party.move(second)
    await until(lambda: slow.times == 0)
    # The first player's hand and the table are both behind, with their edits in flight.
    assert (await party.move(first)).answer.result() == ACKNOWLEDGED
    slow.gate.set()
    await until(
        lambda: "played nothing" in party.hand(first).text and "You picked" not in party.hand(first).text
    )


async def test_a_tap_whose_answer_is_slow_is_deferred_and_then_answered(standin, bot, party):
    """Taps queue for one table while another program holds the database."""
    hand = party.hand(party.people[0])
    with closing(sqlite3.connect(bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        taps = await asyncio.gather(*(standin.tap(party.people[0], hand, each) for each in hand.ids("move")))
    assert {tap.answer.result() for tap in taps} == {NEW_MESSAGE, ACKNOWLEDGED}
    await until(lambda: "You picked" in hand.text)


@pytest.mark.parametrize("posted_by", ["POST /interactions/", "POST /channels/"])
async def test_a_tap_may_overtake_the_response_to_posting_the_table(standin, bot, posted_by):
    party = Party(standin, standin.channels[0], 2, "nimmt")
    slow = Fault(posted_by, response_gate=asyncio.Event())
    standin.faults.append(slow)
    await party.open()
    if slow.times:
        await standin.tap(party.people[1], party.table, party.table.ids("add")[0])
        await standin.delete(party.table)
        await until(lambda: party.newest(None))
    table = party.table
    await party.start()
    slow.response_gate.set()
    await until(lambda: "turn 1" in table.text)
    await until(lambda: party.newest(party.people[0]))
    await party.move(party.people[0])
    await until(lambda: "** and **" not in table.text)
    assert (party.table, standin.requests["delete"]) == (table, 0)


async def test_a_tap_may_overtake_the_response_to_sending_a_hand(standin, party):
    ann, old = party.people[0], party.hand(party.people[0])
    await until(lambda: party.table.ids("hand"))
    standin.faults.append(slow := Fault("POST /interactions/", response_gate=asyncio.Event()))
    hand = (await standin.tap(ann, party.table, *party.table.ids("hand"))).original
    await until(lambda: "has moved" in old.text)
    await party.move(ann)
    shown = []
    standin.on_change = lambda message: message is hand and shown.append(message.text)
    slow.response_gate.set()
    await until(lambda: shown, 5)
    assert "You picked" in shown[0]


async def test_an_old_hand_that_is_tapped_while_it_is_told_to_have_moved_stays_in_use(standin, party):
    ann, old = party.people[0], party.hand(party.people[0])
    await until(lambda: party.table.ids("hand"))
    standin.faults.append(slow := Fault(f"PATCH /webhooks/.*/{old.id}", gate=asyncio.Event()))
    new = (await standin.tap(ann, party.table, *party.table.ids("hand"))).original
    await party.move(ann)
    await until(lambda: "You picked" in new.text and not slow.times)
    await standin.tap(ann, old, old.ids("move")[0])
    await until(lambda: "has moved" in new.text, 5)
    shown = []
    standin.on_change = lambda message: message is old and shown.append(message.text)
    slow.gate.set()
    await until(lambda: shown and "You picked" in shown[-1], 5)


async def test_a_table_whose_repost_a_crash_cut_off_is_found_again_and_brought_up_to_date(
    standin, bot, party
):
    standin.faults.append(cut_off := Fault("POST /channels/", response_gate=asyncio.Event()))
    await standin.delete(party.table)
    await until(lambda: party.newest(None))
    repost = party.table
    await party.play_turn(0)
    await bot.stop(signal.SIGKILL)
    cut_off.response_gate.set()
    await bot.start()
    await until(lambda: "turn 2" in party.table.text, 10)
    assert party.table is repost and standin.requests["repeated post"] == 1


async def test_a_player_whose_join_is_still_being_answered_at_the_start_gets_a_hand(standin, bot):
    party = Party(standin, standin.channels[0], 2, "nimmt")
    await party.open()
    slow = Fault("POST /interactions/", response_gate=asyncio.Event())
    standin.faults.append(slow)
    await party.start()
    await until(lambda: party.newest(party.people[0]))
    slow.response_gate.set()
    await until(lambda: party.newest(party.people[1]), 5)


async def test_a_tap_during_a_gateway_reconnect_is_answered_after_it(standin, party):
    await standin.gateway.ask_to_reconnect()
    await party.move(party.people[0])
    assert (standin.gateway.resumes, len(party.confirmed)) == (1, 1)
    await party.play_turn(0)


async def test_a_disk_that_takes_no_more_refuses_the_move_and_recovers_without_a_restart(standin, bot, party):
    size = bot.database.with_name(f"{bot.database.name}-wal").stat().st_size
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (size, usual[1]))
    assert "not saved" in (await party.move(party.people[0])).original.text
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
    await party.move(party.people[0])
    assert len(party.confirmed) == 1


@pytest.mark.parametrize("game", ["nimmt", "aerger"])
async def test_an_ended_table_leaves_memory(standin, bot, game):
    party = Party(standin, standin.channels[0], 2, game, computers=1)
    await party.sit_down()
    await asyncio.gather(*map(party.move, party.people))
    assert await bot.live_tables() == 1
    for user_id in party.people:
        await standin.command(user_id, party.channel, "table leave")
    async with asyncio.timeout(10):
        while await bot.live_tables():
            await asyncio.sleep(0.1)


async def test_resuming_many_tables_stays_under_the_global_limit(standin, bot):
    await asyncio.gather(*(Party(standin, channel, 1, "nimmt").open() for channel in standin.channels))
    await bot.stop(signal.SIGTERM)
    await bot.start()
    await until(lambda: standin.requests["table edit"] >= len(standin.channels))
    assert (dict(standin.refusals), standin.requests["sync"]) == ({}, 1)


async def test_a_pick_uploads_no_picture_and_the_messages_keep_theirs(standin, party):
    await until(lambda: len(standin.application.emoji) == sum(len(ui.emoji) for ui in GAMES))
    hand = party.hand(party.people[0])
    picture = hand.picture
    # The hands can arrive before the table has its first picture.
    await until(lambda: party.table.picture == picture)
    before = standin.bytes_received
    await party.move(party.people[0])
    await until(lambda: "** and **" not in party.table.text)
    assert hand.picture == party.table.picture == picture
    assert standin.bytes_received - before < len(picture) / 2


async def test_a_burst_of_changes_stays_within_a_tokens_rate_limit(standin, bot):
    party = Party(standin, standin.channels[0], 10, "nimmt")
    await party.sit_down()
    for user_id in party.people[:-1]:
        await party.move(user_id)
    await until(lambda: "** and **" not in party.table.text)
    assert not standin.refusals


async def test_an_old_message_that_may_not_be_edited_for_long_is_posted_anew(standin, bot, party):
    await bot.stop(signal.SIGTERM)
    old = party.table
    standin.faults.append(Fault(f"PATCH /channels/.*/{old.id}", 429, times=9, code=30046, retry_after=300))
    await bot.start()
    await until(lambda: party.table is not old and standin.requests["delete"])


async def test_check_says_whether_a_bot_runs_and_is_connected(standin, bot):
    await until(lambda: "connected to Gateway" in bot.log)
    assert await bot.command("check", "--running") == (0, "Bot: running and connected to Discord\n")
    standin.gateway.is_dead = True
    await standin.gateway.ask_to_reconnect()
    assert await bot.command("check", "--running") == (1, "Bot: running, but not connected to Discord\n")
    await bot.stop(signal.SIGKILL)
    assert (await bot.command("check", "--running"))[0] == 1
    status, output = await bot.command("check")
    assert (status, "Bot: not running" in output) == (0, True)


async def test_a_damaged_database_stops_the_start_with_one_sentence(standin, bot, party, folder):
    await bot.stop(signal.SIGTERM)
    zero_page_of(bot.database, "tables")
    status, output = await bot.command()
    assert (status, "Traceback" in output) == (1, False)
    assert output.endswith("is damaged: stop the bot and restore a backup.\n")


async def test_an_application_without_user_install_gets_its_commands_all_the_same(standin, folder):
    del standin.application.settings["integration_types_config"]["1"]
    async with BotProcess(standin, folder, seed=6):
        assert {tuple(each["integration_types"]) for each in standin.application.commands[None]} == {(0,)}


@pytest.mark.parametrize("is_old", [False, True])
async def test_only_its_owner_can_read_the_database_and_the_token(standin, folder, is_old):
    process, umask = BotProcess(standin, folder), os.umask(0o022)
    try:
        (folder / ".env").write_text("LOG_LEVEL=INFO")
        if is_old:
            await process.start()
            await process.stop(signal.SIGKILL)
            for path in process.database.parent.iterdir():
                path.chmod(0o644)
        async with process:
            paths = [
                folder / ".env",
                *process.database.parent.glob("*.sqlite3"),
                *process.database.parent.glob("*-[ws]*"),
            ]
            assert [path.stat().st_mode & 0o777 for path in paths] == [0o600] * 4
    finally:
        os.umask(umask)


@pytest.mark.parametrize("note", [("application", "77"), ("commands of 77 in all servers", "")])
async def test_under_another_applications_token_nothing_happens_until_it_adopts_the_database(
    standin, bot, party, note
):
    def query(sql, *values):
        with closing(sqlite3.connect(bot.database)) as database, database:
            return database.execute(sql, values).fetchall()

    await bot.stop(signal.SIGTERM)
    query("DELETE FROM notes")
    query("INSERT INTO notes VALUES (?, ?)", *note)
    before = [query(f"SELECT * FROM {table}") for table in ("tables", "notes", "departures")]
    for arguments in ([], ["check"]):
        status, said = await bot.command(*arguments)
        assert status == 1 and f"belongs to the application 77, but DISCORD_TOKEN is that of {BOT_ID}" in said
    assert [query(f"SELECT * FROM {table}") for table in ("tables", "notes", "departures")] == before
    assert (await bot.command("adopt"))[0] == 0
    await bot.start()
    assert query("SELECT phase FROM tables") == [("playing",)]
