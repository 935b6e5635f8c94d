"""What drawing a card does, in a game where the answer is known and the plain count is wrong."""

import pytest

from playmat.core.events import Event
from playmat.core.options import TwoPlayerOptions
from playmat.core.state import CHANCE, Outcome, State
from playmat.lab.intervals import Estimate
from playmat.lab.simulation import Simulation
from playmat.lab.summary import summary
from playmat.sdk.game import Game
from playmat.sdk.metrics import Metrics

PILE = (("ace", 0.1), ("blank", 0.2), ("dud", 0.7))


class Draws(State):
    """A coin gives seat 1 one draw and poor odds, or five and good ones. An ace adds 8 points."""

    def __init__(self):
        self.to_act, self.outcome, self.events = CHANCE, None, None
        self.left = self.chance = None

    def chance_outcomes(self):
        if self.left is None:
            return [("short", 0.5), ("long", 0.5)]
        return PILE if self.left else [("win", self.chance), ("lose", 1 - self.chance)]

    def apply(self, action):
        if self.left is None:
            self.left, self.chance = (1, 0.1) if action == "short" else (5, 0.6)
        elif self.left:
            self.left, self.chance = self.left - 1, self.chance + 0.08 * (action == "ace")
            self.events.append(Event("drew", {"card": action}))
        else:
            self.to_act, self.outcome = None, Outcome((int(action == "lose"),), "luck")

    legal_actions = copy = view = None


class DrawsMetrics(Metrics):
    draws = {name: name for name, _ in PILE}  # noqa: RUF012

    def read(self, events, stats):
        for event in events:
            stats.drew(0, event.facts["card"])

    def cards(self, seat):
        return self.draws


class DrawsGame(Game):
    id = title = summary = "draws"
    options_type = TwoPlayerOptions
    new_state = staticmethod(Draws)
    metrics = staticmethod(DrawsMetrics)
    all_actions = None


@pytest.mark.slow
def test_a_card_gets_no_credit_for_the_long_games_in_which_it_is_drawn():
    """Hands that drew a blank win 25 points more often than the rest, and it does nothing."""
    simulation = Simulation(DrawsGame.load({}), ["random", "random"], seed=1)
    effects = {
        card["name"]: card["effect"] for card in summary(simulation, simulation.run(8000))["cards"]
    }
    blank = -0.08 * 0.1 / 0.8  # In its place, an ace might have come.
    for name, truth in (("ace", 0.08), ("blank", blank)):
        found = Estimate.of(effects[name])
        assert found.error < 0.012
        assert found.value == pytest.approx(truth, abs=3 * found.error)
