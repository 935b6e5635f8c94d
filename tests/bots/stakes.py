"""A sixth game, with chance and secrets and no strategy, whose best play is plain arithmetic."""

from playmat.core.match import Match
from playmat.core.options import TwoPlayerOptions
from playmat.core.state import CHANCE, Outcome, State
from playmat.sdk.game import Game

CARDS = ("two", "five", "eight", "ten", "king")


class StakesState(State):
    """Each seat is dealt a secret card. The first keeps its own, swaps the two, or calls the other.

    Then the second keeps what it holds or tosses a coin for the game. The higher card wins, and a
    call wins or loses at once.
    """

    __slots__ = ("cards", "swapped")

    def __init__(self):
        self.to_act, self.outcome, self.events = CHANCE, None, None
        self.cards, self.swapped = [], False

    def legal_actions(self):
        if self.to_act is CHANCE:
            undealt = [card for card in CARDS if card not in self.cards]
            return undealt if len(self.cards) < 2 else ["heads", "tails"]
        calls = [f"call {card}" for card in CARDS]
        return {0: ["keep", "swap", *calls], 1: ["keep", "toss"], None: []}[self.to_act]

    def chance_outcomes(self):
        outcomes = self.legal_actions() if self.to_act is CHANCE else []
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def apply(self, action):
        if action not in self.legal_actions():
            raise self.refusal(action)
        if action in CARDS:
            self.cards.append(action)
            self.to_act = CHANCE if len(self.cards) < 2 else 0
        elif action.startswith("call"):
            self._win(action != f"call {self.cards[1]}")
        elif self.to_act == 0:
            self.to_act, self.swapped = 1, action == "swap"
        elif action == "toss":
            self.to_act = CHANCE
        elif action == "keep":
            self._win((CARDS.index(self.cards[1]) > CARDS.index(self.cards[0])) != self.swapped)
        else:
            self._win(action == "tails")

    def _win(self, second):
        self.to_act, self.outcome = None, Outcome((int(second),), "the stakes")

    def copy(self):
        twin = StakesState()
        twin.to_act, twin.outcome = self.to_act, self.outcome
        twin.cards, twin.swapped = self.cards.copy(), self.swapped
        return twin

    def resample(self, seat, rng):
        twin = self.copy()
        if len(self.cards) == 2:
            twin.cards[1 - seat] = rng.choice([card for card in CARDS if card != self.cards[seat]])
        return twin

    def view(self, seat):
        return {"card": [] if seat is None else self.cards[seat:][:1], "swapped": self.swapped}


class Stakes(Game):
    id, title, summary = "stakes", "Stakes", "A game for tests."
    options_type = TwoPlayerOptions
    has_secret_hands = True

    def new_state(self):
        return StakesState()

    def all_actions(self):
        return ["keep", "swap", "toss", *(f"call {card}" for card in CARDS)]


STAKES = Stakes.load({})


def played(*actions, game=STAKES):
    match = Match(game)
    for action in actions:
        match.play(action)
    return match
