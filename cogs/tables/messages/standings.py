"""A game's result in words: the same on the table, in the history and in `replay`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cogs.text.catalogue import Words
from games.results import EXITS, Ending, Exit, is_forfeit

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Standings(NamedTuple):
    """All by seat."""

    game: str
    names: Sequence[str]
    places: Sequence[int]
    scores: Sequence[int]
    teams: Sequence[int] | None
    exits: Sequence[Exit | None]
    ending: Ending

    def headline(self, words: Words) -> str:
        sides = [side for side in self._sides() if self.places[side[0]] == 1]
        if len(sides) == 1 and len(sides[0]) > 1:
            return words("final-team-wins", names=words.listed(self.names[seat] for seat in sides[0]))
        return words("final-winners", names=words.listed(map(self._name, sides)), count=len(sides))

    def lines(
        self, words: Words, marks: Sequence[str] = (), notes: Mapping[int, str] | None = None
    ) -> list[str]:
        """`marks` go behind names, and `notes` behind the score."""
        sides, told = self._sides(), []
        for side in sides:
            is_out = is_forfeit(self.exits[side[0]])
            ahead = sum(self.places[other[0]] < self.places[side[0]] for other in sides)
            place = len(sides) if is_out and not ahead else 1 + ahead
            line = words(
                "final-line",
                medal="🚪" if is_out else MEDALS.get(place, "▫️"),
                place=place,
                name=self._name(side),
                mark="".join(marks[seat] for seat in side if marks and not is_out),
                score=words(f"{self.game}-score", score=sum(self.scores[seat] for seat in side)),
            )
            told.append(" · ".join([line, *(notes[seat] for seat in side if notes and seat in notes)]))
        return told

    def reasons(self, words: Words) -> list[str]:
        """Whatever makes the places differ from the scores."""
        told = [] if self.ending == "played" else [words(f"final-ending-{self.ending}")]
        for exit in EXITS:
            if who := [name for name, why in zip(self.names, self.exits, strict=True) if why == exit]:
                told.append(words(f"final-exit-{exit}", names=words.listed(who), count=len(who)))
        return told

    def _sides(self) -> list[list[int]]:
        """Partners who share a place are one side. The best is first."""
        sides: dict[tuple[int, int], list[int]] = {}
        for seat, place in enumerate(self.places):
            sides.setdefault((place, self.teams[seat] if self.teams else seat), []).append(seat)
        return [sides[key] for key in sorted(sides)]

    def _name(self, side: Sequence[int]) -> str:
        return " + ".join(self.names[seat] for seat in side)
