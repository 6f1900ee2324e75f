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

from cogs.cli.serve import on_stop_signal
from cogs.cli.settings import Settings
from cogs.core.client import Client

_SEATS = ("North", "East", "South", "West")
_TICK_SECONDS = 0.25
_COUNTDOWN_SECONDS = 2
_DMS_CLOSED, _NO_PERMISSION = 50007, 50013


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
    env.backend.bot_user.name = "Hornochse"
    guild = env.create_guild("Game night")
    channel = guild.create_text_channel("table", topic="Switch seats with “Viewing as”. Type / for commands.")
    # The page can show neither, so the bot is refused both and says so.
    env.inject_error("POST", "/users/@me/channels", status=403, code=_DMS_CLOSED, times=None)
    env.inject_error("POST", "/channels/*/threads", status=403, code=_NO_PERMISSION, times=None)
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
        ticking = asyncio.create_task(_LivePage(env, preview).keep_time())
        on_stop_signal(ticking.cancel)
        print(
            f"The demo is at {preview.url}\n"
            "It simulates Discord without threads or DMs, and keeps nothing. Ctrl+C stops it.",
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


class _LivePage:
    """Keeps SimCord's clock in step with the wall, and the page in step with the bot."""

    def __init__(self, env: simcord.Env, preview: simcord.Preview) -> None:
        self._env = env
        self._preview = preview
        self._published = len(env.http_requests)
        self._published_at = perf_counter()
        self._ticks_since_news = 0
        # SimCord runs one operation at a time, and a tap that meets another one freezes the page.
        # It has no public hook for this, which is why its version is pinned.
        self._one_at_a_time = asyncio.Lock()
        self._act = preview._action
        preview._action = self._act_in_turn  # type: ignore[method-assign]

    async def keep_time(self) -> None:
        began, virtual_began = perf_counter(), self._env.now()
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            async with self._one_at_a_time:
                behind = perf_counter() - began - (self._env.now() - virtual_began).total_seconds()
                # Raised while the page takes a capture or closes, or when a timer fires just as SimCord
                # stops waiting for it. The next tick catches up.
                with suppress(simcord.SetupError, TimeoutError):
                    await self._env.advance_time(max(0, behind))
                    await self._publish_news()

    async def _act_in_turn(self, context_id: str | None, body: Any) -> dict[str, Any]:
        async with self._one_at_a_time:
            result = await self._act(context_id, body)
            is_stale = any(each.get("code") == "stale-revision" for each in result["diagnostics"])
            if is_stale and result["revision"] - body["published_revision"] <= self._ticks_since_news:
                # Only the countdown has moved since the page was drawn.
                result = await self._act(context_id, {**body, "published_revision": result["revision"]})
            await self._publish_news()
            return result

    async def _publish_news(self) -> None:
        is_stale = perf_counter() > self._published_at + _COUNTDOWN_SECONDS
        has_news = len(self._env.http_requests) != self._published
        if is_stale or has_news:
            self._ticks_since_news = 0 if has_news else self._ticks_since_news + 1
            self._touch_countdowns()
            await self._preview.refresh()
            self._published, self._published_at = len(self._env.http_requests), perf_counter()

    def _touch_countdowns(self) -> None:
        """The page draws a message anew only if it has changed."""
        for messages in self._env.backend.messages.values():
            for message in messages.values():
                if ":R>" in str(message.components):
                    message.edited_timestamp = self._env.now().isoformat()
