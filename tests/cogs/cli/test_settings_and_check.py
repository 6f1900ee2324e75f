"""Settings, `check`, `backup`, and database files that must be refused."""

import logging
import os
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

import bot
from cogs.cli.settings import BadSettings, read_settings
from data import files
from data.backup import back_up, back_up_daily, before_upgrade, expire, restore
from data.health import health
from tests.support.processes import ROOT, refusal, run, zero_page_of
from tests.support.standin.model import BOT_ID, TOKEN
from tests.support.standin.process import BotProcess
from tests.support.standin.server import StandIn


def settings_from(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_env_is_read_in_any_encoding_with_any_line_ending(folder, encoding, newline):
    settings = settings_from(
        newline.join([f"DISCORD_TOKEN={TOKEN}", "DATABASE_PATH=Ärger.db", ""]).encode(encoding)
    )
    assert (settings.token, settings.database_path, settings.warnings) == (TOKEN, folder / "Ärger.db", ())


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "  DISCORD_TOKEN = '{}'  ",
        "export DISCORD_TOKEN={}",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN="bot  {} " # mine',
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=\xa0{}\u200b",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
    ],
)
def test_the_token_is_read_as_people_paste_it(folder, line):
    assert settings_from(line.format(TOKEN)).token == TOKEN


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_backslashes_in_a_windows_path_are_kept(folder, quote):
    assert (
        settings_from(f"DATABASE_PATH={quote}C:\\bots\\new.db{quote}").database_path.name
        == "C:\\bots\\new.db"
    )


def test_a_comment_after_an_empty_value_is_no_value(folder):
    assert settings_from("BACKUP_DIR= # leave empty").backup_folder == folder / "data" / "backups"


def test_a_key_that_is_set_twice_is_pointed_out_at_its_own_line(folder):
    settings = settings_from("LOG_LEVEL=debug\n\n# Quieter\n\nLOG_LEVEL=error\n")
    assert settings.log_level == "ERROR" and "Line 5 of .env sets LOG_LEVEL again" in settings.warnings[0]


def test_an_open_quote_costs_only_its_line_and_is_refused_in_the_databases_path(folder):
    settings = settings_from('LOG_LEVEL="debug\nDATABASE_PATH="games.db"\n')
    assert settings.database_path.name == "games.db" and "Line 1" in settings.warnings[0]
    with pytest.raises(BadSettings, match=r"Line 1 of \.env is not read"):
        settings_from('DATABASE_PATH="games.db')


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("DISCORD_TOKN={}", "write DISCORD_TOKEN"),
        ("discord_token={}", "write DISCORD_TOKEN"),
        ("TOKEN={}", "write DISCORD_TOKEN"),
        ("DISCORD_TOKEN: {}", "Line 1 of .env is not read"),
        ('DISCORD_TOKEN="{}', "Line 1 of .env is not read"),
        ("DISCORD_TOKEN{}=", "Line 1 of .env is not read"),
        ("{}", "Line 1 of .env is not read"),
    ],
)
def test_a_line_that_sets_nothing_is_pointed_out_without_its_value(folder, line, hint):
    settings = settings_from(line.format(TOKEN) + "\nLOG_LEVEL=debug\nUNRELATED=1")
    [warning] = settings.warnings
    assert (hint in warning, TOKEN in warning, settings.log_level) == (True, False, "DEBUG")


@pytest.mark.parametrize("line", ["LOG_LEVEL=loud", "DEV_GUILD_ID=my server", "DISCORD_TOKEN=two words"])
def test_a_bad_value_names_its_key(folder, line):
    with pytest.raises(BadSettings, match=line.split("=")[0]):
        settings_from(line)


def test_the_environment_wins_and_the_example_file_holds_the_defaults(folder, monkeypatch):
    defaults = read_settings()
    assert settings_from((ROOT / ".env.example").read_bytes()) == defaults
    monkeypatch.setenv("LOG_LEVEL", "error")
    assert read_settings().log_level == "ERROR"


def test_create_bot_needs_no_token_no_privileged_intent_and_touches_no_file(folder):
    intents = bot.create_bot().intents
    assert not (intents.members or intents.presences or intents.message_content)
    assert list(folder.iterdir()) == []


def test_check_prints_the_id_the_link_and_the_database_but_never_the_token(folder):
    settings_from(f"DISCORD_TOKEN={TOKEN}")
    result = run("check")
    assert (result.returncode, result.stderr) == (0, "")
    assert all(
        part in result.stdout
        for part in (f"client_id={BOT_ID}", "permissions=17901423725568", str(folder / "data"))
    )
    assert TOKEN.split(".")[-1] not in result.stdout
    assert [path.name for path in folder.iterdir()] == [".env"]


def test_check_finds_a_backup_folder_that_cannot_be_made(folder):
    settings_from(f"DISCORD_TOKEN={TOKEN}\nBACKUP_DIR=.env/backups")
    result = run("check")
    assert result.returncode == 1 and "set BACKUP_DIR to another folder" in result.stderr


