"""The bots and the analyst that can play any game, with no strategy of its own."""

from collections.abc import Sequence
from random import Random
from time import monotonic
from typing import ClassVar, Final

from playmat.bots.chances import win_shares
from playmat.bots.mcts import Effort, TreeSearch, play_at_random
from playmat.core.state import Action, State
from playmat.sdk.analyst import Analysis, Analyst
from playmat.sdk.bot import Bot, seat_to_act
from playmat.sdk.wording import Wording

_FOR_A_HINT: Final = Effort(playouts=4_000, steps=80_000)
_FOR_A_REVIEW: Final = Effort(playouts=400, steps=4_000)
_FOR_A_CHART: Final = Effort(playouts=200, steps=1_500)
_WELL_TRIED: Final = 1 / 4
"""An action tried less than this share as often as the favourite has no figure worth giving."""


class RandomBot(Bot):
    """Picks any legal action, as a baseline for the others."""

    def choose(self, state: State) -> Action:
        actions = state.legal_actions()
        return actions[0] if len(actions) == 1 else self.rng_for(state).choice(actions)


class GeneralBot(Bot):
    """Plays any game by Monte Carlo tree search. The levels differ only in their effort."""

    effort: ClassVar[Effort]

    def choose(self, state: State) -> Action:
        actions = state.legal_actions()
        if len(actions) == 1:
            return actions[0]
        search = TreeSearch(state, self.game.players, self.rng_for(state))
        until = None if self.seconds is None else monotonic() + self.seconds
        while True:
            search.play_out()
            if search.has_spent(self.effort) if until is None else monotonic() >= until:
                return search.root.most_tried()


class GeneralEasy(GeneralBot):
    """Plays out only a handful of games, and so trusts a move that happened to go well."""

    effort = Effort(playouts=10, steps=2_000)


class GeneralNormal(GeneralBot):
    effort = Effort(playouts=100, steps=10_000)


class GeneralHard(GeneralBot):
    effort = Effort(playouts=2_000, steps=80_000)


GENERAL_LEVELS: Final = {"easy": GeneralEasy, "normal": GeneralNormal, "hard": GeneralHard}


class GeneralAnalyst(Analyst):
    """Analyses any game by Monte Carlo tree search."""

    def __init__(self, players: int) -> None:
        self._players = players

    def analyse(self, state: State, rng: Random, played: Action | None = None) -> Analysis:
        search = TreeSearch(state, self._players, rng)
        while not search.has_spent(_FOR_A_REVIEW if played else _FOR_A_HINT):
            search.play_out(played)
            search.play_out()
            search.play_out()
        root = search.root
        enough = _WELL_TRIED * root.tries[root.most_tried()]
        weighed = [action for action, tries in root.tries.items() if tries >= enough]
        weighed.sort(key=root.rate, reverse=True)
        return Analysis({action: root.rate(action) for action in weighed})

    def reason(self, state: State, analysis: Analysis, wording: Wording) -> str:
        if len(state.legal_actions()) == 1:
            return "It is the only move."
        (_, best), *others = analysis.chances.items()
        found = f"It scored {best:.0%} in trial games from here"
        if not others:
            return f"{found}, well ahead of every other move."
        rival, chance = others[0]
        instead = wording.move_name(state.view(seat_to_act(state)), [rival])
        return f"{found}, and the next best, to {instead}, scored {chance:.0%}."

    def chances(self, state: State) -> Sequence[float]:
        rng, steps = Random(0), 0
        results: list[Sequence[float]] = []
        while len(results) < _FOR_A_CHART.playouts and steps < _FOR_A_CHART.steps:
            trial = state.copy()
            steps += play_at_random(trial, rng)
            results.append(win_shares(trial.outcome, self._players))
        return [sum(seat) / len(results) for seat in zip(*results, strict=True)]
