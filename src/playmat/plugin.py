"""What a game in another package is made from, beside `playmat.State`."""

from playmat.core.events import Event, EventKind
from playmat.core.options import About, Options
from playmat.sdk.game import Game
from playmat.sdk.picture import Board, Choice, Picture, Scene
from playmat.sdk.wording import Wording, words

__all__ = [
    "About",
    "Board",
    "Choice",
    "Event",
    "EventKind",
    "Game",
    "Options",
    "Picture",
    "Scene",
    "Wording",
    "words",
]
