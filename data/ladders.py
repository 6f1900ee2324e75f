"""What a finished game does to the ladders. The same for a game that has just ended and for a rebuild."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from data import ratings
from data.calendars import PERIODS, Calendar
from data.ratings import UNRATED, Contender, Skill
from games.results import OUT_OF_CONTEST, Ending, Exit, is_cut_short
from games.verdict import Placing


def kind_of(period: str) -> str:
    return "all" if period == "all" else "week" if "W" in period else "month"


class Ladder(NamedTuple):
    guild_id: int
    game: str
    season: int
    period: str


class LadderLine(NamedTuple):
    ladder: Ladder
    # A user id, or the negative alias of somebody who was forgotten.
    player: int


@dataclass
class Totals:
    name: str = ""
    skill: Skill = field(default_factory=Skill)
    rating: int = UNRATED
    games: int = 0
    wins: int = 0
    tallies: Counter[str] = field(default_factory=Counter)


class Result(NamedTuple):
    """The result of a person who sat in a game from its start."""

    # None for somebody who was forgotten before the end, and is rated as a newcomer.
    player: int | None
    name: str
    placing: Placing
    tallies: dict[str, int]


class RatedGame(NamedTuple):
    table_id: int
    guild_id: int
    game: str
    season: int
    ended_at: float
    ending: Ending
    results: Sequence[Result]
    calendar: Calendar = Calendar()

    @property
    def ladders(self) -> list[Ladder]:
        periods = (self.calendar.period_at(kind, self.ended_at) for kind in PERIODS)
        return [Ladder(self.guild_id, self.game, self.season, period) for period in periods]

    @property
    def lines(self) -> list[LadderLine]:
        players = [each.player for each in self.results if each.player]
        return [LadderLine(ladder, player) for ladder in self.ladders for player in players]


def own_tallies(tallies: dict[str, int], exit: Exit | None, ending: Ending) -> dict[str, int]:
    """The tallies that count for this person. Only a game that they played to its end says how they play."""
    return tallies if exit is None and not is_cut_short(ending) else dict.fromkeys(tallies, 0)


def count(game: RatedGame, totals: dict[LadderLine, Totals]) -> dict[int, tuple[int, int]]:
    """Add the game to the totals. Returns, by seat, the season's ratings that it moved: before and after."""
    season, *_ = [count_on(ladder, game, totals) for ladder in game.ladders]
    return season


def count_on(ladder: Ladder, game: RatedGame, totals: dict[LadderLine, Totals]) -> dict[int, tuple[int, int]]:
    """As `count`, for one of the game's ladders. No ladder depends on another."""
    results = [each for each in game.results if each.placing.exit not in OUT_OF_CONTEST]
    lines = [totals.get(LadderLine(ladder, each.player or 0)) or Totals() for each in results]
    contenders = [
        Contender(line.skill, each.placing.team, each.placing.place, each.placing.stake)
        for line, each in zip(lines, results, strict=True)
    ]
    skills = ratings.rate(contenders)
    moved = {}
    for line, (player, name, placing, tallies), skill in zip(lines, results, skills, strict=True):
        if not player or placing.stake == "none":
            continue
        totals[LadderLine(ladder, player)] = line
        line.name = name
        line.games += 1
        line.wins += placing.has_won
        line.tallies.update(own_tallies(tallies, placing.exit, game.ending))
        if skill:
            moved[placing.seat] = (line.skill.rating, skill.rating)
            line.skill, line.rating = skill, skill.rating
    return moved
