"""The phases of a game."""

from typing import Final

DEAL: Final = "deal"
OPENING_ROLL: Final = "opening roll"
CHOOSE_ROLE: Final = "choose role"
LAY: Final = "lay"
ROLL: Final = "roll"
DRAW: Final = "draw"
OVER: Final = "over"
PHASES: Final = (DEAL, OPENING_ROLL, CHOOSE_ROLE, LAY, ROLL, DRAW, OVER)
