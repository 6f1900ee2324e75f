"""The games on offer."""

from cogs.aerger.kit import AergerKit
from cogs.nimmt.kit import NimmtKit
from cogs.tables.kit import Kit

KITS: list[Kit] = [
    NimmtKit(),
    AergerKit(),
]
