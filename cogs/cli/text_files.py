"""Text from files that people have saved."""

import codecs
import math
import re

from charset_normalizer import from_bytes

# Latin-1 stands in for the five bytes that Windows' Western encoding lacks.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]


def decode(raw: bytes) -> str:
    readings = from_bytes(
        raw.removeprefix(codecs.BOM_UTF8),
        cp_isolation=_ENCODINGS,
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    # Settings and records are nearly all ASCII. The library ranks for prose, and would misread "€" in UTF-8.
    return str(min(readings, key=lambda reading: (len(re.sub("[ -~]", "", str(reading))), reading.encoding)))
