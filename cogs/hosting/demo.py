"""`demo`: the real bot on SimCord's simulated Discord, in the browser."""

import asyncio
import tempfile
import webbrowser
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import Any

import discord
import simcord

from cogs.client import Client
from cogs.hosting.serve import on_stop_signal
from cogs.hosting.settings import Settings

_SEATS = ("North", "East", "South", "West")
_TICK_SECONDS = 0.25


async def demo(make_client: Callable[[Settings], Client], language: str, open_browser: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="hornochse-demo-") as folder:
        client = make_client(Settings(None, Path(folder, "demo.sqlite3")))
        try:
            async with simcord.run(client) as env:
                await _host(env, language, open_browser)
        finally:
            await client.close()


def speak(env: simcord.Env, locale: str, user_ids: Collection[int], server_too: bool) -> None:
    """Give these users another Discord language; SimCord's own all speak English."""

    def translate(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE" and int(payload.get("member", payload)["user"]["id"]) in user_ids:
            payload["locale"] = locale
            if server_too:
                payload["guild_locale"] = locale

    env.backend.subscribers.insert(0, translate)


async def _host(env: simcord.Env, language: str, open_browser: bool) -> None:
    guild = env.create_guild("Game night")
    channel = guild.create_text_channel("table", topic="Switch seats with “Viewing as”. Type / for commands.")
    admin = guild.create_role(
        "Admin", permissions=discord.Permissions(manage_guild=True, manage_messages=True)
    )
    seats = [
        guild.add_member(env.create_user(name), roles=[admin] if name == _SEATS[0] else []) for name in _SEATS
    ]
    if language != "en":
        speak(env, language, {seat.id for seat in seats}, server_too=True)
    await env.settle()
    await seats[0].slash(channel, "nimmt", computers=2)
    async with env.preview(channel, viewers=seats, layout="channel") as preview:
        print(
            f"The demo is at {preview.url}\nIt simulates Discord and keeps nothing. Ctrl+C stops it.",
            flush=True,
        )
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        ticking = asyncio.create_task(_keep_time(env, preview))
        on_stop_signal(ticking.cancel)
        closed = asyncio.create_task(preview.wait_closed())
        await asyncio.wait((ticking, closed), return_when=asyncio.FIRST_COMPLETED)
        for task in (ticking, closed):
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task


async def _keep_time(env: simcord.Env, preview: simcord.Preview) -> None:
    """Keep SimCord's clock in step with the wall, and republish the page when the bot has done something."""
    began, virtual_began = perf_counter(), env.now()
    published = len(env.http_requests)
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        # SimCord runs one operation at a time; a tap from the browser comes first.
        with suppress(simcord.SetupError):
            await env.advance_time(
                max(0, perf_counter() - began - (env.now() - virtual_began).total_seconds())
            )
            if len(env.http_requests) != published:
                await preview.refresh()
                published = len(env.http_requests)
