"""What a game brings to Discord: its command, its screens and its picture."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple

import discord
from discord import app_commands

from cogs.core.screens.pictures import Picture
from cogs.tables.extras import HouseRules, Pace, Reviewer, Tutor
from cogs.tables.scene import Illustration, Line, Page, Scene
from cogs.text.catalogue import Words
from games.engine import E, Game, M, Options, Opts, Outcome, V
from games.verdict import Verdict


class Setting(NamedTuple):
    """One menu of the lobby's Options."""

    name: str
    # Each choice's label, and the options that it replaces. None removes one.
    choices: Sequence[tuple[str, Options]]
    # A setting that few hosts change is offered only by the slash command, but its old buttons still work.
    is_offered: bool = True
    # The numbers of the choices that most people want. The others come after More.
    usual: Sequence[int] = ()


class TableRequest(NamedTuple):
    """What a game's command asks for. None stands for an option that was left out."""

    game: str
    options: Options
    computers: int
    level: str
    timer: int | None
    rated: bool = True
    # With None, it depends on the place.
    private: bool | None = None

    @property
    def is_plain(self) -> bool:
        """Whether it asks for nothing but a game with other people."""
        given = (*self.options.values(), self.timer, self.private)
        return not self.computers and self.rated and all(each is None for each in given)


OpenTable = Callable[[discord.Interaction, TableRequest], Awaitable[None]]


class GameUI(ABC, Generic[V, M, E, Opts]):
    """Messages that shared code looks up for a game are listed in docs/architecture.md."""

    game: Game[Any, V, M, E, Opts]
    # The leaderboard's last column is the first tally divided by the second; None divides by games.
    average: tuple[str, str | None]
    rule_pages: Sequence[str]
    # The message that says what finishing early means.
    finishing = "finish-now"
    catalogues: Path | None = None
    # The usual number of players at a tournament's table and in a private game, if the game allows it.
    best_with = 4
    # By name: what the bot uploads as its own emoji.
    emoji: ClassVar[Mapping[str, Picture]] = {}
    pace: Pace[Opts] = Pace()
    house_rules: HouseRules | None = None
    tutor: Tutor[V, M, E] | None = None
    reviewer: Reviewer | None = None

    @property
    def usual_seats(self) -> int:
        return min(self.best_with, self.game.seats[-1])

    @abstractmethod
    def command(self, open_table: OpenTable) -> app_commands.Command[Any, ..., None]: ...

    @abstractmethod
    def describe(self, words: Words, options: Opts) -> str:
        """The table's options in one line."""

    @abstractmethod
    def position(self, scene: Scene[V, M, E]) -> Illustration: ...

    @abstractmethod
    def narrate(self, scene: Scene[V, M, E]) -> list[str]:
        """Every one of the scene's events, oldest first, for Story and replays."""

    @abstractmethod
    def table(self, scene: Scene[V, M, E]) -> Page: ...

    @abstractmethod
    def hand(self, scene: Scene[V, M, E]) -> Page: ...

    def pitch(self, words: Words, options: Opts) -> str:
        """What the game is about, for a lobby."""
        return words(f"{self.game.name}-pitch")

    def news(self, scene: Scene[V, M, E]) -> list[Line]:
        """What the viewer would have shouted about, in the second person. A picture shows the rest."""
        return [Line(text) for text in self.narrate(scene)]

    def aid(self, scene: Scene[V, M, E]) -> tuple[str, Illustration] | None:
        """A caption and a picture for Story, such as of the cards that are gone."""
        return None

    def settings(self, words: Words) -> Sequence[Setting]:
        return ()

    def idle_settings(self, options: Opts) -> Sequence[str]:
        """The names of the lobby's menus that would change nothing with these options."""
        return ("rated",) if self.game.is_cooperative(options) else ()

    def tournament_settings(self, words: Words) -> Sequence[Setting]:
        """The settings that a tournament offers. They suit every size of table, and leave out the length."""
        return ()

    def house_options(self, stored: Options) -> Options:
        return self.house_rules.options(stored) if self.house_rules else {}

    def latest(self, scene: Scene[V, M, E]) -> Sequence[E]:
        """The last of the scene's events, which the table's message tells."""
        return self.game.recent(list(scene.events))

    def progress(self, scene: Scene[V, M, E]) -> str:
        """How far the game is, in a few words."""
        return ""

    def how_it_ended(self, scene: Scene[V, M, E]) -> str | None:
        """Says which rule ended the game. For a team, it gives both scores, even after an early end."""
        return None

    def margin(self, scene: Scene[V, M, E], verdict: Verdict) -> str | None:
        """By which number it was won."""
        return None

    def highlights(self, scene: Scene[V, M, E], board: Outcome) -> Iterable[str]:
        """What was remarkable about the game, the best first."""
        return ()

    def tie_break(self, scene: Scene[V, M, E]) -> Mapping[int, str]:
        """By seat: what sets it apart from a seat with the same score."""
        return {}

    def is_break(self, event: E) -> bool:
        """Whether this is a natural moment to post a buried table anew."""
        return False

    def too_late(self, code: str) -> str:
        """The message for a move whose ask has passed."""
        return "move-too-late"

    def first_rule_page(self, options: Opts) -> str:
        return self.rule_pages[0]

    def idle_rule_pages(self, options: Opts) -> Sequence[str]:
        """Those that say nothing about a table with these options."""
        return ()

    def rules(self, words: Words, page: str, options: Opts, players: int) -> tuple[str, Illustration | None]:
        """`options` and `players` are those of the table that the reader came from."""
        return words(f"{self.game.name}-rules-{page}"), None


AnyGameUI = GameUI[Any, Any, Any, Any]
