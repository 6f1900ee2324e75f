"""`setup`: from one pasted token to a bot in a server. Each step looks first, so it can be run again."""

import asyncio
import getpass
import os
import sys
import webbrowser
from pathlib import Path
from typing import Any

import discord

from cogs.cli import logs
from cogs.cli.check_online import check_online
from cogs.cli.settings import BadSettings, Settings, as_token, read_settings, save_token
from cogs.core.errors import REQUEST_FAILED, cause_of, cure_for
from cogs.core.invite import PERMISSIONS, application_id_in, invite_link
from cogs.nimmt.picture import draw_icon
from cogs.text.catalogue import LANGUAGES, Words
from data import files
from data.stores.notes import check_application

_PORTAL = "https://discord.com/developers/applications"
_LOOKS_AGAIN_SECONDS = 2
_WHERE_TO_GET_ONE = f"""The bot needs a token, which is its password for Discord.
  1. Open {_PORTAL}
  2. Click New Application, and give your bot a name.
  3. Click Bot on the left, then Reset Token, then Copy."""
_UNIT = """
Optional, for a computer that is always on: save this as /etc/systemd/system/hornochse.service,
and run: sudo systemctl enable --now hornochse

[Unit]
Description=Hornochse
Wants=network-online.target
After=network-online.target

[Service]
User={user}
WorkingDirectory={folder}
ExecStart="{python}" "{program}"
Restart=on-failure
RestartSec=30
TimeoutStopSec=10

[Install]
WantedBy=multi-user.target
"""


def set_up(version: str) -> bool:
    """Whether the host wants the bot started now."""
    settings = read_settings()
    try:
        token = _working_token(settings)
        logs.set_up("ERROR", token)
        asyncio.run(_prepare(token))
    except REQUEST_FAILED as error:
        raise BadSettings(
            f"Cannot reach Discord ({cause_of(error)}): {cure_for(error)}, and run setup again."
        ) from None
    if _agrees("Check the connection to Discord now?"):
        is_well = asyncio.run(check_online(token, settings.dev_guild_id, (), None, version))
        print("All is well." if is_well else "A check failed. Its line says what to do.")
    if sys.platform == "linux":
        paths = {"folder": Path.cwd(), "python": sys.executable, "program": Path(sys.argv[0]).absolute()}
        escaped = {name: str(path).replace("%", "%%") for name, path in paths.items()}
        print(_UNIT.format(user=getpass.getuser(), **escaped))
    if files.is_claimed(settings.database_path):
        print("The bot is running already. If its token has changed, stop it and start it again.")
        return False
    return _agrees(
        "To play, type /help in your server. The bot runs until you close this window.\nStart the bot now?"
    )


def _working_token(settings: Settings) -> str:
    if settings.token and asyncio.run(_is_accepted(settings.token)):
        print("The saved token works.")
        return settings.token
    if os.environ.get("DISCORD_TOKEN", "").strip():
        raise BadSettings(
            "Discord rejected DISCORD_TOKEN in the environment: remove it, and run setup again."
        )
    print("Discord rejected the saved token.\n" * bool(settings.token) + _WHERE_TO_GET_ONE, flush=True)
    while True:
        try:
            token = as_token(getpass.getpass("Paste the token and press Enter. It stays invisible: "))
        except EOFError:
            raise BadSettings("No token was given, so nothing was changed.") from None
        if not token:
            print("Nothing was pasted. Try a right-click, or Ctrl+Shift+V.")
        elif not (application_id := application_id_in(token)):
            print("That is no token, but perhaps the Client Secret or an id. Copy it from the page Bot.")
        elif not asyncio.run(_is_accepted(token)):
            print("Discord rejected that token. Click Reset Token once more, and copy the new one.")
        else:
            check_application(settings.database_path, application_id)
            save_token(token)
            print("The token works, and is saved in the file .env. Keep that file to yourself.")
            return token


async def _is_accepted(token: str) -> bool:
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(token)
        except discord.LoginFailure:
            return False
    return True


async def _prepare(token: str) -> None:
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        app = await client.application_info()
        for what, change in _lacking(app).items():
            try:
                await app.edit(**change)
                print(f"Set {what}.")
            except discord.HTTPException as error:
                print(f"Discord refused to set {what} ({cause_of(error)}). The bot works without.")
        _tell_of_switches(app)
        link = invite_link(app.id)
        if await _is_in_a_server(client):
            print(f"The bot is in a server. To add it to another, open {link}")
            return
        print(f"Now add the bot to your server: {link}\nWaiting for that. Ctrl+C stops.", flush=True)
        # A browser in the terminal would take it over.
        if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
            await asyncio.to_thread(webbrowser.open, link)
        while not await _is_in_a_server(client):
            await asyncio.sleep(_LOOKS_AGAIN_SECONDS)
        print("The bot has joined your server.")


async def _is_in_a_server(client: discord.Client) -> bool:
    return bool([guild async for guild in client.fetch_guilds(limit=1, with_counts=False)])


def _lacking(app: discord.AppInfo) -> dict[str, dict[str, Any]]:
    """The changes to make, by what they set. Nothing that the host has chosen is taken away."""
    link = app.guild_integration_config and app.guild_integration_config.oauth2_install_params
    granted = link.permissions if link else discord.Permissions.none()
    changes: dict[str, dict[str, Any]] = {}
    if not (link and "bot" in link.scopes and granted >= PERMISSIONS and app.user_integration_config):
        changes["the install settings, for servers and for people"] = {
            "guild_install_scopes": ["applications.commands", "bot"],
            "guild_install_permissions": granted | PERMISSIONS,
            "user_install_scopes": ["applications.commands"],
        }
    if app.icon is None:
        changes["an icon"] = {"icon": draw_icon()}
    if not app.description:
        texts = {language: Words(language)("application-description") for language in LANGUAGES}
        changes["a description"] = {"description": {"default": texts.pop("en"), "localizations": texts}}
    return changes


def _tell_of_switches(app: discord.AppInfo) -> None:
    """Those that only the host can set."""
    if app.bot_public:
        print(
            "Anybody who has its link can add the bot to a server. To keep it to yourself, set Install Link"
        )
        print(f"to None under Installation, and then turn Public Bot off under Bot: {_PORTAL}/{app.id}")
    else:
        print("Only you can add the bot to a server.")
    if app.bot_require_code_grant:
        print(f"The bot cannot join until you turn Requires OAuth2 Code Grant off: {_PORTAL}/{app.id}/bot")
    if app.interactions_endpoint_url:
        print(f"No button works until you clear Interactions Endpoint URL: {_PORTAL}/{app.id}/information")


def _agrees(question: str) -> bool:
    try:
        return not input(f"{question} [Y/n] ").strip().lower().startswith("n")
    except EOFError:
        return False
