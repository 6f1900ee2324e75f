"""The types of a fair result: how a player drops out, how a game ends, and what a player has at stake."""

from collections.abc import Sequence
from typing import Literal, get_args

from games.engine import places_by

# Why somebody is not placed by their play. "ended" and "kicker" mean that they ended the game or kicked an
# active player. "excused" means that they played too few turns, but had no chance to make up for that.
# "prevented" means that they had no chance to play, and "unplayed" that they had one and never moved.
# "unopposed" means that one of these two was so for all their rivals.
Exit = Literal["left", "absent", "ended", "kicker", "kicked", "excused", "prevented", "unplayed", "unopposed"]
EXITS: tuple[Exit, ...] = get_args(Exit)
# Played to its end, finished early by agreement, cut short by somebody, or left by everybody.
Ending = Literal["played", "agreed", "cut", "abandoned"]
# What a player can gain or lose by the game. With "full" they can do both, and with "none" neither. "forfeit"
# counts as last and gains nothing. "spared" can gain but cannot lose. "shared" is for a co-operative game,
# which is counted apart from all others.
Stake = Literal["full", "forfeit", "spared", "none", "shared"]

# Players are placed in this order of their exits. Those with any other exit have forfeited, and come last.
_AHEAD_OF_FORFEITS = (None, "unopposed", "kicked", "excused", "prevented", "unplayed")
# The game counts as if these had not sat in it, so nobody gains against them.
DID_NOT_COME: tuple[Exit, ...] = ("prevented", "unplayed")
OUT_OF_CONTEST: tuple[Exit, ...] = (*DID_NOT_COME, "unopposed")
WITHOUT_STAKE: tuple[Exit, ...] = ("excused", *OUT_OF_CONTEST)


def is_forfeit(exit: Exit | None) -> bool:
    return exit not in _AHEAD_OF_FORFEITS


def is_cut_short(ending: Ending) -> bool:
    return ending in ("cut", "abandoned")


def with_exits(by_play: Sequence[int], exits: Sequence[Exit | None]) -> list[int]:
    """Those who stayed come first, then the kicked. Those without a stake, or who forfeited, never win."""
    if all(map(is_forfeit, exits)):
        return [len(exits)] * len(exits)
    places = places_by([_rank(exit, place) for exit, place in zip(exits, by_play, strict=True)])
    placed = zip(exits, places, strict=True)
    return [max(place, 2) if exit in WITHOUT_STAKE else place for exit, place in placed]


def _rank(exit: Exit | None, place: int) -> tuple[int, ...]:
    if is_forfeit(exit):
        return (len(_AHEAD_OF_FORFEITS),)
    return (_AHEAD_OF_FORFEITS.index(exit),) if exit else (0, place)
