"""The table of a series, which adds up its evenings."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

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


class Evening(NamedTuple):
    id: int
    is_held: bool
    # They give up their points from before it.
    resigned: Collection[int]
    # (user, name, points, place) of those who have a place.
    places: Iterable[tuple[int, str, float, int]]


def series_table(
    evenings: Sequence[Evening], best: int | None, is_out: Callable[[int], bool] | None = None
) -> list[SeriesLine]:
    """`evenings` has the oldest first. The most points lead, and then the most evenings won."""
    names: dict[int, str] = {}
    # By user and evening: the points, and whether they won.
    results: dict[int, dict[int, tuple[float, bool]]] = defaultdict(dict)
    for evening in evenings:
        for user_id in evening.resigned:
            results.pop(user_id, None)
        for user_id, name, points, place in evening.places:
            names[user_id], results[user_id][evening.id] = name, (points, place == 1)
    held = [evening.id for evening in evenings if evening.is_held]

    lines = []
    for user_id, own in results.items():
        if not (is_out and is_out(user_id)):
            counted = sorted((points for points, _ in own.values()), reverse=True)[:best]
            wins = sum(has_won for _, has_won in own.values())
            by_evening = tuple(own[each][0] if each in own else None for each in held)
            lines.append(SeriesLine(0, user_id, names[user_id], round(sum(counted), 6), wins, by_evening))
    places = places_by([(-line.points, -line.wins) for line in lines])
    return sorted(line._replace(place=place) for line, place in zip(lines, places, strict=True))
