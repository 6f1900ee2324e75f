"""What the bot notes down for itself."""

import json
from typing import NamedTuple

from data.connection import Database, to_json

HEARTBEAT = "heartbeat"


class Heartbeat(NamedTuple):
    # When the bot was last known to be connected to Discord, and whether it still was when it wrote this.
    connected_at: float = 0
    is_connected: bool = False

    @classmethod
    def read(cls, note: str | bytes | None) -> "Heartbeat":
        try:
            at, is_connected = json.loads(note or "")
            return cls(float(at), bool(is_connected))
        except (ValueError, TypeError):
            return cls()


class NoteStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def starting_with(self, prefix: str) -> dict[str, str]:
        rows = await self._database.read("SELECT name, value FROM notes WHERE instr(name, ?) = 1", prefix)
        return dict(rows)

    async def keep(self, name: str, value: str) -> None:
        await self._database.write("REPLACE INTO notes VALUES (?, ?)", name, value)

    async def drop(self, name: str) -> None:
        await self._database.write("DELETE FROM notes WHERE name = ?", name)

    async def heartbeat(self) -> Heartbeat:
        return Heartbeat.read((await self.starting_with(HEARTBEAT)).get(HEARTBEAT))

    async def beat(self, heartbeat: Heartbeat) -> None:
        await self.keep(HEARTBEAT, to_json(heartbeat))
