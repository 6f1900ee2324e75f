"""The agenda: what is still to happen, as data, so that a game can be saved in the middle of any card.

An action runs by itself. A question stops the game until it is answered. Each is registered under the name
that its task has in tasks.py.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic

from typing_extensions import TypeVar

from games.aerger.events import Event
from games.aerger.moves import Move
from games.aerger.state import State
from games.aerger.tasks import Task
from games.engine import Ask, Step

Play = Step[State, Event]
A = TypeVar("A", bound=Callable[..., None])
T = TypeVar("T", bound=Task, default=Any)


class Question(ABC, Generic[T]):
    def __init_subclass__(cls, name: str | None = None) -> None:
        super().__init_subclass__()
        if name:
            QUESTIONS[name] = cls()

    @abstractmethod
    def asks(self, state: State, task: T) -> list[Ask[Move]]: ...

    @abstractmethod
    def answer(self, step: Play, task: T, seat: int, move: Move) -> None:
        """Calls `done` once the question needs no more answers."""

    def unanswered(self, step: Play, task: T) -> None:
        """What follows when nobody is left to ask; often nothing."""


ACTIONS: dict[str, Callable[..., None]] = {}
QUESTIONS: dict[str, Question] = {}
_WATCHERS: list[Callable[[Play], None]] = []


def action_for(name: str) -> Callable[[A], A]:
    """Registers a function that takes the step, and the other fields of the tasks with this name."""

    def register(function: A) -> A:
        ACTIONS[name] = function
        return function

    return register


def watcher(function: A) -> A:
    """Registers a function that takes the step before every task, for an effect that any move can end."""
    _WATCHERS.append(function)
    return function


def then(step: Play, *tasks: Task) -> None:
    """Do these, in this order, before anything that was waiting."""
    step.state.agenda += reversed(tasks)


def done(step: Play) -> None:
    step.state.agenda.pop()


def asks(state: State) -> list[Ask[Move]]:
    if state.winners:
        return []
    current = state.agenda[-1]
    return QUESTIONS[current["do"]].asks(state, current)


def answer(step: Play, seat: int, move: Move) -> None:
    current = step.state.agenda[-1]
    QUESTIONS[current["do"]].answer(step, current, seat, move)
    run(step, answered=current)


def run(step: Play, answered: Task | None = None) -> None:
    """Work through the agenda up to the next real choice."""
    state = step.state
    moved_on = False
    while not state.winners:
        for watch in _WATCHERS:
            watch(step)
        current = state.agenda[-1]
        if question := QUESTIONS.get(current["do"]):
            awaited = [ask for ask in question.asks(state, current) if ask.awaited]
            if forced := next((ask for ask in awaited if ask.forced), None):
                question.answer(step, current, forced.seat, forced.moves[0])
            elif awaited:
                state.ask_id += moved_on or current is not answered
                return
            else:
                done(step)
                question.unanswered(step, current)
        else:
            done(step)
            ACTIONS[current["do"]](step, **{key: value for key, value in current.items() if key != "do"})
        moved_on = True
    state.agenda = []
