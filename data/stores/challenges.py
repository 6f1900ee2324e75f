"""Saving and finding challenges."""

import logging

from data.challenge import Challenge
from data.stores.part import StorePart

log = logging.getLogger(__name__)


class ChallengeStore(StorePart):
    by_server = ("challenges",)

    async def save(self, challenge: Challenge) -> None:
        await self._database.write(
            "REPLACE INTO challenges VALUES (?, ?, 0, ?)",
            challenge.id,
            challenge.guild_id,
            challenge.to_document(),
        )

    async def retire(self, challenge_id: int) -> None:
        await self._database.write("UPDATE challenges SET is_retired = 1 WHERE id = ?", challenge_id)

    async def find(self, challenge_id: int) -> Challenge | None:
        return next(iter(await self._read("id = ?", challenge_id)), None)

    async def to_resume(self) -> list[Challenge]:
        return await self._read("NOT is_retired")

    async def _read(self, condition: str, *values: int) -> list[Challenge]:
        found = []
        sql = f"SELECT id, CAST(document AS BLOB) FROM challenges WHERE {condition}"
        for challenge_id, document in await self._database.read(sql, *values):
            try:
                found.append(Challenge.from_document(document))
            except (ValueError, TypeError, KeyError, AttributeError) as error:
                log.error("challenge %d: it cannot be read: %r", challenge_id, error)
        return found
