"""SimCord's preview page, made fit to play on.

SimCord has no public hooks for this. Every reach into its private parts is here, and its version is pinned.
"""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import Any
from zlib import crc32

import discord
import simcord
from simcord import actors
from simcord.preview._action_plans import _component_key, _component_paths

_STATIC = Path(__file__).with_name("demo_static")
_TICK_SECONDS = 0.25
_COUNTDOWN_SECONDS = 2


class LivePage:
    """Keeps SimCord's clock in step with the wall, and the page in step with the bot.

    It must be made before the preview is entered, which fixes the files that are served.
    """

    def __init__(self, env: simcord.Env, preview: simcord.Preview) -> None:
        self._env = env
        self._preview = preview
        self._published = len(env.http_requests)
        self._published_at = perf_counter()
        # SimCord runs one operation at a time, and a tap that meets another one freezes the page.
        self._one_at_a_time = asyncio.Lock()
        self._act = preview._action
        preview._action = self._act_in_turn  # type: ignore[method-assign]
        self._draw = preview._publish
        preview._publish = self._draw_with_fresh_menus  # type: ignore[method-assign]
        _serve_our_files(preview._server)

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
                    if self._has_news() or perf_counter() > self._published_at + _COUNTDOWN_SECONDS:
                        await self._publish()

    async def _act_in_turn(self, context_id: str | None, body: Any) -> dict[str, Any]:
        async with self._one_at_a_time:
            if isinstance(body, dict):
                page = self._preview._get_page(context_id)
                if body.get("kind") in ("click", "select"):
                    body = await self._aim(page.viewer, page.channel_id, body)
                # SimCord refuses whatever comes from a page that is a moment old. Discord does not.
                body = {**body, "published_revision": page.revision}
            return await self._act(context_id, body)

    async def _aim(self, viewer: Any, channel_id: int, tap: dict[str, Any]) -> dict[str, Any]:
        """The action that presses the control with this tap's id, wherever that is now."""
        messages = self._env.backend.messages[channel_id].values()
        message = next((each for each in messages if str(each.id) == tap.get("target_id")), None)
        custom_id = tap.get("custom_id")
        if message and isinstance(custom_id, str):
            for path, control in _components(message.components):
                if control.get("custom_id") == custom_id and not control.get("disabled"):
                    return {**tap, "control_key": _component_key(control, path, message.id)}
            # Discord delivers a tap on a control that has just gone, and the bot has an answer for it.
            data = {"custom_id": custom_id, "component_type": discord.ComponentType.button.value}
            if tap["kind"] == "select":
                data.update(component_type=discord.ComponentType.select.value, values=tap.get("values", []))
            await actors._component_interaction(viewer, message, data)
        return {**tap, "kind": "refresh"}

    def _draw_with_fresh_menus(self, page: Any, **how: Any) -> None:
        """The page remembers a choice by its menu's number, which would pass to the next menu there."""
        for message in self._env.backend.messages[page.channel_id].values():
            for _, control in _components(message.components):
                if "options" in control:
                    control["id"] = crc32(f"{control['custom_id']} {control['options']}".encode())
        self._draw(page, **how)

    def _has_news(self) -> bool:
        return len(self._env.http_requests) != self._published

    async def _publish(self) -> None:
        self._touch_countdowns()
        await self._preview.refresh()
        self._published, self._published_at = len(self._env.http_requests), perf_counter()

    def _touch_countdowns(self) -> None:
        """The page draws a message anew only if it has changed."""
        for messages in self._env.backend.messages.values():
            for message in messages.values():
                if ":R>" in f"{message.content}{message.components}":
                    message.edited_timestamp = self._env.now().isoformat()


def _serve_our_files(server: Any) -> None:
    """Ours take the addresses of SimCord's script and style, and load those under new ones."""
    style = str(_STATIC / "page.css")
    server._STATIC_CONTENT_TYPES = {**server._STATIC_CONTENT_TYPES, style: "text/css"}
    server._STATIC_FILES = {
        **server._STATIC_FILES,
        **{f"/{path.name}": str(path) for path in _STATIC.glob("*.js")},
        "/app.js": str(_STATIC / "start.js"),
        "/simcord.js": "app.js",
        "/preview.css": style,
        "/simcord.css": "preview.css",
    }


def _components(components: list[dict[str, Any]]) -> Iterator[tuple[str, dict[str, Any]]]:
    for at, root in enumerate(components):
        yield from _component_paths(root, str(at))