def test_check_points_out_env_txt_and_fails(folder):
    (folder / ".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    result = run("check")
    assert result.returncode == 1
    assert ".env.txt is not read" in result.stderr and "DISCORD_TOKEN is not set" in result.stderr


def test_check_tells_a_client_secret_from_a_token(folder):
    settings_from("DISCORD_TOKEN=aClientSecretHasNoDots")
    line = refusal(run("check"))
    assert "not a bot token" in line and "aClientSecret" not in line


def test_without_a_token_the_bot_says_what_to_do(folder):
    assert "Developer Portal" in refusal(run())


def foreign(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE recipes (name)")


def newer(path):
    with files.claim(path), closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {files.SCHEMA_VERSION + 1}")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (foreign, "not a Hornochse database"),
        (lambda path: path.write_text("Dear diary, " * 99), "not a Hornochse database"),
        (newer, "newer Hornochse"),
    ],
)
def test_a_file_that_is_not_for_this_release_is_refused_untouched(folder, make, cause):
    path = folder / "other.db"
    make(path)
    before = path.read_bytes()
    for attempt in (
        lambda: files.claim(path).__enter__(),
        lambda: health(path),
        lambda: back_up(path, folder / "copy"),
    ):
        with pytest.raises(files.DatabaseRefused, match=cause):
            attempt()
    assert path.read_bytes() == before


def test_check_finds_a_damaged_database(folder):
    with files.claim(folder / "a.db"):
        pass
    with (folder / "a.db").open("r+b") as file:
        file.seek(4096)
        file.write(os.urandom(8192))
    settings_from(f"DISCORD_TOKEN={TOKEN}\nDATABASE_PATH=a.db")
    assert "damaged" in refusal(run("check"))


@pytest.mark.parametrize("path", ["a-file/games.db", "."])
def test_a_database_that_cannot_be_written_is_named(folder, path):
    (folder / "a-file").touch()
    with pytest.raises(files.DatabaseRefused, match="set DATABASE_PATH"), files.claim(folder / path):
        pass


async def test_a_backup_taken_during_play_restores_to_that_moment(world, folder):
    await world.play_game(world.ann, world.bob)
    await world.start(world.ann, world.bob, rounds=1)
    await world.move(world.ann)
    moment = world.dump()
    assert run("backup", "copy.db").returncode == 0
    assert "exists already" in refusal(run("backup", "copy.db"))
    await world.move(world.bob)
    assert "Another Hornochse is running" in refusal(run("restore", "copy.db"))

    await world.services.store.close()
    later = world.dump()
    restored = run("restore", "copy.db")
    [kept] = (folder / "data" / "backups").glob("*-before-restore.sqlite3")
    assert str(kept) in restored.stdout and world.dump() == moment != later
    time.sleep(1)
    assert run("restore", kept).returncode == 0 and world.dump() == later
    time.sleep(1)
    assert run("restore", "copy.db").returncode == 0

    assert world.dump() == moment
    await world.restart()
    await world.reopen_hands(world.ann, world.bob)
    assert "You picked" in world.hand(world.ann).text
    await world.finish(world.ann, world.bob)
    assert "2 games" in (await world.slash(world.ann, "leaderboard")).text


def new_database(folder):
    settings_from(f"DISCORD_TOKEN={TOKEN}\nDATABASE_PATH=a.db")
    with files.claim(folder / "a.db"):
        return folder / "a.db"


def test_a_damaged_database_is_never_reported_as_backed_up(folder):
    path = new_database(folder)
    old = back_up_daily(path, folder / "daily", date(2026, 1, 1))
    zero_page_of(path, "log")
    assert "is damaged" in refusal(run("backup", "copy.db"))
    with pytest.raises(files.DatabaseRefused, match="is damaged"):
        back_up_daily(path, folder / "daily", date(2026, 1, 2))
    assert [*folder.glob("copy*"), *folder.glob("daily/*")] == [old]


def test_an_emptied_database_gets_a_warning(folder):
    new_database(folder).write_bytes(b"")
    assert "is empty (0 bytes)" in refusal(run("check"))


