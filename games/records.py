"""The record format: reading, writing and replaying it."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from games import engine
from games.chance import BadOutcome, Entry, LogEnded, LoggedChance
from games.engine import AnyGame, BadOptions, IllegalMove, Options, Outcome, Step
from games.reading import BadInput, parse_json
from games.results import EXITS, Ending
from games.verdict import Sitting, Verdict, verdict

FORMAT = 5
MAX_BYTES = 5_000_000
MAX_NAME = 100
_KEYS = ("format", "game", "options", "players", "log")

# Who chose a move, if not the seat's player. The table plays what leaves no choice, or was left to it.
Chooser = Literal["timeout", "computer", "table"]


@dataclass(frozen=True)
class Record:
    game: AnyGame
    options: Options
    # By seat: the last to sit there.
    players: list[str]
    log: list[Entry]

    @property
    def sittings(self) -> list[tuple[Sitting, str]]:
        """With their names: each seat's last player, and then the people whose seats were taken."""
        seated = [Sitting(seat) for seat in range(len(self.players))]
        former = []
        for at, entry in enumerate(self.log):
            if "out" in entry:
                seated[entry["out"]] = seated[entry["out"]]._replace(exit=entry["why"])
            elif "in" in entry:
                # A seat that nobody had left was a computer's. Format 2 does not name who had left.
                if seated[entry["in"]].exit:
                    former.append((seated[entry["in"]], entry.get("after", "")))
                seated[entry["in"]] = Sitting(entry["in"], since=at + 1)
        return [*zip(seated, self.players, strict=True), *former]

    def players_at(self, position: int) -> list[str]:
        """By seat: who sat there after so many entries. Only for a log that replays."""
        names = list(self.players)
        for entry in reversed(self.log[position:]):
            if "in" in entry:
                names[entry["in"]] = entry.get("after", "")
        return names

    @property
    def stop(self) -> Ending | None:
        """How the game was stopped before the end that its rules give it."""
        return next((entry["stop"] for entry in reversed(self.log) if "stop" in entry), None)


def write(record: Record) -> str:
    head = {"format": FORMAT, "game": record.game.name, "options": record.options, "players": record.players}
    entries = ",\n  ".join(json.dumps(entry) for entry in record.log)
    return f'{json.dumps(head, ensure_ascii=False)[:-1]},\n "log": [\n  {entries}\n ]}}\n'


def read(text: str, games: Mapping[str, AnyGame]) -> Record:
    document = parse_json(text)
    if not isinstance(document, dict):
        raise BadInput("a record is one JSON object")
    if not engine.is_whole(document.get("format"), range(1, FORMAT + 1)):
        raise BadInput(f'"format" must be from 1 to {FORMAT}; a later format needs a newer Hornochse')
    for key in document.keys() - _KEYS:
        raise BadInput(f"unknown key {json.dumps(key[:40])}; a record has {', '.join(_KEYS)}")
    name, players, log = document.get("game"), document.get("players"), document.get("log")
    if not isinstance(name, str) or name not in games:
        raise BadInput(f'"game" must be one of {", ".join(games)}')
    game = games[name]
    options = document.get("options", {})
    if not isinstance(options, dict):
        raise BadInput('"options" must be an object')
    seats = game.seats_for(options)
    if not isinstance(players, list) or len(players) not in seats:
        raise BadInput(f'"players" must list {seats[0]} to {seats[-1]} names')
    if not all(map(_is_name, players)):
        raise BadInput(f'each of "players" must be a text of at most {MAX_NAME} characters')
    if not isinstance(log, list):
        raise BadInput('"log" must be a list of entries')
    try:
        return Record(game, game.options(options, len(players)), players, log)
    except BadOptions as error:
        raise BadInput(str(error)) from None


def replay(record: Record) -> Iterator[Step[Any]]:
    """The opening step and one for each entry after it. They share one state, so clone what you keep."""
    log = LoggedChance(record.log)
    step: Step[Any] = Step(record.game.setup(len(record.players), record.options), log)
    with _reading(record, log):
        record.game.begin(step)
    yield step
    yield from resume(record, step.state, log.position)


