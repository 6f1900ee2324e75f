"""Nichts als Ärger as the engine sees it."""

from collections import Counter
from collections.abc import Collection
from random import Random
from typing import Any, ClassVar, cast

from games import engine
from games.achievements import Definitions, at_least
from games.aerger import agenda, computer, deck, endings, turns
from games.aerger.agenda import Play
from games.aerger.board import BASE, layout_for
from games.aerger.counters import READY
from games.aerger.events import Event, since_last_act
from games.aerger.moves import Move
from games.aerger.state import Options, State, View, view_of
from games.engine import Allowed, Ask, BadOptions, Game, Level, Outcome, Step, check_options

# The first value of each is the default.
CHOICES = {
    "ending": ("race", "timed", "deck", "turns"),
    "teams": ("off", "four", "three"),
    "cards": ("on", "off"),
    "drawing": ("auto", "strict"),
}
# These are left out of a game's options unless they were given.
COUNTERS = ("ready", "secret")
HOUSE_RULES = {"hitting": ("free", "compulsory"), "shortcut": ("on", "off")}
MINUTES = 30
MAX_MINUTES = 30 * 24 * 60
# Turns for each player. docs/benchmarks.md has the figures behind these.
TURNS = 30
TURN_CHOICES = (15, 20, 30, 40, 50)
MAX_TURNS = 1000
_LENGTHS = {"minutes": range(1, MAX_MINUTES + 1), "turns": range(1, MAX_TURNS + 1)}
_ALLOWED: Allowed = {**CHOICES, **HOUSE_RULES, "counters": COUNTERS, **_LENGTHS}
_LONGEST_STORY = 150


class Aerger(Game[State, View, Move, Event, Options]):
    name = "aerger"
    seats = range(2, 7)
    state_type = State
    achievements: ClassVar[Definitions] = {
        "all-home": {"score": 4},
        "troublemaker": {"hits": at_least(20)},
        "peaceful": {"won": 1, "hits": 0, "score": at_least(3)},
        "unbroken": {"won": 1, "losses": at_least(6)},
    }
    reflexes = READY

    def options(self, given: engine.Options, players: int | None) -> Options:
        if given.get("counters") == "open":
            # Stored games have this value. It changed who was asked, and no rule.
            given = {**given, "counters": "ready"}
        check_options({name: value for name, value in given.items() if name != "deck"}, _ALLOWED)
        if "deck" in given:
            deck.check(given["deck"])
        defaults = {name: values[0] for name, values in CHOICES.items()}
        if "minutes" in given:
            defaults["ending"] = "timed"
        elif "turns" in given:
            defaults["ending"] = "turns"
        options = cast(Options, {**defaults, **given})
        if options["ending"] == "timed":
            options.setdefault("minutes", MINUTES)
        elif "minutes" in options:
            raise BadOptions('"minutes" belongs to the ending "timed"', "aerger-minutes-need-timed")
        if options["ending"] == "turns":
            options.setdefault("turns", TURNS)
        elif "turns" in options:
            raise BadOptions('"turns" belongs to the ending "turns"', "aerger-turns-need-their-ending")
        if options["ending"] == "deck" and options["cards"] == "off":
            raise BadOptions('the ending "deck" needs cards', "aerger-deck-needs-cards")
        if options["teams"] != "off" and players not in (None, 4, 6):
            raise BadOptions("teams need 4 or 6 players", "aerger-teams-need-pairs")
        return options

    def setup(self, players: int, options: Options) -> State:
        seats, waiting = range(players), layout_for(players).pawns_each - 1
        return State(
            options,
            pawns=[[0] + [BASE] * waiting for _ in seats],
            hands=[[] for _ in seats],
            on_diet=[False] * players,
            bound=[False] * players,
            hits=[0] * players,
            losses=[0] * players,
        )

    def begin(self, step: Play) -> None:
        turns.begin(step)
        agenda.run(step)

    def asks(self, state: State) -> list[Ask[Move]]:
        return agenda.asks(state)

    def apply(self, step: Play, seat: int, move: Move) -> None:
        agenda.answer(step, seat, move)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        return endings.standing(state) if state.winners else None

    def standing(self, state: State) -> Outcome:
        return endings.standing(state)

    def turn_number(self, state: State) -> int:
        return state.turns

    def teams(self, options: Options, players: int) -> list[int] | None:
        if options["teams"] == "off":
            return None
        pairs = 2 if players <= 4 else 3
        return [seat % pairs for seat in range(2 * pairs)]

    def asks_everybody(self, options: engine.Options) -> bool:
        return options.get("counters") != "ready"

    def reflexes_still_held(self, step: Step[State], seat: int) -> Collection[str]:
        new = (event for event in step.events if event["type"] in ("drew_card", "got"))
        own = Counter(event["card"] for event in new if event["only"] == seat)
        return Counter(step.state.hands[seat]) - own

    def summary(self, state: State) -> dict[str, Any]:
        return {"scores": state.board.scores(), "pawns": state.pawns, "turn": state.turn}

    def choose(self, view: View, ask: Ask[Move], level: Level, rng: Random, effort: float) -> Move | None:
        return computer.choose(view, ask, level if effort or level == "easy" else "normal", rng)

    def default(self, view: View, ask: Ask[Move], rng: Random) -> Move:
        # A time-out rolls; it does not spend the player's cards.
        return ask.moves[0] if ask.kind == "turn" else super().default(view, ask, rng)

    def recent(self, events: list[Event]) -> list[Event]:
        """All that somebody has not seen since they last acted."""
        seats = {event["seat"] for event in events if event["type"] == "turn"}
        unseen = max((len(since_last_act(events, seat)) for seat in seats), default=len(events))
        return events[-min(unseen, _LONGEST_STORY) :]

    def time_limit(self, state: State) -> int | None:
        running = "minutes" in state.options and not state.overtime and not state.winners
        return 60 * state.options["minutes"] if running else None

    def time_up(self, step: Play) -> None:
        endings.time_up(step)


AERGER = Aerger()
