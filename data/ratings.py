"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
UNRATED = 0


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The cautious estimate, on a scale where a newcomer has 1000."""
        return max(UNRATED + 1, round(1000 + 20 * (self.mu - 3 * self.sigma)))


def rate(sides: Sequence[Sequence[Skill]], places: Sequence[int]) -> list[list[Skill]]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma) for skill in side] for side in sides]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [[Skill(player.mu, player.sigma) for player in team] for team in rated]