def resume(record: Record, state: Any, position: int) -> Iterator[Step[Any]]:
    """The steps that follow a state, which so many entries have led to."""
    log, is_stopped = LoggedChance(record.log), False
    log.position = position
    while not log.exhausted:
        step: Step[Any] = Step(state, log)
        entry = log.next_entry()
        with _reading(record, log):
            _follow(record, step, entry, is_stopped)
        is_stopped = is_stopped or "stop" in entry
        yield step


@contextmanager
def _reading(record: Record, log: LoggedChance) -> Iterator[None]:
    """A log may end anywhere. What is wrong in it is named by its entry."""
    try:
        yield
    except LogEnded:
        pass
    except (IllegalMove, BadOutcome) as error:
        entry = json.dumps(record.log[log.position - 1])
        shown = entry if len(entry) <= 60 else entry[:59] + "…"
        raise BadInput(f"entry {log.position} (log[{log.position - 1}]), {shown}: {error}") from None


def verdict_on(record: Record, state: Any) -> Verdict | None:
    """Given the last state of the replay. None if the record stops before the game's end."""
    ending = record.stop or ("agreed" if engine.FINISH_SOON in record.log else "played")
    board = _board(record, state)
    return verdict(board, [sitting for sitting, _ in record.sittings], ending) if board else None


def result(record: Record, state: Any) -> Outcome | None:
    """The verdict's places, for the last player in each seat."""
    board, judged = _board(record, state), verdict_on(record, state)
    if board is None or judged is None:
        return None
    return replace(board, places=[placing.place for placing in judged.placings[: len(record.players)]])


def _board(record: Record, state: Any) -> Outcome | None:
    return record.game.standing(state) if record.stop else record.game.outcome(state)


def summary(record: Record, state: Any) -> dict[str, Any]:
    outcome = result(record, state)
    winners = [seat for seat, place in enumerate(outcome.places) if place == 1] if outcome else []
    return {"over": outcome is not None, "winners": winners, **record.game.summary(state)}


def _follow(record: Record, step: Step[Any], entry: Any, is_stopped: bool) -> None:
    keys = entry.keys() if isinstance(entry, dict) else set()
    if keys == {"out", "why"}:
        _check_seat(record, entry, "out")
        _check_choice(entry, "why", EXITS)
    elif is_stopped or record.game.outcome(step.state):
        raise IllegalMove("the game is over")
    elif keys - {"after"} == {"in"}:
        _check_seat(record, entry, "in")
        if not _is_name(entry.get("after", "")):
            raise IllegalMove(f'"after" must be a text of at most {MAX_NAME} characters')
    elif keys == {"stop"}:
        _check_choice(entry, "stop", ("agreed", "cut", "abandoned"))
    elif entry == engine.TIME_UP:
        engine.call_time(record.game, step)
    elif entry == engine.FINISH_SOON:
        record.game.finish_soon(step)
    elif "seat" in keys:
        _check_seat(record, entry, "seat")
        if "by" in keys:
            _check_choice(entry, "by", get_args(Chooser))
        move = {key: value for key, value in entry.items() if key not in ("seat", "by")}
        engine.advance(record.game, step, entry["seat"], move)
        step.entries[0] = entry
    else:
        raise IllegalMove('a move with a "seat" must come here')
    step.entries = step.entries or [entry]


def _is_name(name: Any) -> bool:
    return isinstance(name, str) and len(name) <= MAX_NAME


def _check_seat(record: Record, entry: Entry, key: str) -> None:
    if not engine.is_whole(entry[key], range(len(record.players))):
        raise IllegalMove(f'"{key}" must be a whole number from 0 to {len(record.players) - 1}')


def _check_choice(entry: Entry, key: str, allowed: tuple[str, ...]) -> None:
    if entry[key] not in allowed:
        raise IllegalMove(f'"{key}" must be one of {", ".join(allowed)}')
