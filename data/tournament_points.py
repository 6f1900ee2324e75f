"""A tournament's points and standings, worked out from the verdicts on its tables."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from data.tournament import Pairing, Tournament
from games.engine import places_by
from games.verdict import Placing

AVERAGE = 50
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


class _Result(NamedTuple):
    points: float
    has_won: bool
    has_played: bool
    game: int
    opponents: list[int]


def points(placings: Sequence[Placing]) -> list[float]:
    """By seat: 100 times the share of opponents beaten, so that every size of table averages 50."""
    places, earned = [placing.place for placing in placings], []
    for placing in placings:
        beaten = sum(other > placing.place for other in places) + (places.count(placing.place) - 1) / 2
        share = 100 * beaten / (len(places) - 1)
        earned.append({"full": share, "spared": max(share, AVERAGE)}.get(placing.stake, 0))
    return earned


def standings(tournament: Tournament, verdicts: Verdicts) -> list[Standing]:
    """Ranks the entrants who have a result: by points, then wins, then their opponents' points."""
    results: dict[int, list[_Result]] = {}
    for game, pairings in enumerate(tournament.rounds):
        for pairing in pairings:
            for entrant, earned in zip(pairing.entrants, _earned(pairing, verdicts), strict=False):
                opponents = [other for other in pairing.entrants if other != entrant]
                results.setdefault(entrant, []).append(_Result(*earned, game, opponents))
    totals = {entrant: round(sum(each.points for each in own), _DIGITS) for entrant, own in results.items()}
    lines, keys = [], []
    for entrant, own in sorted(results.items()):
        faced = [totals[other] for each in own for other in each.opponents]
        by_game = {each.game: each.points for each in own}
        line = Standing(
            None,
            entrant,
            totals[entrant],
            sum(each.has_won for each in own),
            round(sum(faced) / len(faced), _DIGITS) if faced else 0,
            tuple(map(by_game.get, range(len(tournament.rounds)))),
        )
        is_unplaced = not any(each.has_played for each in own)
        counts_last = tournament.entrants[entrant].counts_last
        lines.append(line)
        keys.append((is_unplaced, counts_last, -line.points, -line.wins, -line.opposition))
    ranked = sorted(zip(places_by(keys), lines, keys, strict=True))
    return [
        line._replace(place=None if is_unplaced else max(place, 2) if counts_last else place)
        for place, line, (is_unplaced, counts_last, *_) in ranked
    ]


def _earned(pairing: Pairing, verdicts: Verdicts) -> list[tuple[float, bool, bool]]:
    """By seat: the points, whether they won, and whether they played."""
    if pairing.table_id not in verdicts:
        return [(awarded, False, awarded > 0) for awarded in pairing.awarded or ()]
    placings = verdicts[pairing.table_id]
    return [
        (earned, placing.has_won, placing.has_played)
        for earned, placing in zip(points(placings), placings, strict=True)
    ]
