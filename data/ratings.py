"""Ratings, by openskill's Plackett-Luce model, under the rules of fair results."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from games.results import Stake

_MODEL = PlackettLuce()
UNRATED = 0


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The cautious estimate, on a scale where a newcomer has 1000."""
        return max(UNRATED + 1, round(1000 + 20 * (self.mu - 3 * self.sigma)))

    def is_at_least(self, other: "Skill") -> bool:
        return self.mu >= other.mu and self.rating >= other.rating


class Contender(NamedTuple):
    skill: Skill
    team: int
    place: int
    stake: Stake = "full"


class _Side(NamedTuple):
    """Sides sort by their result, and among equal results by nothing but skill."""

    is_forfeit: bool
    place: int
    skills: tuple[Skill, ...]
    team: int
    stake: Stake


def rate(contenders: Sequence[Contender]) -> list[Skill | None]:
    """Returns each person's new skill, or None for somebody about whom the game says nothing."""
    return _rate_plain_order(contenders) if _is_plain_order(contenders) else _rate_sides(contenders)


def _is_plain_order(contenders: Sequence[Contender]) -> bool:
    """Most games have no partners, no tie and nobody who left, and a rebuild rates thousands of them."""
    places = {each.place for each in contenders if each.stake == "full"}
    return 1 < len(contenders) == len(places) == len({each.team for each in contenders})


def _rate_plain_order(contenders: Sequence[Contender]) -> list[Skill | None]:
    ordered = sorted(contenders, key=attrgetter("place"))
    rated = _in_order(tuple((each.skill,) for each in ordered))
    by_place = {each.place: skill for each, [skill] in zip(ordered, rated, strict=True)}
    return [by_place[each.place] for each in contenders]


def _rate_sides(contenders: Sequence[Contender]) -> list[Skill | None]:
    members: dict[tuple[int, int, Stake], list[int]] = defaultdict(list)
    for at, (_, team, place, stake) in enumerate(contenders):
        members[team, place, stake].append(at)
    sides = {
        _Side(stake == "forfeit", place, tuple(contenders[at].skill for at in group), team, stake): group
        for (team, place, stake), group in members.items()
    }
    rated: list[Skill | None] = [None] * len(contenders)
    for side, group in sides.items():
        if rivals := sorted(other for other in sides if _counts_for(side, other)):
            for at, new in zip(group, _new_skills(side, rivals), strict=True):
                rated[at] = _within_stake(contenders[at].skill, new, side.stake)
    return rated


def _counts_for(side: _Side, other: _Side) -> bool:
    """Nobody is rated against a partner, or beaten by a side for which a computer stepped in."""
    has_had_help = side.stake == "full" and other.stake == "spared" and other.place <= side.place
    return other.team != side.team and not has_had_help


def _new_skills(side: _Side, rivals: list[_Side]) -> list[Skill]:
    """Tied sides get the mean over their positions. openskill's own ties gain less than the next place."""
    ahead = sum(rival[:2] < side[:2] for rival in rivals)
    level = sum(rival[:2] == side[:2] for rival in rivals)
    positions = [len(rivals)] if side.is_forfeit else range(ahead, ahead + level + 1)
    outcomes = [
        _in_order(tuple(each.skills for each in (*rivals[:at], side, *rivals[at:])))[at] for at in positions
    ]
    return [
        Skill(fmean(each[member].mu for each in outcomes), fmean(each[member].sigma for each in outcomes))
        for member in range(len(side.skills))
    ]


# Without ties, all the sides of a game ask for the same order.
@lru_cache(maxsize=16)
def _in_order(sides: tuple[tuple[Skill, ...], ...]) -> list[list[Skill]]:
    # The model adds up a team's skills, so somebody without a partner stands in for that partner too.
    size = max(map(len, sides))
    teams = [[_MODEL.rating(*skill) for skill in islice(cycle(side), size)] for side in sides]
    return [[Skill(player.mu, player.sigma) for player in team] for team in _MODEL.rate(teams)]


def _within_stake(old: Skill, new: Skill, stake: Stake) -> Skill | None:
    if stake == "none":
        return None
    if stake == "forfeit" and new.rating > old.rating:
        # Even a loss makes the estimate more certain, which alone could raise the rating.
        return Skill(new.mu, old.sigma)
    return None if stake == "spared" and not new.is_at_least(old) else new
