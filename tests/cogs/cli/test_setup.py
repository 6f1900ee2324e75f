"""`setup` in a terminal, against the stand-in."""

import asyncio
import base64
import os
import signal
import sys
from contextlib import asynccontextmanager, suppress

import pytest

from cogs.core.invite import PERMISSIONS
from tests.support.processes import ROOT
from tests.support.standin.model import BOT_ID, TOKEN
from tests.support.standin.party import Party, until
from tests.support.standin.server import StandIn

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs a pseudo-terminal")


class Terminal:
    def __init__(self, process, screen):
        self.process, self._screen, self.shown, self._read_to = process, screen, "", 0

    def read(self):
        with suppress(OSError):
            self.shown += os.read(self._screen, 65536).decode()

    async def sees(self, text):
        await until(lambda: self.read() or text in self.shown[self._read_to :])
        self._read_to = self.shown.index(text, self._read_to) + len(text)

    async def answers(self, question, typed):
        await self.sees(question)
        os.write(self._screen, typed.encode())


@asynccontextmanager
async def setting_up(port):
    """The browser is a script that only notes the link."""
    browser = os.path.abspath("browser")
    with open(browser, "w") as script:
        script.write('#!/bin/sh\necho "$1" >opened\n')
    os.chmod(browser, 0o700)
    screen, keyboard = os.openpty()
    os.set_blocking(screen, False)
    launch = ROOT / "tests" / "support" / "standin" / "launch.py"
    process = await asyncio.create_subprocess_exec(
        *("setsid", "--ctty", sys.executable, "-P", launch, str(port), "1", "setup"),
        stdin=keyboard,
        stdout=keyboard,
        stderr=keyboard,
        env=os.environ | {"PYTHONPATH": str(ROOT), "BROWSER": browser},
    )
    terminal = Terminal(process, screen)
    try:
        yield terminal
    finally:
        with suppress(ProcessLookupError):
            process.send_signal(signal.SIGKILL)
        await process.wait()
        terminal.read()
        os.close(screen), os.close(keyboard)
    assert TOKEN not in terminal.shown and "Traceback" not in terminal.shown, terminal.shown


@pytest.fixture
async def standin():
    async with StandIn(1, latency=(0, 0)) as standin:
        yield standin


async def test_from_an_empty_folder_to_a_finished_game_begun_from_the_greeting(standin, folder):
    application, [channel] = standin.application, standin.channels
    application.guild_ids, application.settings = [], {"bot_public": True}
    standin.gateway.joined_lately.add(channel.guild_id)
    async with setting_up(standin.port) as terminal:
        await terminal.answers("It stays invisible: ", f" Bot {TOKEN}\n")
        await terminal.sees("Anybody who has its link can add")
        await until((folder / "opened").exists)
        application.guild_ids = [channel.guild_id]
        await terminal.answers("Check the connection", "\n")
        await terminal.sees(f"WorkingDirectory={folder}")
        await terminal.answers("Start the bot now?", "\n")

        party = Party(standin, channel, 1, "nimmt")
        await until(lambda: party.newest(None))
        [player] = party.people
        games = (await standin.tap(player, party.table, party.table.ids("help-alone")[0])).original
        await standin.tap(player, games, games.ids("practice")[0])
        while not party.hand(player).ids("rematch"):
            await party.move(player) or await asyncio.sleep(0.02)
        assert "wins" in party.hand(player).text or "win!" in party.hand(player).text
        await until(lambda: [*(folder / "data" / "backups").glob("*.sqlite3")])

    assert "FAIL" not in terminal.shown and f"client_id={BOT_ID}" in (folder / "opened").read_text()
    assert (folder / ".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert (folder / ".env").stat().st_mode & 0o777 == 0o600
    installs, icon, description = application.edits
    for_servers = {"scopes": ["applications.commands", "bot"], "permissions": PERMISSIONS.value}
    assert installs["integration_types_config"] == {
        "0": {"oauth2_install_params": for_servers},
        "1": {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": 0}},
    }
    assert base64.b64decode(icon["icon"].removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")
    assert "/help" in description["description"]["default"]

    async with setting_up(standin.port) as terminal:
        for question in ("Check the connection", "Start the bot now?"):
            await terminal.answers(question, "n\n")
        assert await terminal.process.wait() == 0
    assert len(application.edits) == 3 and "Paste" not in terminal.shown


async def test_wrong_pastes_are_asked_for_again_and_the_hosts_own_choices_stay(standin, folder):
    (folder / ".env").write_text(
        "# Für uns\r\nDISCORD_TOKEN=Nw.old.token\r\nLOG_LEVEL=error", encoding="utf-16"
    )
    standin.application.settings |= {"icon": "abc", "description": "Ours"}
    async with setting_up(standin.port) as terminal:
        await terminal.answers("It stays invisible: ", "aClientSecretHasNoDots\n")
        await terminal.sees("perhaps the Client Secret")
        await terminal.answers("It stays invisible: ", "Nw.wrong.token\n")
        await terminal.sees("rejected that token")
        await terminal.answers("It stays invisible: ", f"{TOKEN}\n")
        await terminal.answers("Check the connection", "\x03")
        assert await terminal.process.wait() == 130
    assert (folder / ".env").read_text() == f"# Für uns\nDISCORD_TOKEN={TOKEN}\nLOG_LEVEL=error\n"
    assert [[*each] for each in standin.application.edits] == [["integration_types_config"]]
    assert "aClientSecret" not in terminal.shown


@pytest.mark.parametrize(("typed", "status"), [(f"{TOKEN}\n", 1), ("half a tok\x03", 130), ("\x04", 1)])
async def test_no_connection_and_an_interruption_leave_nothing_behind(folder, typed, status):
    async with StandIn(1) as gone:
        pass
    async with setting_up(gone.port) as terminal:
        await terminal.answers("It stays invisible: ", typed)
        assert await terminal.process.wait() == status
    assert ("Cannot reach Discord" in terminal.shown) == (TOKEN in typed)
    assert [each.name for each in folder.iterdir()] == ["browser"]
