"""The names of the race's actions, other than its Power cards, and of the phases of a turn."""

from typing import Final

from playmat.games.race.rules.board import CARDS_AT_A_LOCATION

SPIN: Final = "spin"
MOVE: Final = "move"
BATTLE: Final = "battle"
GIVE_UP: Final = "give up"

TURNED_OVER: Final = tuple(f"turns over card {n + 1}" for n in range(CARDS_AT_A_LOCATION))

# A seat chooses in these phases.
BEFORE_MOVE: Final = "before move"
AFTER_MOVE_SPIN: Final = "after move spin"
BEFORE_BATTLE: Final = "before battle"
AFTER_BATTLE_SPINS: Final = "after battle spins"
# Chance acts in these.
MOVE_SPIN: Final = "move spin"
TURN_OVER: Final = "turn over"
AUTOBOT_SPIN: Final = "autobot spin"
ENEMY_SPIN: Final = "enemy spin"
DRAW: Final = "draw"
OVER: Final = "over"
