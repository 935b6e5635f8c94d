"""What a game in another package is made from, beside `playmat.State`."""

from playmat.core.events import Event
from playmat.core.game import Game
from playmat.core.options import About, Options
from playmat.core.picture import Board, Choice, Picture, Scene
from playmat.core.wording import Wording

__all__ = ["About", "Board", "Choice", "Event", "Game", "Options", "Picture", "Scene", "Wording"]
