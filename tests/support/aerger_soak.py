"""Random games of Nichts als Ärger, checked at every step."""

import itertools
import json
from collections import Counter
from contextlib import suppress
from random import Random

from games import engine, records
from games.aerger.board import BASE, GOAL_SQUARES
from games.aerger.deck import CARDS, MOST_COPIES, full_deck
from games.aerger.game import AERGER, CHOICES, HOUSE_RULES
from games.aerger.hands import DIET_LIMIT
from games.aerger.state import Options, State
from games.chance import RandomChance
from games.engine import BadOptions

_MOST_MOVES = 100_000


def _tables() -> list[tuple[int, Options]]:
    tables = []
    for players, values in itertools.product(AERGER.seats, itertools.product(*CHOICES.values())):
        try:
            tables.append((players, AERGER.options(dict(zip(CHOICES, values, strict=True)), players)))
        except BadOptions:
            continue
    return tables


TABLES = _tables()


def soak(seed: int, deck: dict[str, int] | None = None) -> int:
    """Play one game, going on from its JSON after each move. Returns the number of moves."""
    players, options = TABLES[seed % len(TABLES)]
    rng = Random(seed)
    if seed // len(TABLES) % 2 or seed % 3 == 0:
        options = _with_house_rules(options, rng)
    if deck:
        options = AERGER.options({**options, "cards": "on", "deck": deck}, players)
    step = engine.start(AERGER, players, options, RandomChance(rng))
    cards = Counter(full_deck(players, options.get("deck")) if options["cards"] == "on" else [])
    for moves in range(_MOST_MOVES):
        restored = AERGER.load(json.loads(json.dumps(AERGER.dump(step.state))))
        assert restored == step.state, f"seed {seed}: the state does not survive JSON"
        step.state = restored
        _check(restored, cards, seed)
        if AERGER.outcome(restored):
            *_, last = records.replay(records.Record(AERGER, options, [""] * players, step.entries))
            assert last.state == restored, f"seed {seed}: the replay ends elsewhere"
            return moves
        asks = AERGER.asks(restored)
        assert any(ask.awaited for ask in asks), f"seed {seed}: stuck"
        if AERGER.time_limit(restored) and rng.random() < 0.005:
            engine.call_time(AERGER, step)
        else:
            ask = rng.choice(asks)
            # First a card, then its target: else nearly every move would be one of a Bomb's squares.
            card = rng.choice([*dict.fromkeys(move.get("card") for move in ask.moves)])
            engine.advance(
                AERGER, step, ask.seat, rng.choice([m for m in ask.moves if m.get("card") == card])
            )
    raise AssertionError(f"seed {seed}: no end")


def _with_house_rules(options: Options, rng: Random) -> Options:
    while True:
        deck = {
            card: rng.randint(0, MOST_COPIES) for card in rng.sample(list(CARDS), rng.randint(1, len(CARDS)))
        }
        rules = {name: rng.choice(values) for name, values in HOUSE_RULES.items()}
        with suppress(BadOptions):
            return AERGER.options({**options, **rules, "deck": deck}, None)


def _check(state: State, cards: Counter[str], seed: int) -> None:
    board = state.board
    assert Counter(itertools.chain(state.deck, state.discards, *state.hands)) == cards, f"seed {seed}: cards"
    assert all(trance["turns"] > 0 for trance in state.trances), f"seed {seed}: a Hypnosis does not end"
    if state.last_move:
        trail = state.last_move[2:]
        assert len(trail) >= 2 and min(trail) >= BASE, f"seed {seed}: the last move cannot be drawn"
    for seat, places in enumerate(state.pawns):
        goal = [place for place in places if place >= board.track]
        assert len(places) == board.layout.pawns_each, f"seed {seed}: pawns"
        assert min(places) >= BASE and max(places) < board.track + GOAL_SQUARES, f"seed {seed}: off the board"
        assert len(goal) == len(set(goal)), f"seed {seed}: two pawns on a goal square"
        if state.on_diet[seat] and state.agenda and state.agenda[-1]["do"] == "turn":
            assert len(state.hands[seat]) <= DIET_LIMIT, f"seed {seed}: a Diet is broken"
