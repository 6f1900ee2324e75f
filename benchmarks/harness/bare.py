"""The baseline: a bare discord.py bot that sends ready-made content, as much as each tap's id tells it to."""

import asyncio
import io
import os
import pickle
from pathlib import Path
from typing import Any

import discord


class _ReadyMade(discord.ui.LayoutView):
    def __init__(self, components: list[Any]) -> None:
        super().__init__(timeout=None)
        self._components = components

    def to_components(self) -> list[Any]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def run(content: str) -> None:
    """A tap's id is "hand edits:table edits". The first tap in a channel is on its table."""
    hand, table, picture = pickle.loads(Path(content).read_bytes())
    hand_view, table_view = _ReadyMade(hand), _ReadyMade(table)
    client = discord.Client(intents=discord.Intents(guilds=True, guild_messages=True), max_messages=None)
    table_taps: dict[int | None, discord.Interaction] = {}

    def shown(view: _ReadyMade) -> dict[str, Any]:
        return {"view": view, "attachments": [discord.File(io.BytesIO(picture), "picture.png")]}

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        hands, tables = map(int, str(dict(interaction.data or {})["custom_id"]).split(":"))
        table_tap = table_taps.setdefault(interaction.channel_id, interaction)
        await interaction.response.edit_message(**shown(hand_view))
        await asyncio.gather(
            *(interaction.edit_original_response(**shown(hand_view)) for _ in range(hands)),
            *(table_tap.edit_original_response(**shown(table_view)) for _ in range(tables)),
        )

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
