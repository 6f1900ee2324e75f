"""What this game's screens are made from."""

from cogs.tables.scene import Scene
from games.nimmt.events import Event
from games.nimmt.moves import Move
from games.nimmt.state import View

NimmtScene = Scene[View, Move, Event]
