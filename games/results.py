"""Fair results: what the ways out of a game do to its places.

Nobody gains by a way out, and nobody loses by another's.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, get_args

from games.engine import Outcome, places_by

# Why a seat is not placed by its play. The kicked were playing; somebody kicked while away is "absent".
Exit = Literal["left", "absent", "ended", "kicker", "kicked"]
EXITS: tuple[Exit, ...] = get_args(Exit)
# Played to its end, finished early with everyone's consent, or cut short without it.
Ending = Literal["played", "agreed", "cut"]
# A forfeit counts as last and gains nothing. The spared lose nothing.
Stake = Literal["full", "forfeit", "spared"]


def is_forfeit(exit: Exit | None) -> bool:
    return exit not in (None, "kicked")


def with_exits(outcome: Outcome, exits: Sequence[Exit | None]) -> Outcome:
    """Those who stayed come first, then the kicked, then those who forfeited, who never win."""
    keys = [
        (bool(exit) + is_forfeit(exit), 0 if exit else place)
        for exit, place in zip(exits, outcome.places, strict=True)
    ]
    places = [len(exits)] * len(exits) if all(map(is_forfeit, exits)) else places_by(keys)
    return replace(outcome, places=places)


def stakes(exits: Sequence[Exit | None], teams: Sequence[int], ending: Ending) -> list[Stake]:
    deserted = {team for team, exit in zip(teams, exits, strict=True) if exit}
    return [
        "forfeit" if is_forfeit(exit) else "spared" if team in deserted or ending == "cut" else "full"
        for exit, team in zip(exits, teams, strict=True)
    ]
