"""What this game's screens are made from."""

from cogs.tables.scene import Scene
from games.aerger.events import Event
from games.aerger.moves import Move
from games.aerger.state import View

AergerScene = Scene[View, Move, Event]
