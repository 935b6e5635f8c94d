"""Bots and analysis for checkers. docs/checkers-engine.md tells how the search works."""

from playmat.core.bot import Bot
from playmat.games.checkers.strategy.bots import Hard, Normal
from playmat.games.checkers.strategy.easy import Easy

LEVELS: dict[str, type[Bot]] = {"easy": Easy, "normal": Normal, "hard": Hard}
