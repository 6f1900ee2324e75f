"""What the bot notes down for itself."""

import json
from pathlib import Path
from typing import NamedTuple

from data import files
from data.connection import to_json
from data.stores.part import StorePart

HEARTBEAT = "heartbeat"
_APPLICATION = "application"
# Databases from before that note name their application only in those on its commands.
_APPLICATIONS = f"""SELECT CAST(value AS INTEGER) FROM notes WHERE name = '{_APPLICATION}'
    UNION SELECT CAST(substr(name, 13) AS INTEGER) FROM notes WHERE name LIKE 'commands of %'
    AND NOT EXISTS (SELECT * FROM notes WHERE name = '{_APPLICATION}')"""


def check_application(path: Path, application_id: int) -> None:
    """Another bot is in none of these servers, so it would close their games and delete their data."""
    if files.version_of(path) == 0:
        return
    with files.explained(path), files.read_only(path) as database:
        known = [each for (each,) in database.execute(_APPLICATIONS)]
    if known and application_id not in known:
        raise files.DatabaseRefused(
            f"{path} belongs to the application {min(known)}, but DISCORD_TOKEN is that of {application_id}, "
            "so nothing was changed: use the right token or another DATABASE_PATH, "
            "or run the command adopt to move the database to this application for good."
        )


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


class NoteStore(StorePart):
    async def starting_with(self, prefix: str) -> dict[str, str]:
        rows = await self._database.read("SELECT name, value FROM notes WHERE instr(name, ?) = 1", prefix)
        return dict(rows)

    async def keep(self, name: str, value: str) -> None:
        await self._database.write("REPLACE INTO notes VALUES (?, ?)", name, value)

    async def drop(self, name: str) -> None:
        await self._database.write("DELETE FROM notes WHERE name = ?", name)

    async def hand_to(self, application_id: int) -> None:
        await self.keep(_APPLICATION, str(application_id))

    async def heartbeat(self) -> Heartbeat:
        return Heartbeat.read((await self.starting_with(HEARTBEAT)).get(HEARTBEAT))

    async def beat(self, heartbeat: Heartbeat) -> None:
        await self.keep(HEARTBEAT, to_json(heartbeat))
