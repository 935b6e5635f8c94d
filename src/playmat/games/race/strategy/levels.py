"""The bot that plays each level."""

from playmat.games.race.strategy.heuristic import RaceEasy, RaceNormal
from playmat.games.race.strategy.search import RaceHard
from playmat.sdk.bot import Bot

LEVELS: dict[str, type[Bot]] = {"easy": RaceEasy, "normal": RaceNormal, "hard": RaceHard}
