"""A tournament's points and standings, worked out from the verdicts on its tables."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from data.tournament import Pairing, Tournament
from games.engine import places_by
from games.verdict import Placing

AVERAGE = 50
_STEPS = 3
# Totals are rounded to this many digits, so that floating-point error does not break a tie.
_DIGITS = 6

# By table: the placings by seat. A voided table has an empty list, and one without a result is left out.
Verdicts = Mapping[int, Sequence[Placing]]


class Standing(NamedTuple):
    # None for somebody who has not played any of their games.
    place: int | None
    entrant: int
    points: float
    wins: int
    # The mean of their opponents' points.
    opposition: float
    # None for a game in which they have no result.
    by_game: tuple[float | None, ...]
    is_on_podium: bool = False


class _Result(NamedTuple):
    # None where they had no chance to play, or nobody to play against.
    points: float | None
    has_won: bool
    has_played: bool
    opponents: list[int]

    @property
    def is_walkover(self) -> bool:
        """They played, and their rivals stayed away."""
        return self.points == 100 and not self.has_played


def points(placings: Sequence[Placing]) -> list[float | None]:
    """By seat: 100 times the share of opponents beaten, so that every size of table averages 50.

    Somebody who stayed away counts as beaten, or a leader could keep points from a rival by not coming.
    """
    places = [placing.place for placing in placings if placing.exit != "prevented"]

    def earned(placing: Placing) -> float | None:
        if placing.exit == "unopposed":
            return 100 if any(each.exit == "unplayed" for each in placings) else None
        beaten = sum(other > placing.place for other in places) + (places.count(placing.place) - 1) / 2
        share = 100 * beaten / max(1, len(places) - 1)
        if placing.stake == "spared" and not placing.since:
            return max(share, AVERAGE)
        return share if placing.has_played else None if placing.exit == "prevented" else 0

    return list(map(earned, placings))


def standings(tournament: Tournament, verdicts: Verdicts) -> list[Standing]:
    """Ranks the entrants who have a result: by points, then wins, then their opponents' points."""
    games = [_results_of(tournament, game, verdicts) for game in range(len(tournament.games))]
    by_game = {
        entrant: tuple(game[entrant].points if entrant in game else None for game in games)
        for entrant in sorted({entrant for game in games for entrant in game})
    }
    totals = {entrant: round(sum(filter(None, own)), _DIGITS) for entrant, own in by_game.items()}
    is_played = any(each.has_played for game in games for each in game.values())
    lines, keys = [], []
    for entrant, total in totals.items():
        own = [game[entrant] for game in games if entrant in game]
        faced = [totals[other] for each in own for other in each.opponents]
        opposition = round(sum(faced) / len(faced), _DIGITS) if faced else 0
        line = Standing(None, entrant, total, sum(each.has_won for each in own), opposition, by_game[entrant])
        is_unplaced = not (is_played and any(each.has_played or each.is_walkover for each in own))
        lines.append(line)
        keys.append((is_unplaced, tournament.entrants[entrant].counts_last, -total, -line.wins, -opposition))
    ranked = []
    for place, line, (is_unplaced, counts_last, *_) in sorted(zip(places_by(keys), lines, keys, strict=True)):
        if is_unplaced:
            ranked.append(line)
        elif counts_last:
            ranked.append(line._replace(place=max(place, 2)))
        else:
            ranked.append(line._replace(place=place, is_on_podium=place <= _STEPS and line.points > 0))
    return ranked


def _results_of(tournament: Tournament, game: int, verdicts: Verdicts) -> dict[int, _Result]:
    """By entrant. Whoever had no contest gets the average, provided that anybody played this game."""
    results = {
        entrant: _Result(*earned, [other for other in pairing.entrants if other != entrant])
        for pairing in tournament.games[game]
        for entrant, earned in zip(pairing.entrants, _earned(pairing, verdicts), strict=False)
    }
    results |= {
        number: _Result(None, False, False, [])
        for number, entrant in enumerate(tournament.entrants)
        if game in entrant.excused_from
    }
    neutral = AVERAGE if any(each.has_played for each in results.values()) else None
    return {
        entrant: each._replace(points=neutral) if each.points is None else each
        for entrant, each in results.items()
    }


def _earned(pairing: Pairing, verdicts: Verdicts) -> list[tuple[float | None, bool, bool]]:
    """By seat: the points, whether they won, and whether they played."""
    if pairing.is_left_out:
        return [(None, False, False)] * len(pairing.entrants)
    if pairing.table_id not in verdicts:
        return [(awarded, False, awarded > 0) for awarded in pairing.awarded or ()]
    placings = verdicts[pairing.table_id]
    return [
        (earned, placing.has_won, placing.has_played)
        for earned, placing in zip(points(placings), placings, strict=True)
    ]
