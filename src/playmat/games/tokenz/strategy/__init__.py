"""Bots for TokenZ."""

from playmat.core.bot import Bot
from playmat.games.tokenz.strategy.habits import Eager, RuleOfThumb
from playmat.games.tokenz.strategy.search import Planner

LEVELS: dict[str, type[Bot]] = {"easy": Eager, "normal": RuleOfThumb, "hard": Planner}
