"""Playing the engine directly."""

import json
from random import Random

from games import engine, records
from games.chance import RandomChance


def random_game(game, players, options, seed):
    """Each step of a game of random legal moves, the opening first."""
    rng = Random(seed)
    chance = RandomChance(rng)
    step = engine.start(game, players, options, chance)
    yield step
    while asks := game.asks(step.state):
        if game.time_limit(step.state) and rng.random() < 0.005:
            step = engine.Step(engine.clone(step.state), chance)
            engine.call_time(game, step)
        else:
            ask = rng.choice(asks)
            step = engine.play(game, step.state, ask.seat, rng.choice(ask.moves), chance)
        yield step


def through_json(game, state):
    return game.load(json.loads(json.dumps(game.dump(state))))


def replayed(game, players, options, log):
    """The last state of the log, after a trip through the record format."""
    text = records.write(records.Record(game, options, [f"P{seat}" for seat in range(players)], log))
    *_, last = records.replay(records.read(text, {game.name: game}))
    return last.state
