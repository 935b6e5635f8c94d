"""Bots for the race."""

from playmat.core.bot import Bot
from playmat.games.race.strategy.habits import Eager, RuleOfThumb
from playmat.games.race.strategy.search import Planner

LEVELS: dict[str, type[Bot]] = {"easy": Eager, "normal": RuleOfThumb, "hard": Planner}