def test_an_old_sqlite_gets_one_sentence(folder, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    with pytest.raises(files.DatabaseRefused, match=r"SQLite 3\.25 with JSON is needed"):
        files.version_of(folder / "a.db")


@pytest.mark.parametrize("damage", ["replace({0}, 'e', 'f')", "CAST(x'ff' || {0} AS TEXT)", "'[]'"])
async def test_a_bad_row_of_settings_costs_that_row_and_check_agrees(world, damage):
    settings = world.services.store.settings
    await settings.change_server(world.guild.id, timer=120, season=3)
    for player in (world.ann, world.bob):
        await settings.change_player(player.id, nudges=False)
    world.sql(f"UPDATE servers SET settings = {damage.format('settings')}")
    world.sql(f"UPDATE preferences SET choices = {damage.format('choices')} WHERE user_id = ?", world.ann.id)
    await world.restart()
    assert "Season 3" in (await world.slash(world.mod, "settings")).text
    assert [
        "Nudges: on" in (await world.slash(each, "preferences")).labels for each in (world.ann, world.bob)
    ] == [True, False]
    assert health(world.path).unreadable == 2


async def test_a_daily_backup_is_kept_for_a_week_and_each_hour_gets_a_line(
    open_world, folder, caplog, monkeypatch
):
    monkeypatch.delenv("BACKUP_DIR")
    caplog.set_level(logging.INFO, "cogs.cli.upkeep")
    async with open_world() as world:
        await world.slash(world.ann, "nimmt", timer=3600)
        await world.env.advance_time(9 * 24 * 3600)
    kept = sorted((folder / "data" / "backups").iterdir())
    assert [path.name for path in kept] == [f"hornochse-2026-01-{day:02}.sqlite3" for day in range(4, 11)]
    assert health(kept[-1]).version == files.SCHEMA_VERSION
    lines = [line for line in caplog.messages if "last hour" in line]
    assert (len(lines), "1 open tables, 1 answers (median" in lines[0], " 0 answers" in lines[1]) == (
        9 * 24,
        True,
        True,
    )


@pytest.mark.parametrize("what", ["missing", "empty", "foreign", "damaged", "itself"])
def test_restoring_what_is_no_backup_changes_nothing(folder, what):
    path, copy = new_database(folder), folder / "copy.db"
    if what == "damaged":
        back_up(path, copy)
        zero_page_of(copy, "log")
    elif what != "missing":
        {"empty": Path.touch, "foreign": foreign, "itself": lambda link: link.symlink_to(path)}[what](copy)
    before = path.read_bytes()
    with pytest.raises(files.DatabaseRefused, match=r"copy\.db"):
        restore(path, copy, folder / "backups")
    assert path.read_bytes() == before and not (folder / "backups").exists()


def test_a_database_that_is_beyond_reading_is_replaced_and_kept(folder):
    path = new_database(folder)
    back_up(path, folder / "copy.db")
    path.write_bytes(b"garbage" * 999)
    kept = restore(path, folder / "copy.db", folder / "backups")
    assert health(path).version == files.SCHEMA_VERSION and kept.read_bytes() == b"garbage" * 999
    assert kept.stat().st_mode & 0o777 == path.stat().st_mode & 0o777 == 0o600


def test_copies_expire_after_a_week_but_a_long_stop_does_not_cost_them_all(folder):
    path, backups = new_database(folder), folder / "backups"
    backups.mkdir()
    others = ["a-2026-01-01-mine.sqlite3", "b-2026-01-01.sqlite3"]
    for name in ("a-2026-01-01-120000-before-upgrade.sqlite3", "a-2026-01-02.sqlite3", *others):
        (backups / name).touch()
    back_up_daily(path, backups, date(2026, 3, 1))
    assert len([*backups.iterdir()]) == 5
    expire(path, backups, date(2026, 3, 7))
    assert {each.name for each in backups.iterdir()} == {"a-2026-03-01.sqlite3", *others}


async def test_an_upgrade_is_backed_up_first_and_a_refused_start_does_not_migrate(folder):
    path = folder / "data" / "hornochse.sqlite3"
    path.parent.mkdir()
    shutil.copy(ROOT / "tests" / "released" / "0.3.0" / "hornochse.sqlite3", path)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("REPLACE INTO notes VALUES ('application', '7')")
    async with StandIn(1) as standin:
        bot = BotProcess(standin, folder, BACKUP_DIR="off")
        assert "nothing was changed" in (await bot.command())[1]
        wrong = BotProcess(standin, folder, DISCORD_TOKEN="Nw.wrong.token")
        assert "rejected" in (await wrong.command())[1]
        assert files.version_of(path) == 5 and not (path.parent / "backups").exists()
        assert (await bot.command("adopt"))[0] == 0
    [copy] = (path.parent / "backups").iterdir()
    assert (files.version_of(copy), files.version_of(path)) == (5, files.SCHEMA_VERSION)


def test_an_upgrade_that_is_tried_again_keeps_one_copy(folder):
    shutil.copy(ROOT / "tests" / "released" / "0.3.0" / "hornochse.sqlite3", path := folder / "a.db")
    before_upgrade(path, folder / "backups")
    next((folder / "backups").iterdir()).rename(
        folder / "backups" / "a-2026-01-01-000000-before-upgrade.sqlite3"
    )
    before_upgrade(path, folder / "backups")
    assert len([*(folder / "backups").iterdir()]) == 1


def test_the_hosts_own_backup_cannot_get_a_name_that_expires(folder):
    new_database(folder)
    assert "would expire" in refusal(run("backup", "backups/a-2027-01-02.sqlite3"))
