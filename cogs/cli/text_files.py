"""Text files as people save them."""

import json
import logging

from bs4 import UnicodeDammit

# Latin-1 reads any bytes, so its warning about lost characters is only ever a false one for an empty file.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16 or Windows' Western encoding. A short file has too few letters to guess at others."""
    encodings = [json.detect_encoding(raw), "cp1252", "latin-1"]
    return UnicodeDammit(raw, user_encodings=encodings).unicode_markup or ""
