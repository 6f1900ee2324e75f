"""Achievements as data: each names the facts that must hold, as a value or a range."""

from collections.abc import Mapping

Facts = Mapping[str, int | str]


def _at_least(least: int) -> range:
    return range(least, 10**9)


ACHIEVEMENTS: dict[str, dict[str, int | str | range]] = {
    "first-win": {"wins": _at_least(1)},
    "regular": {"games": _at_least(25)},
    "veteran": {"games": _at_least(100)},
    "hat-trick": {"streak": _at_least(3)},
    "giant-killer": {"won": 1, "experts": _at_least(3)},
    "full-house": {"won": 1, "people": _at_least(6)},
    "clean-round": {"game": "nimmt", "best_round": 0},
    "stampede": {"game": "nimmt", "worst_round": _at_least(30)},
    "untouched": {"game": "nimmt", "rounds": _at_least(3), "bullheads": range(11)},
    "comeback": {"game": "nimmt", "won": 1, "worst_round": _at_least(20)},
    "logician": {"game": "nimmt", "won": 1, "drafted": 1},
    "professional": {"game": "nimmt", "won": 1, "both_ends": 1},
    "all-home": {"game": "aerger", "score": 4},
    "troublemaker": {"game": "aerger", "hits": _at_least(8)},
    "peaceful": {"game": "aerger", "won": 1, "hits": 0, "score": _at_least(3)},
    "unbroken": {"game": "aerger", "won": 1, "losses": _at_least(6)},
    "podium": {"tournament_place": range(1, 4), "entrants": _at_least(6)},
    "champion": {"tournament_place": 1, "entrants": _at_least(4)},
    "under-par": {"under_par": 1},
    "daily-week": {"daily_streak": _at_least(7)},
    "daily-month": {"daily_streak": _at_least(30)},
}


def earned_by(facts: Facts) -> list[str]:
    return [
        name
        for name, needs in ACHIEVEMENTS.items()
        if all(_holds(facts.get(fact), need) for fact, need in needs.items())
    ]


def _holds(value: int | str | None, need: int | str | range) -> bool:
    return isinstance(value, int) and value in need if isinstance(need, range) else value == need
