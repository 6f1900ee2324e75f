"""A game's result in words: the same on the table, in the history and in `replay`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cogs.text import names
from cogs.text.catalogue import Words
from data.stores.history import PastGame
from games.results import EXITS, Exit
from games.verdict import Verdict

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def exit_line(words: Words, exit: Exit, who: Sequence[str], is_cooperative: bool) -> str:
    message = f"final-team-exit-{exit}" if is_cooperative and exit != "unopposed" else f"final-exit-{exit}"
    return words(message, names=words.listed(who), count=len(who))


class Standings(NamedTuple):
    """Names, marks and notes go by the number of the placing in the verdict."""

    game: str
    names: Sequence[str]
    verdict: Verdict

    def headline(self, words: Words) -> str:
        verdict = self.verdict
        if verdict.is_cooperative and all(each.exit for each in verdict.placings):
            # This holds even if the computers that took their seats have won.
            return words("final-team-dropped-out")
        if verdict.is_cooperative and verdict.ending != "played":
            return words("final-team-stopped")
        if verdict.is_cooperative:
            return words(f"{self.game}-team-result", won=int(any(each.has_won for each in verdict.placings)))
        sides = [side for side in self._sides() if self.verdict.placings[side[0]].has_won]
        if len(sides) == 1 and len(sides[0]) > 1:
            return words("final-team-wins", names=words.listed(self.names[at] for at in sides[0]))
        return words("final-winners", names=words.listed(map(self._name, sides)), count=len(sides))

    def lines(
        self, words: Words, marks: Sequence[str] = (), notes: Sequence[Mapping[int, str]] = ()
    ) -> list[str]:
        """`marks` go behind names, and `notes` behind the score."""
        if self.verdict.is_cooperative:
            score = words(f"{self.game}-score", score=self.verdict.placings[0].score)
            return [words("final-team-line", names=words.listed(self.names), score=score)]
        placings, sides, told = self.verdict.placings, self._sides(), []
        for side in sides:
            first = placings[side[0]]
            is_out = not first.has_played
            ahead = sum(placings[other[0]].place < first.place for other in sides)
            place = min(first.place, len(sides)) if is_out and not ahead else 1 + ahead
            unplaced = "final-line-unopposed" if first.exit == "unopposed" else "final-line-unplaced"
            line = words(
                unplaced if first.stake == "none" else "final-line",
                medal="🚪" if is_out else MEDALS.get(place, "▫️"),
                place=place,
                name=self._name(side),
                mark="".join(marks[at] for at in side if marks and not is_out),
                score=words(f"{self.game}-score", score=sum(placings[at].score for at in side)),
            )
            noted = [
                f"{self.names[at]}: {note[at]}" if len(side) > 1 else note[at]
                for note in notes
                for at in side
                if at in note
            ]
            told.append(" · ".join([line, *noted]))
        return told

    def reasons(self, words: Words) -> list[str]:
        """Whatever makes the places differ from the scores."""
        (ending, placings), together = self.verdict, self.verdict.is_cooperative
        everybody = list(zip(self.names, placings, strict=True))
        told = []
        if ending != "played" and not together:
            told.append(words(f"final-ending-{ending}"))
        for exit in EXITS:
            if who := [name for name, each in everybody if each.exit == exit]:
                told.append(exit_line(words, exit, who, together))
        # In a team, a latecomer's way out decides whether the game counts.
        if late := [name for name, each in everybody if each.since and not (together and each.exit)]:
            message = "final-team-latecomers" if together else "final-latecomers"
            replacing = int(len({each.seat for each in placings}) < len(placings))
            told.append(words(message, names=words.listed(late), count=len(late), replacing=replacing))
        return told

    def _sides(self) -> list[list[int]]:
        """Partners who share a place are one side. The best is first."""
        placings = self.verdict.placings
        last_in_seat = {each.seat: each for each in sorted(placings, key=lambda each: each.since)}
        sides: dict[tuple[int, int, int], list[int]] = {}
        for at, each in enumerate(placings):
            apart = 0 if last_in_seat[each.seat] is each else at
            sides.setdefault((each.place, each.team, apart), []).append(at)
        return [sides[key] for key in sorted(sides)]

    def _name(self, side: Sequence[int]) -> str:
        return " + ".join(self.names[at] for at in side)


def standings_of(words: Words, past: PastGame) -> Standings:
    escaped = [names.escaped(label) for label in names.labels(words, past.sitters)]
    return Standings(past.game, escaped, past.verdict)
