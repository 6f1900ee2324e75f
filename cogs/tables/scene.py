"""What a game's screens are made from, and what they are made of."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple

from cogs.core.answers.buttons import move_code
from cogs.core.screens.components import ACCENT, Button, Component, Gallery
from cogs.core.screens.controls import button_id
from cogs.core.screens.pictures import Picture
from cogs.graphics.lettering import tag
from cogs.text.catalogue import Words
from games.engine import Ask, E, M, V


class Scene(NamedTuple, Generic[V, M, E]):
    """A position as one person, or the public, may see it."""

    words: Words
    view: V
    events: Sequence[E]
    # By seat: `names` are escaped for message text, `labels` are plain for buttons and alt text.
    names: Sequence[str]
    labels: Sequence[str]
    # By seat: a sign for a computer, or a player who is away or gone.
    marks: Sequence[str] = ()
    # By seat, once the game is over.
    places: Sequence[int] = ()
    seat: int | None = None
    # The viewer's own ask; the public has none.
    ask: Ask[M] | None = None
    ask_id: int = 0
    table_id: int = 0
    # The private steps taken so far towards a move.
    path: tuple[str, ...] = ()
    automatic: bool = True
    is_asked: bool = False
    kept_back: Sequence[str] = ()
    auto_chores: bool = False
    # The seats that the table is waiting for.
    awaited: Sequence[int] = ()
    # The viewer's secret answer was given by a computer or a time-out.
    chosen_for_me: bool = False
    # By seat: the escaped name of whoever sat there before a latecomer.
    earlier_names: Mapping[int, str] = {}
    # How many of the last events came with or after the viewer's last move.
    unseen: int = 0
    # The screen has a picture, so words need not repeat what that shows.
    has_picture: bool = False
    # The viewer has no pictures, and may be listening: names stand for colours, and distances for squares.
    is_spoken: bool = False
    # The application's own that the screen may use, by name.
    emoji: Mapping[str, str] = {}
    # The names of those who have won, once the game is over.
    winners: Sequence[str] = ()
    # What came before `events`, and may have caused them.
    earlier: Sequence[E] = ()

    @property
    def tags(self) -> tuple[str, ...]:
        """By seat: the name for a picture."""
        return tuple(tag(label, seat) for seat, label in enumerate(self.labels))

    def move_id(self, move: M) -> str:
        return button_id("move", self.table_id, self.ask_id, move_code(move))

    def step_id(self, *path: str) -> str:
        return button_id("step", self.table_id, self.ask_id, "/".join(path))

    def automatic_id(self, on: bool) -> str:
        return button_id("automatic", self.table_id, int(on))

    def ask_me_id(self, on: bool) -> str:
        return button_id("auto-pass", self.table_id, int(not on))

    def keep_back_id(self, reflex: str, on: bool) -> str:
        return button_id("keep-back", self.table_id, reflex, int(on))

    def auto_chores_id(self, on: bool) -> str:
        return button_id("auto-chores", self.table_id, int(on))


class Line(NamedTuple):
    """One piece of news."""

    text: str
    # In this order: what was done to the viewer, what they did, and what else happened.
    about: Literal["to me", "by me", "others"] = "others"
    # For when room is short: the same without its explanation, or nothing.
    brief: str | None = None

    @property
    def shortest(self) -> str:
        return self.text if self.brief is None else self.brief


class Illustration(NamedTuple):
    """A picture, with what it shows as alt text and as message text."""

    picture: Picture
    alt: str
    text: str
    # Its height for a width of 1.
    aspect: float = 1
    is_passing: bool = False

    def shown(self, pictures: bool) -> Component:
        return Gallery(self.picture, self.alt, self.text, self.is_passing) if pictures else self.text


class Page(NamedTuple):
    """A game's share of the table or of a hand."""

    # How far the game is. The table has it as its heading, and a hand in its small print.
    title: str
    scores: str = ""
    prompt: str = ""
    controls: Sequence[Component] = ()
    accent: int = ACCENT
    # One more in a hand's row of tools.
    tool: Button | None = None
    # It shows a step of the scene's path, which has a way back in place of the tools.
    is_step: bool = False
    # Fewer controls, for when the player's own news needs their room.
    folded: Sequence[Component] = ()


AnyScene = Scene[Any, Any, Any]
