"""The games on offer."""

from cogs.aerger.ui import AergerUI
from cogs.nimmt.ui import NimmtUI
from cogs.tables.game_ui import AnyGameUI

GAMES: list[AnyGameUI] = [
    NimmtUI(),
    AergerUI(),
]
