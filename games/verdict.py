"""The one verdict on a game: the place and the stake of everybody who ever sat at the table.

Final standings, ratings, stats, history, records, achievements and tournament points all read it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine import Outcome
from games.results import (
    DID_NOT_COME,
    WITHOUT_STAKE,
    Ending,
    Exit,
    Stake,
    is_cut_short,
    is_forfeit,
    with_exits,
)


class Turns(NamedTuple):
    """How many turns somebody had, and how many of those a time-out or a computer played."""

    had: int
    missed: int
    # Those of the missed turns that passed while they were called back, and had not come yet.
    unaware: int = 0

    @property
    def are_too_few(self) -> bool:
        """Whether they missed over a third of the turns that they could have played."""
        return 3 * (self.missed - self.unaware) > self.had - self.unaware

    @property
    def were_kept_from_playing(self) -> bool:
        return 3 * self.unaware > self.had


class Sitting(NamedTuple):
    """One player's time in one seat."""

    seat: int
    # The length of the log when they sat down, which is 0 for those who began the game.
    since: int = 0
    exit: Exit | None = None
    # None for a computer, and in a record, whose log already says who missed too many.
    turns: Turns | None = None
    # The others agreed to finish early while this person was away.
    is_overruled: bool = False
    # The game went on after a long stop, and they have not looked since.
    is_unaware: bool = False
    has_moved: bool = True


class Placing(NamedTuple):
    seat: int
    since: int
    exit: Exit | None
    stake: Stake
    team: int
    place: int
    score: int

    @property
    def has_won(self) -> bool:
        return self.place == 1

    @property
    def has_lost(self) -> bool:
        """Whether this ends a winning streak. Being kicked, or deserted by others, never does."""
        return not self.has_won and self.stake in ("full", "forfeit")

    @property
    def has_played(self) -> bool:
        """Whether this player can earn anything from the game, such as tournament points."""
        return self.stake in ("full", "spared")


class Verdict(NamedTuple):
    ending: Ending
    # In the order of the sittings.
    placings: list[Placing]

    @property
    def is_cooperative(self) -> bool:
        return any(each.stake == "shared" for each in self.placings)


def verdict(board: Outcome, sittings: Sequence[Sitting], ending: Ending) -> Verdict:
    """`board` is how the seats stood at the end, whoever played them."""
    somebody_attended = any(
        each.turns and each.has_moved and not (each.turns.are_too_few or each.exit or each.is_unaware)
        for each in sittings
    )
    end_was_forced = ending == "cut" or (ending == "abandoned" and not somebody_attended)
    exits = [_exit_of(each, ending, end_was_forced) for each in sittings]
    if board.is_cooperative:
        return Verdict(ending, [_in_a_team(board, *each) for each in zip(sittings, exits, strict=True)])
    teams = [board.teams[each.seat] if board.teams else each.seat for each in sittings]
    contenders = {team for team, exit in zip(teams, exits, strict=True) if exit not in DID_NOT_COME}
    if len(contenders) == 1 < len(set(teams)):
        exits = [
            exit or ("unopposed" if each.turns else None) for each, exit in zip(sittings, exits, strict=True)
        ]
    places = with_exits([_by_play(board, each, sittings) for each in sittings], exits)
    deserted = {team for team, exit in zip(teams, exits, strict=True) if exit}
    placings = []
    for each, exit, team, place in zip(sittings, exits, teams, places, strict=True):
        stake = _stake_of(each, exit, is_wronged=team in deserted or is_cut_short(ending))
        placings.append(Placing(each.seat, each.since, exit, stake, team, place, board.scores[each.seat]))
    return Verdict(ending, placings)


def _in_a_team(board: Outcome, sitting: Sitting, exit: Exit | None) -> Placing:
    """A placing in a co-operative game. A player who dropped out does not share the team's win."""
    place = 2 if exit else board.places[sitting.seat]
    return Placing(sitting.seat, sitting.since, exit, "shared", 0, place, board.scores[sitting.seat])


def _by_play(board: Outcome, sitting: Sitting, sittings: Sequence[Sitting]) -> int:
    """The place by the board. A latecomer in a leaver's seat stays behind everybody who stayed."""
    was_left = any(other.seat == sitting.seat and other.since < sitting.since for other in sittings)
    return board.places[sitting.seat] + was_left * len(board.places)


def _exit_of(sitting: Sitting, ending: Ending, end_was_forced: bool) -> Exit | None:
    turns, is_kicked = sitting.turns, sitting.exit == "kicked"
    if turns is None or sitting.exit == "prevented":
        return sitting.exit
    if not sitting.has_moved:
        had_a_chance = turns.missed > turns.unaware or sitting.exit not in (None, "kicked")
        return "unplayed" if had_a_chance else "prevented"
    if sitting.exit not in (None, "kicked"):
        return sitting.exit
    # Coming back would have changed nothing if no turn was left for them, or too few to make up for the rest.
    could_have_played = turns.unaware and 3 * (turns.missed - turns.unaware) <= turns.had
    if sitting.is_unaware and (could_have_played or is_kicked or ending != "played"):
        return "prevented"
    if turns.are_too_few:
        return "excused" if end_was_forced or is_kicked or sitting.is_overruled or sitting.since else "absent"
    return "prevented" if turns.were_kept_from_playing else sitting.exit


def _stake_of(sitting: Sitting, exit: Exit | None, is_wronged: bool) -> Stake:
    if is_forfeit(exit):
        return "forfeit"
    if exit in WITHOUT_STAKE:
        return "none"
    # A latecomer, and anybody who was away when the others agreed to finish, loses no rating either.
    return "spared" if is_wronged or sitting.since or sitting.is_overruled else "full"
