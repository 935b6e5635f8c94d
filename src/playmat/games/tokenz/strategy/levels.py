"""The bot that plays each level."""

from playmat.games.tokenz.strategy.heuristic import TokenZEasy, TokenZNormal
from playmat.games.tokenz.strategy.search import TokenZHard
from playmat.sdk.bot import Bot

LEVELS: dict[str, type[Bot]] = {"easy": TokenZEasy, "normal": TokenZNormal, "hard": TokenZHard}
