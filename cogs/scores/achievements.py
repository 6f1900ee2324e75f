"""Achievements: announced at a game's end, and listed in /stats."""

from collections.abc import Iterable, Sequence

from cogs.core.answers.replies import Reply
from cogs.tables.feature import Feature
from cogs.tables.hooks import EndNote
from cogs.tables.scene import AnyScene
from cogs.text.catalogue import Words
from cogs.text.lines import lines
from data.models import Table
from data.stores.achievements import ACHIEVEMENTS_NOTE
from games.achievements import SHARED
from games.verdict import Verdict

_MOST_ANNOUNCED = 4


class Achievements(Feature):
    def end_note(self, scene: AnyScene, table: Table, verdict: Verdict) -> EndNote:
        noted = table.notes.get(ACHIEVEMENTS_NOTE, ())
        earned = [(scene.names[seat], new) for seat, new in noted if scene.seat in (None, seat)]
        return EndNote(text=announcement(scene.words, earned))

    async def stats_line(self, reply: Reply, user_id: int, is_shared: bool) -> str | None:
        """Lists only the user's own achievements, since they reveal private games and other servers."""
        earned = await self._store.achievements.of(user_id) if user_id == reply.user_id else []
        total = len(SHARED) + sum(len(ui.game.achievements) for ui in self._tables.games.values())
        words = reply.words
        told = [
            f"-# 🏅 {words(f'achievement-{name}')}: {words(f'achievement-{name}-how')}" for name in earned
        ]
        return lines(words("stats-achievements", earned=len(earned), total=total), *told) if earned else None


def announcement(words: Words, by_name: Iterable[tuple[str, Sequence[str]]]) -> str:
    """One line that announces new achievements, or an empty string if there are none."""
    told = [
        f"{name}: " + ", ".join(f"**{words(f'achievement-{each}')}**" for each in earned)
        for name, earned in by_name
        if earned
    ]
    shown = " · ".join(told[:_MOST_ANNOUNCED]) + " …" * (len(told) > _MOST_ANNOUNCED)
    return words("achievements-earned", earned=shown) if told else ""
