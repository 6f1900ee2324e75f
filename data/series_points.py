"""The table of a series, which adds up its evenings."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from data.tournament import Tournament
from data.tournament_points import Standing
from games.engine import places_by

_STEPS = 3


class SeriesLine(NamedTuple):
    place: int
    user_id: int
    name: str
    points: float
    wins: int
    # The oldest first, with None for an evening in which they have no place.
    by_evening: tuple[float | None, ...]

    @property
    def evenings(self) -> int:
        return sum(each is not None for each in self.by_evening)

    @property
    def is_on_podium(self) -> bool:
        return self.place <= _STEPS and self.points > 0


def series_table(
    evenings: Sequence[tuple[Tournament, Sequence[Standing]]],
    best: int | None,
    is_out: Callable[[int], bool] | None = None,
) -> list[SeriesLine]:
    """`evenings` has the oldest first. The most points lead, and then the most evenings won."""
    names: dict[int, str] = {}
    # By user and evening: the points, and whether they won.
    results: dict[int, dict[int, tuple[float, bool]]] = {}
    for tournament, standings in evenings:
        for entrant in tournament.entrants:
            if entrant.has_resigned and not entrant.is_neutral:
                results.pop(entrant.user_id or 0, None)
        for line in standings:
            entrant = tournament.entrants[line.entrant]
            if entrant.user_id and line.place:
                names[entrant.user_id] = entrant.name
                # Somebody who counts as last loses the evening's points, or that would cost nothing here.
                earned = 0 if entrant.counts_last else line.points
                results.setdefault(entrant.user_id, {})[tournament.id] = (earned, line.place == 1)
    held = [tournament.id for tournament, _ in evenings if tournament.phase == "finished"]
    lines = [
        SeriesLine(
            0,
            user_id,
            names[user_id],
            round(sum(sorted((points for points, _ in own.values()), reverse=True)[:best]), 6),
            sum(has_won for _, has_won in own.values()),
            tuple(own[each][0] if each in own else None for each in held),
        )
        for user_id, own in results.items()
        if not (is_out and is_out(user_id))
    ]
    places = places_by([(-line.points, -line.wins) for line in lines])
    return sorted(line._replace(place=place) for line, place in zip(lines, places, strict=True))
