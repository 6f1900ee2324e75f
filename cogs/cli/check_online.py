"""`check --online`: logs in, and reports a line each. It prints no token and no name."""

import platform
from collections.abc import Iterable, Sequence

import discord
from discord import app_commands

from cogs.cli.check_channel import try_channel
from cogs.cli.report import Report
from cogs.cli.serve import NEW_TOKEN
from cogs.core.errors import REQUEST_FAILED, cause_of, cure_for
from cogs.core.invite import invite_link
from cogs.core.registration import Command
from data.files import SQLITE_VERSION

# One request each.
_SERVERS_SEARCHED = 25
_SETUP = "run the command setup"


async def check_online(
    token: str, dev_guild_id: int | None, ours: Sequence[Command], channel_id: int | None, version: str
) -> bool:
    """Whether all is well. Before the first start there are no commands to compare."""
    print(
        f"Hornochse {version}, discord.py {discord.__version__}, Python {platform.python_version()}, "
        f"SQLite {SQLITE_VERSION}, {platform.system()}"
    )
    report = Report()
    async with discord.Client(
        intents=discord.Intents(guilds=True, guild_messages=True),
        allowed_mentions=discord.AllowedMentions.none(),
        http_trace=report.trace,
    ) as client:
        try:
            await client.login(token)
        except discord.LoginFailure:
            report.failed("Token", "Discord rejected it", NEW_TOKEN)
            return False
        except REQUEST_FAILED as error:
            report.failed("Token", f"Discord cannot be reached ({cause_of(error)})", cure_for(error))
            return False
        report.passed("Token", f"application {client.application_id}")
        with report.step("Install contexts"):
            _installs(report, await client.application_info())
        guild_ids: list[int] = []
        with report.step("Servers"):
            guild_ids = [guild.id async for guild in client.fetch_guilds(limit=None, with_counts=False)]
            _servers(report, guild_ids, dev_guild_id, client.application_id or 0)
        if ours:
            with report.step("Commands"):
                await _commands(report, app_commands.CommandTree(client), ours, guild_ids, dev_guild_id)
        if channel_id:
            await try_channel(report, client, channel_id)
    for route, headers in report.limits.items():
        print(f"limit {route}: {headers}")
    return report.is_well


def _installs(report: Report, app: discord.AppInfo) -> None:
    server, user = app.guild_integration_config, app.user_integration_config
    link = server and server.oauth2_install_params
    if server is None and user is not None:
        report.failed("Install contexts", "Guild Install is off", _SETUP)
    elif link and "bot" not in link.scopes:
        found = "Discord's own install link adds the commands without the bot"
        report.failed("Install contexts", found, _SETUP)
    elif user is None:
        report.passed("Install contexts", f"servers; for User Install, and private games anywhere, {_SETUP}")
    else:
        report.passed("Install contexts", "servers and users")
    if app.interactions_endpoint_url:
        cure = "clear Interactions Endpoint URL in the Developer Portal, under General Information"
        report.failed("Interactions", "Discord sends them to a web address, and not to the bot", cure)


def _servers(report: Report, guild_ids: list[int], dev_guild_id: int | None, application_id: int) -> None:
    invite = f"open {invite_link(application_id)}"
    if not guild_ids:
        report.failed("Servers", "the bot is in none", invite)
    elif dev_guild_id and dev_guild_id not in guild_ids:
        cure = f"correct that setting, or {invite}"
        report.failed("Servers", "the bot is not in the DEV_GUILD_ID server", cure)
    else:
        report.passed("Servers", f"a member of {len(guild_ids)}")


async def _commands(
    report: Report,
    tree: app_commands.CommandTree[discord.Client],
    ours: Sequence[Command],
    guild_ids: list[int],
    dev_guild_id: int | None,
) -> None:
    async def registered(guild_id: int | None) -> dict[str, set[str]]:
        found = await tree.fetch_commands(guild=discord.Object(guild_id) if guild_id else None)
        return {command.name: {option.name for option in command.options} for command in found}

    wanted = {}
    for command in ours:
        options = command.commands if isinstance(command, app_commands.Group) else command.parameters
        wanted[command.name] = {each.name for each in options}
    theirs = await registered(dev_guild_id)
    faults = {
        "missing": wanted.keys() - theirs.keys(),
        "stale": theirs.keys() - wanted.keys(),
        "outdated": {name for name in wanted.keys() & theirs.keys() if wanted[name] != theirs[name]},
    }
    if found := "; ".join(f"{fault} {_listed(names)}" for fault, names in faults.items() if names):
        report.failed("Commands", found, "start this version of the bot, which registers them")
    else:
        report.passed("Commands", f"all {len(wanted)} are registered in {_scope(dev_guild_id)}")
    scopes = [each for each in (None, *guild_ids[:_SERVERS_SEARCHED]) if each != dev_guild_id]
    stale = {scope: names for scope in scopes if (names := await registered(scope))}
    for scope, names in stale.items():
        cure = f"start the bot once with DEV_GUILD_ID={scope or ''}, and then as usual"
        report.failed("Stale commands", f"{_listed(names)} in {_scope(scope)}", cure)
    if not stale:
        report.passed("Stale commands", f"none in {len(scopes)} other places")


def _scope(guild_id: int | None) -> str:
    return f"server {guild_id}" if guild_id else "all servers"


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"/{name}" for name in sorted(names))
