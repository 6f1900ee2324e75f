"""The table of a weekly event, which adds up its evenings."""

from collections.abc import Sequence
from typing import NamedTuple

from data.stores.tournaments import Scored
from games.engine import places_by


class SeriesLine(NamedTuple):
    place: int
    user_id: int
    name: str
    points: float
    evenings: int
    wins: int


def series_table(evenings: Sequence[Scored]) -> list[SeriesLine]:
    """`evenings` has the newest first. The most points lead, and then the most evenings won."""
    lines: dict[int, SeriesLine] = {}
    resigned: set[int | None] = set()
    for tournament, _, standings, _ in evenings:
        for standing in standings:
            entrant = tournament.entrants[standing.entrant]
            if entrant.user_id and standing.place and entrant.user_id not in resigned:
                line = lines.get(entrant.user_id) or SeriesLine(0, entrant.user_id, entrant.name, 0, 0, 0)
                lines[entrant.user_id] = line._replace(
                    # Somebody who counts as last loses the evening's points, or that penalty would cost
                    # nothing here.
                    points=round(line.points + standing.points * (not entrant.counts_last), 6),
                    evenings=line.evenings + 1,
                    wins=line.wins + (standing.place == 1),
                )
        resigned |= {entrant.user_id for entrant in tournament.entrants if entrant.has_resigned}
    places = places_by([(-line.points, -line.wins) for line in lines.values()])
    return sorted(line._replace(place=place) for line, place in zip(lines.values(), places, strict=True))
