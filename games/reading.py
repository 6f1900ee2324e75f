"""Reading text and JSON as people save it, with a clear message for what is wrong."""

import json
from typing import Any

import chardet

_MAX_DEPTH = 20
# A short file has too few letters to tell more encodings apart.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


class BadInput(ValueError):
    """Input that cannot be used; the message says where and why."""


def decode(raw: bytes) -> str:
    """Text from UTF-8, UTF-16 or Windows' Western encoding, with or without a byte-order mark."""
    detected = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=len(raw) + 1)
    return raw.decode(detected["encoding"] or "utf-8", errors="replace")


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
