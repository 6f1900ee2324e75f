"""How long a game of 6 nimmt! takes."""

from typing import ClassVar

from cogs.tables.extras import Pace
from cogs.text.catalogue import Words
from games import engine
from games.nimmt.cards import HAND_SIZE
from games.nimmt.game import TARGET
from games.nimmt.state import VARIANTS, Options

# By players: about the bullheads a round of whoever reaches the target first.
_WORST_ROUND = {2: 10, 3: 13, 4: 15, 5: 17, 6: 18}


class NimmtPace(Pace[Options]):
    lengths = range(1, 6)
    usual_length = 2
    short_and_full: ClassVar = {
        "short": {"target": None, "rounds": 1},
        "full": {"target": TARGET, "rounds": None},
    }

    def expected_seconds(self, options: Options, players: int, seconds_a_wait: float) -> float:
        rounds = options.get("rounds") or 0.5 + options["target"] / _WORST_ROUND[min(players, 6)]
        return max(1, rounds) * _waits_a_round(options, players) * seconds_a_wait

    def shorter(self, options: Options, players: int, seconds_a_wait: float, seconds: int) -> engine.Options:
        return self.of_length(max(1, int(seconds / seconds_a_wait / _waits_a_round(options, players))))

    def of_length(self, length: int) -> engine.Options:
        return {"target": None, "rounds": length}

    def name_of(self, words: Words, length: int) -> str:
        return words("nimmt-length-rounds", rounds=length)


def _waits_a_round(options: Options, players: int) -> int:
    """Nine picks and a few rows to choose, after the draft if there is one."""
    return HAND_SIZE + 2 + HAND_SIZE * players * VARIANTS[options["variant"]].drafted
