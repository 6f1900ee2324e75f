"""Points for a table, and the standings."""

from collections.abc import Sequence
from typing import NamedTuple

from data.tournament import Tournament
from games.engine import places_by
from games.results import Ending, Exit, is_forfeit

AVERAGE = 50.0


class Placing(NamedTuple):
    place: int
    entrant: int
    points: float
    wins: int
    # The mean of their opponents' points.
    opposition: float
    # None for a game that they did not play.
    by_game: tuple[float | None, ...]


def points(places: Sequence[int], exits: Sequence[Exit | None], ending: Ending) -> list[float]:
    """100 times the share of the table that a seat beat, so that every size of table averages 50."""
    earned = []
    for place, exit in zip(places, exits, strict=True):
        beaten = sum(other > place for other in places) + (places.count(place) - 1) / 2
        share = 100 * beaten / (len(places) - 1)
        is_spared = exit == "kicked" or ending == "cut"
        earned.append(0 if is_forfeit(exit) else max(share, AVERAGE) if is_spared else share)
    return earned


def standings(tournament: Tournament) -> list[Placing]:
    """Of those who have been seated: by points, then wins, then the opponents' points."""
    by_game: dict[int, list[float | None]] = {}
    opponents: dict[int, list[int]] = {}
    wins = [0] * len(tournament.entrants)
    for number, game in enumerate(tournament.rounds):
        for pairing in game:
            for seat, entrant in enumerate(pairing.entrants):
                played = by_game.setdefault(entrant, [None] * len(tournament.rounds))
                if pairing.points is not None:
                    played[number] = pairing.points[seat]
                    wins[entrant] += seat in pairing.winners
                    opponents.setdefault(entrant, []).extend(set(pairing.entrants) - {entrant})
    totals = {entrant: round(sum(filter(None, played)), 6) for entrant, played in by_game.items()}
    lines = []
    for entrant, played in by_game.items():
        faced = [totals[other] for other in opponents.get(entrant, ())] or [0]
        lines.append(
            Placing(
                0, entrant, totals[entrant], wins[entrant], round(sum(faced) / len(faced), 6), tuple(played)
            )
        )
    keys = [
        (tournament.entrants[line.entrant].counts_last, -line.points, -line.wins, -line.opposition)
        for line in lines
    ]
    return sorted(line._replace(place=place) for line, place in zip(lines, places_by(keys), strict=True))
