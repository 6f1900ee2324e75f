"""`demo`: the real bot on SimCord's simulated Discord, in the browser."""

import asyncio
import tempfile
import webbrowser
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from cogs.cli.demo_page import LivePage
from cogs.cli.serve import on_stop_signal
from cogs.cli.settings import Settings
from cogs.core.client import Client
from cogs.registry import GAMES

_SEATS = ("North", "East", "South", "West")
_DMS_CLOSED, _NO_PERMISSION = 50007, 50013


async def demo(make_client: Callable[[Settings], Client], language: str, open_browser: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="hornochse-demo-") as folder:
        client = make_client(Settings(None, Path(folder, "demo.sqlite3"), Path(folder)))
        try:
            async with simcord.run(client) as env:
                client.services.tasks.call_later = partial(call_later, env)
                await _host(env, client, language, open_browser)
        finally:
            await client.close()


def call_later(env: simcord.Env, seconds: float, callback: Callable[[], object]) -> asyncio.Task[None]:
    """A timer on SimCord's clock alone. SimCord would wait out a short one before it finishes a tap."""

    async def wait() -> None:
        await env.external_wait(asyncio.sleep(seconds), reason="an alarm")
        callback()

    return asyncio.create_task(wait())


def speak(env: simcord.Env, locale: str, user_ids: Collection[int], server_too: bool) -> None:
    """Give these users another Discord language; SimCord's own all speak English."""

    def translate(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE" and int(payload.get("member", payload)["user"]["id"]) in user_ids:
            payload["locale"] = locale
            if server_too:
                payload["guild_locale"] = locale

    env.backend.subscribers.insert(0, translate)


def _describe_in(language: str, commands: Iterable[dict[str, Any]]) -> None:
    """The page would show the English texts of commands, options and choices."""
    for each in commands:
        for text in ("name", "description") if "value" in each else ("description",):
            if translated := (each.get(f"{text}_localizations") or {}).get(language):
                each[text] = translated
        _describe_in(language, [*each.get("options", ()), *each.get("choices", ())])


async def _host(env: simcord.Env, client: Client, language: str, open_browser: bool) -> None:
    env.backend.bot_user.name = "Hornochse"
    guild = env.create_guild("Game night")
    channel = guild.create_text_channel("table", topic="Switch seats with “Viewing as”. Type / for commands.")
    # The page can show neither, so the bot is refused both and says so.
    env.inject_error("POST", "/users/@me/channels", status=403, code=_DMS_CLOSED, times=None)
    env.inject_error("POST", "/channels/*/threads", status=403, code=_NO_PERMISSION, times=None)
    guild.create_text_channel("club")
    guild.create_role("Organiser", permissions=discord.Permissions.none())
    managing = discord.Permissions(manage_guild=True, manage_messages=True)
    admin = guild.create_role("Admin", permissions=managing)
    seats = [
        guild.add_member(env.create_user(name), roles=[admin] if name == _SEATS[0] else []) for name in _SEATS
    ]
    if language != "en":
        speak(env, language, {seat.id for seat in seats}, server_too=True)
    await env.settle()
    _describe_in(language, env.backend.commands[None].values())
    await seats[0].slash(channel, "nimmt", computers=2)
    locale = "en-US" if language == "en" else language
    assets = _emoji_images(client)
    preview = env.preview(channel, viewers=seats, layout="channel", locale=locale, assets=assets)
    page = LivePage(env, preview)
    async with preview:
        ticking = asyncio.create_task(page.keep_time())
        on_stop_signal(ticking.cancel)
        print(
            f"The demo is at {preview.url}\n"
            "It simulates Discord without threads or DMs, and keeps nothing. Ctrl+C stops it.\n"
            "To play in your own Discord server next, run this again with the word setup after it.",
            flush=True,
        )
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        closed = asyncio.create_task(preview.wait_closed())
        await asyncio.wait((ticking, closed), return_when=asyncio.FIRST_COMPLETED)
        for task in (ticking, closed):
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task


def _emoji_images(client: Client) -> dict[str, tuple[str, bytes]]:
    """By address, because SimCord does not keep what the bot has uploaded."""
    pictures = {name: picture for ui in GAMES for name, picture in ui.emoji.items()}
    images = {}
    for name, text in client.services.emoji.items():
        address = discord.PartialEmoji.from_str(text).url.replace(discord.Asset.BASE, CDN_BASE)
        images[address] = (f"{name}.png", pictures[name].png())
    return images
