"""What a feature can hear of the tables, and add to their screens."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cogs.core.answers.replies import Reply
from cogs.core.screens.components import Button
from cogs.tables.flow.live_table import Watcher
from cogs.tables.scene import AnyScene
from cogs.text.catalogue import Words
from data.models import Table
from data.stores.history import PastGame
from data.tournament import Tournament
from games.verdict import Verdict

OFFERS_A_PAGE = 4


class EndNote(NamedTuple):
    """What a feature adds to a game's final standings."""

    # By the number of the placing in the verdict.
    by_placing: Mapping[int, str] = {}
    text: str = ""
    buttons: Sequence[Button] = ()


class Offer(NamedTuple):
    """Something that a person could join now."""

    text: str
    # The id of the message that labels its button.
    label: str
    button_id: str


class Hooks(Watcher):
    async def offers(self, reply: Reply) -> list[Offer]:
        """For /games."""
        return []

    def settings_changed(self, guild_id: int) -> None:
        """The server's documents are refreshed anyway."""

    def tournament_changed(self, tournament: Tournament) -> None:
        """Also when its last message has been shown."""

    def series_ended(self, guild_id: int) -> None:
        """Also when a void has changed its result."""

    def end_note(self, scene: AnyScene, table: Table, verdict: Verdict) -> EndNote:
        return EndNote()

    def is_new_to(self, game: str, user_id: int) -> bool:
        """Whether their hand should explain the rules as they come up."""
        return False

    async def price_of(self, reply: Reply, table_id: int) -> str | None:
        """What the user gives up beyond that table by a kick, an end or a void there, in words."""
        return None

    async def step_in(self, reply: Reply, table_id: int) -> None:
        """Takes that price, just before the step. Refuses unless the user has confirmed it."""

    async def stats_line(self, reply: Reply, user_id: int, is_shared: bool) -> str | None:
        """Its part of that user's /stats. One that is shared in a server must not tell of private games."""
        return None

    async def stats_button(self, reply: Reply) -> Button | None:
        """A button for the user's own /stats. Shared stats have no buttons."""
        return None

    def leaderboard_button(self, words: Words) -> Button | None:
        return None

    async def history_button(self, reply: Reply) -> Button | None:
        return None

    async def before_void(self, reply: Reply, past: PastGame) -> str | None:
        """What else a void would change, in words."""
        return None

    async def voided(self, past: PastGame) -> None:
        """Called once the void is stored."""

    async def forget(self, user_id: int) -> None:
        """Called for /forget-me, before the tables and the store forget the user."""

    async def forgotten(self, user_id: int) -> None:
        """Called once the store has forgotten them."""
