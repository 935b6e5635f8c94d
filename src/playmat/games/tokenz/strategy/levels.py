"""The bot that plays each level."""

from playmat.games.tokenz.strategy.heuristic import Eager, RuleOfThumb
from playmat.games.tokenz.strategy.search import Planner
from playmat.sdk.bot import Bot

LEVELS: dict[str, type[Bot]] = {"easy": Eager, "normal": RuleOfThumb, "hard": Planner}
