"""Text files as people save them."""

import logging

from bs4 import UnicodeDammit

# It warns of lost characters in an empty file.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode(raw: bytes) -> str:
    """No file of ours holds a null, so those of UTF-16 without a byte-order mark are dropped."""
    return (UnicodeDammit(raw).unicode_markup or "").replace("\0", "")
