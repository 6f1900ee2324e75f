"""Achievements as data: each names the facts that must hold, as a value or a range."""

from collections.abc import Mapping

Facts = Mapping[str, int]
Definitions = Mapping[str, Mapping[str, int | range]]


def at_least(least: int) -> range:
    return range(least, 10**9)


# Those that belong to no one game.
SHARED: Definitions = {
    "first-win": {"wins": at_least(1)},
    "regular": {"games": at_least(25)},
    "veteran": {"games": at_least(100)},
    "hat-trick": {"streak": at_least(3)},
    "giant-killer": {"won": 1, "experts": at_least(3)},
    "full-house": {"won": 1, "people": at_least(6)},
    "podium": {"tournament_place": range(1, 4), "entrants": at_least(6)},
    "champion": {"tournament_place": 1, "entrants": at_least(4)},
    "under-par": {"under_par": 1},
    "daily-week": {"daily_streak": at_least(7)},
    "daily-month": {"daily_streak": at_least(30)},
}


def earned_by(facts: Facts, of_the_game: Definitions) -> list[str]:
    return [
        name
        for name, needs in {**SHARED, **of_the_game}.items()
        if all(_holds(facts.get(fact), need) for fact, need in needs.items())
    ]


def _holds(value: int | None, need: int | range) -> bool:
    return isinstance(value, int) and value in need if isinstance(need, range) else value == need
