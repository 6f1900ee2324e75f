"""Reading JSON, with a clear message for what is wrong."""

import json
from typing import Any

_MAX_DEPTH = 20


class BadInput(ValueError):
    """Input that cannot be used; the message says where and why."""


def parse_json(text: str) -> Any:
    try:
        document = json.loads(text, object_pairs_hook=_without_twins)
    except json.JSONDecodeError as error:
        raise BadInput(f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}") from None
    except BadInput:
        raise
    except RecursionError:
        raise BadInput("the JSON is nested too deeply") from None
    except ValueError:
        raise BadInput("the JSON holds a number that is too long") from None
    _check_depth(document)
    return document


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadInput(f"the key {json.dumps(key[:40])} stands twice in one object")
        found[key] = value
    return found


def _check_depth(document: Any) -> None:
    level = [document]
    for _ in range(_MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    if level:
        raise BadInput("the JSON is nested too deeply")
