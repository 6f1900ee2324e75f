"""Reading text and JSON as people save it, with a clear message for what is wrong."""

import codecs
import json
import math
import re
from typing import Any

from charset_normalizer import from_bytes

_MAX_DEPTH = 20
# Latin-1 stands in for the five bytes that Windows' Western encoding lacks.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]


class BadInput(ValueError):
    """Input that cannot be used; the message says where and why."""


def decode(raw: bytes) -> str:
    """Text from UTF-8, UTF-16 or Windows' Western encoding, with or without a byte-order mark."""
    readings = from_bytes(
        raw.removeprefix(codecs.BOM_UTF8),
        cp_isolation=_ENCODINGS,
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    # Settings and records are nearly all ASCII. The library ranks for prose, and would misread "€" in UTF-8.
    return str(min(readings, key=lambda reading: (len(re.sub("[ -~]", "", str(reading))), reading.encoding)))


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
