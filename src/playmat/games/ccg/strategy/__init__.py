"""The card game's bots. They know no card by name, and read each one's words."""

from typing import Final

from playmat.core.bot import Bot
from playmat.games.ccg.strategy.levels import Easy, Hard, Normal

LEVELS: Final[dict[str, type[Bot]]] = {"easy": Easy, "normal": Normal, "hard": Hard}
