"""The record format: reading, writing and replaying it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from games import engine
from games.chance import BadOutcome, Entry, LogEnded, LoggedChance
from games.engine import AnyGame, BadOptions, IllegalMove, Options, Step
from games.reading import BadInput, parse_json

FORMAT = 1
MAX_BYTES = 5_000_000
MAX_NAME = 100
_KEYS = ("format", "game", "options", "players", "log")


@dataclass(frozen=True)
class Record:
    game: AnyGame
    options: Options
    players: list[str]
    log: list[Entry]


def write(record: Record) -> str:
    head = {"format": FORMAT, "game": record.game.name, "options": record.options, "players": record.players}
    entries = ",\n  ".join(json.dumps(entry) for entry in record.log)
    return f'{json.dumps(head, ensure_ascii=False)[:-1]},\n "log": [\n  {entries}\n ]}}\n'


def read(text: str, games: Mapping[str, AnyGame]) -> Record:
    document = parse_json(text)
    if not isinstance(document, dict):
        raise BadInput("a record is one JSON object")
    if not engine.is_whole(document.get("format"), range(FORMAT, FORMAT + 1)):
        raise BadInput(f'"format" must be {FORMAT}; a later format needs a newer Hornochse')
    for key in document.keys() - _KEYS:
        raise BadInput(f"unknown key {json.dumps(key[:40])}; a record has {', '.join(_KEYS)}")
    name, players, log = document.get("game"), document.get("players"), document.get("log")
    if not isinstance(name, str) or name not in games:
        raise BadInput(f'"game" must be one of {", ".join(games)}')
    game = games[name]
    if not isinstance(players, list) or len(players) not in game.seats:
        raise BadInput(f'"players" must list {game.seats[0]} to {game.seats[-1]} names')
    if not all(isinstance(player, str) and len(player) <= MAX_NAME for player in players):
        raise BadInput(f'each of "players" must be a text of at most {MAX_NAME} characters')
    if not isinstance(log, list):
        raise BadInput('"log" must be a list of entries')
    options = document.get("options", {})
    if not isinstance(options, dict):
        raise BadInput('"options" must be an object')
    try:
        return Record(game, game.options(options, len(players)), players, log)
    except BadOptions as error:
        raise BadInput(str(error)) from None


def replay(record: Record) -> Iterator[Step[Any]]:
    """The opening step and one for each move. They share one state, so clone what you keep."""
    game = record.game
    log = LoggedChance(record.log)
    step = Step(game.setup(len(record.players), record.options), log)
    try:
        game.begin(step)
        while not log.exhausted:
            yield step
            step = Step(step.state, log)
            _follow(record, step, log.next_entry())
    except LogEnded:
        pass
    except (IllegalMove, BadOutcome) as error:
        entry = json.dumps(record.log[log.position - 1])
        shown = entry if len(entry) <= 60 else entry[:59] + "…"
        raise BadInput(f"entry {log.position} (log[{log.position - 1}]), {shown}: {error}") from None
    yield step


def summary(game: AnyGame, state: Any) -> dict[str, Any]:
    outcome = game.outcome(state)
    winners = [seat for seat, place in enumerate(outcome.places) if place == 1] if outcome else []
    return {"over": outcome is not None, "winners": winners, **game.summary(state)}


def _follow(record: Record, step: Step[Any], entry: Any) -> None:
    if entry == engine.TIME_UP:
        engine.call_time(record.game, step)
        return
    if not isinstance(entry, dict) or "seat" not in entry:
        over = record.game.outcome(step.state) is not None
        raise IllegalMove("the game is over" if over else 'a move with a "seat" must come here')
    move = dict(entry)
    seat = move.pop("seat")
    if not engine.is_whole(seat, range(len(record.players))):
        raise IllegalMove(f'"seat" must be a whole number from 0 to {len(record.players) - 1}')
    engine.advance(record.game, step, seat, move)
