"""The application's owner hears of trouble, once a day for each kind."""

import logging
from types import SimpleNamespace

import pytest

from tests.data.test_store_faults import full
from tests.support.clubs import notices
from tests.support.standin.model import TOKEN

DAY = 24 * 3600


@pytest.fixture
def host(world, monkeypatch, caplog):
    """Cy owns the application."""
    monkeypatch.setattr("discord.AppInfo.owner", property(lambda app: world.cy, lambda *_: None))
    yield lambda: notices(world, world.cy) if world.cy.user.dm_channel else []
    caplog.get_records("call")[:] = [
        each for each in caplog.get_records("call") if each.levelno < logging.ERROR
    ]


async def test_a_failed_backup_is_told_once_a_day_also_across_a_restart(world, host, folder, monkeypatch):
    def failed_backups():
        return [each for each in host() if "backup of Hornochse failed" in each]

    (folder / "taken").touch()
    monkeypatch.setenv("BACKUP_DIR", "taken")
    await world.restart()
    await world.env.advance_time(2 * 3600)
    await world.restart()
    await world.env.advance_time(3600)
    [notice] = failed_backups()
    assert "set BACKUP_DIR" in notice and "Hornochse 0." in notice
    await world.env.advance_time(DAY)
    assert len(failed_backups()) == 2


async def test_a_full_disk_is_told_while_it_is_full(world, host):
    await world.start(world.ann, world.bob)
    async with full(world):
        await world.services.store.database._writer.executescript(
            "CREATE TEMP TRIGGER grow_too BEFORE INSERT ON host "
            "BEGIN REPLACE INTO notes VALUES ('x', zeroblob(99999)); END"
        )
        for _ in range(2):
            await world.move(world.ann)
            await world.env.advance_time(20)
        [notice] = host()
    assert "Free some disk space" in notice


async def test_a_table_that_is_set_aside_is_told_without_its_cards_or_names(world, host):
    await world.start(world.ann, world.bob)
    table_id = world.live().table.id
    world.sql("UPDATE tables SET document = json_set(document, '$.stage.name', 'Ann holds 55')")
    await world.restart()
    [notice] = host()
    assert f"set-aside: table {table_id}" in notice and "Ann" not in notice and TOKEN not in notice


async def test_a_screen_that_discord_refuses_is_told(world, host):
    world.env.inject_error("POST", "/interactions/*/callback", status=400, code=50035, message='Bad "Ann"')
    await world.slash(world.ann, "help")
    [notice] = host()
    assert "code 50035" in notice and "Ann" not in notice


async def test_a_second_copy_says_so_and_posts_no_lobby_of_its_own(world, host, monkeypatch):

    async def original_response(interaction):
        return SimpleNamespace(components=[], flags=SimpleNamespace(components_v2=True))

    monkeypatch.setattr("discord.Interaction.original_response", original_response)
    world.env.inject_error("POST", "/interactions/*/callback", status=400, code=40060)
    world.send_command(world.ann, "nimmt")
    await world.env.settle()
    await world.env.advance_time(60)
    assert world.public() == [] and world.live() is None
    assert "second copy" in host()[0]
