"""What mypy cannot see of the typed boundary."""

import inspect
from typing import get_args, get_type_hints

from games.aerger import agenda, tasks
from games.engine import Ask, Game, Step


def by_name(union):
    return {name: kind for kind in get_args(union) for name in get_args(get_type_hints(kind)["do"])}


def test_every_task_has_a_handler_and_an_actions_fields_are_its_arguments():
    assert by_name(tasks.Task).keys() == {*agenda.ACTIONS, *agenda.QUESTIONS, "nothing"}
    for name, kind in by_name(tasks.Action).items():
        _, *arguments = inspect.signature(agenda.ACTIONS[name]).parameters
        assert ["do", *arguments] == list(get_type_hints(kind))


def test_a_game_need_not_name_the_types_of_its_moves_events_and_options():
    assert (get_args(Game[int, str])[:2], get_args(Step[int])[0]) == ((int, str), int)
    assert Ask(1, 0, "take", [{"take": 1}]).awaited
