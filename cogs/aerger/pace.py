"""How long a game of Nichts als Ärger takes."""

from typing import ClassVar

from cogs.tables.extras import Pace
from cogs.text.catalogue import Words
from games import engine
from games.aerger.deck import full_deck
from games.aerger.game import TURN_CHOICES, TURNS
from games.aerger.state import Options

# By players: about how often a race waits for somebody.
_WAITS = {2: 135, 3: 235, 4: 335, 5: 350, 6: 370}
# About how often a turn waits for somebody.
_WAITS_A_TURN = 1.7
_TURNS_TO_GET_HOME = 12


class AergerPace(Pace[Options]):
    seconds_a_wait = 6
    # One visit answers all the questions of a turn.
    seconds_a_slow_wait = 3 * 3600
    lengths = TURN_CHOICES
    usual_length = TURNS
    short_and_full: ClassVar = {
        "short": {"ending": "turns", "turns": 20, "minutes": None},
        "full": {"ending": "race", "turns": None, "minutes": None},
    }

    def expected_seconds(self, options: Options, players: int, seconds_a_wait: float) -> float:
        race = _WAITS[players] * seconds_a_wait
        if options["ending"] == "deck":
            # A card is drawn at about every third wait.
            return min(race, 3 * len(full_deck(players, options.get("deck"))) * seconds_a_wait)
        if "turns" in options:
            return min(race, options["turns"] * _WAITS_A_TURN * players * seconds_a_wait)
        if "minutes" in options:
            # A tie is played on, and it is a tie until somebody has a pawn home.
            first_home = _TURNS_TO_GET_HOME * _WAITS_A_TURN * players * seconds_a_wait
            return min(race, max(first_home, 60 * options["minutes"]))
        return race

    def shorter(self, options: Options, players: int, seconds_a_wait: float, seconds: int) -> engine.Options:
        return self.of_length(max(1, int(seconds / (_WAITS_A_TURN * players * seconds_a_wait))))

    def of_length(self, length: int) -> engine.Options:
        return {"ending": "turns", "turns": length, "minutes": None}

    def name_of(self, words: Words, length: int) -> str:
        return words("aerger-length-turns", turns=length)
