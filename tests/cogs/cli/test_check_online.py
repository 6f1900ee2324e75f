"""Each line of `check --online`, passing and failing, against the stand-in."""

import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket

import bot
from cogs.cli import check_channel
from cogs.cli.check_online import check_online
from tests.support.standin.model import TOKEN
from tests.support.standin.party import Party
from tests.support.standin.process import BotProcess
from tests.support.standin.server import Fault, StandIn

LINES = [
    "Token",
    "Install contexts",
    "Servers",
    "Commands",
    "Stale commands",
    "Channel",
    "Post a table",
    "Change the picture",
    "Keep the picture",
    "Echo of an edit",
    "Make a thread",
    "Add by a mention",
    "Clean up",
]


@pytest.fixture
async def standin(folder, monkeypatch):
    async with StandIn(1, latency=(0, 0)) as standin:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{standin.port}/api")
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(standin.gateway.url))
        yield standin


@pytest.fixture
async def check(standin, capsys):
    client = bot.create_bot()
    ours = client.command_list()
    standin.application.route("PUT", "applications/1/commands", [each.to_dict(client.tree) for each in ours])

    async def failures(token=TOKEN, dev_guild_id=None, channel_id=standin.channels[0].id):
        is_well = await check_online(token, dev_guild_id, ours, channel_id, "1")
        failures.output = capsys.readouterr().out
        failed = [
            line.removeprefix("FAIL  ") for line in failures.output.splitlines() if line.startswith("FAIL")
        ]
        assert (
            is_well == (not failed)
            and all("Cure: " in line for line in failed)
            and token not in failures.output
        )
        return "\n".join(failed)

    return failures


async def test_beside_a_running_bot_all_passes_and_nothing_is_left_or_touched(standin, folder):
    async with BotProcess(standin, folder, seed=6) as running:
        party = Party(standin, standin.channels[0], 2, "nimmt")
        await party.sit_down()
        before = list(standin.messages[party.channel.id])
        status, output = await running.command("check", "--online", "--channel", str(party.channel.id))
        steps, limits = output.splitlines()[1 : 1 + len(LINES)], output.splitlines()[1 + len(LINES) :]
        assert [line.split(":")[0] for line in steps] == [f"ok    {each}" for each in LINES]
        assert all(line.startswith("limit ") and str(party.channel.id) not in line for line in limits)
        assert "limit POST /channels/ID/messages/ID/threads: Limit 50, Remaining 49" in output
        assert (status, list(standin.messages[party.channel.id]), standin.threads) == (0, before, {})
        await party.play_turn(0)


async def test_the_token_and_the_network(standin, check):
    assert "Token: Discord rejected it" in await check(token="a.wrong.one")
    standin.faults.append(Fault("GET /users/@me", 403))
    assert "Token: Discord cannot be reached" in await check()


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        ({"integration_types_config": {"1": {}}}, "Guild Install is off"),
        (
            {
                "integration_types_config": {
                    "0": {"oauth2_install_params": {"scopes": [], "permissions": "0"}}
                }
            },
            "without the bot. Cure: run the command setup",
        ),
        ({"interactions_endpoint_url": "https://example.invalid"}, "clear Interactions Endpoint URL"),
    ],
)
async def test_the_install_settings(standin, check, settings, line):
    standin.application.settings |= settings
    assert line in await check(channel_id=None)


async def test_the_servers(standin, check):
    assert "not in the DEV_GUILD_ID server" in await check(dev_guild_id=5, channel_id=None)
    standin.application.guild_ids.clear()
    assert "Servers: the bot is in none. Cure: open https://" in await check(channel_id=None)


async def test_missing_outdated_and_stale_commands(standin, check):
    everywhere, guild_id = standin.application.commands[None], standin.channels[0].guild_id
    by_name = {command["name"]: command for command in everywhere}
    by_name["help"]["name"] = "hilfe"
    by_name["nimmt"]["options"].pop()
    standin.application.commands[guild_id] = [by_name["hand"]]
    failed = await check(channel_id=None)
    assert "missing /help; stale /hilfe; outdated /nimmt" in failed
    assert f"Stale commands: /hand in server {guild_id}" in failed


@pytest.mark.parametrize(
    ("request_line", "line"),
    [
        ("GET /channels", "Channel"),
        (r"POST /channels/\d+/messages$", "Post a table"),
        ("PATCH /channels", "Change the picture"),
        ("POST .*/threads", "Make a thread"),
        ("GET .*/thread-members", "Add by a mention"),
        ("DELETE .*/messages", "Clean up"),
    ],
)
async def test_a_step_in_the_channel_that_discord_refuses(standin, check, request_line, line):
    standin.faults.append(Fault(request_line, 403, code=50013))
    [failed] = (await check()).splitlines()
    assert failed.startswith(f"{line}: HTTP 403, code 50013")
    assert (len(standin.messages[standin.channels[0].id]), standin.threads) == (line == "Clean up", {})


async def test_a_picture_that_is_not_kept(standin, check):
    standin.faults += [Fault("PATCH"), Fault("PATCH", 400, code=50035)]
    assert (await check()).startswith("Keep the picture: HTTP 400")


async def test_without_manage_threads_it_says_that_the_thread_is_left(standin, check):
    standin.faults.append(Fault(r"DELETE /channels/\d+$", 403, code=50013))
    assert await check() == ""
    assert "the thread is left for you" in check.output


async def test_a_gateway_that_reports_no_edit(standin, check, monkeypatch):
    monkeypatch.setattr(check_channel, "ECHO_SECONDS", 0.2)
    standin.gateway.sends_echoes = False
    [failed] = (await check()).splitlines()
    assert failed.startswith("Echo of an edit: ")
