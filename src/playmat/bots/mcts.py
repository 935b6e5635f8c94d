"""Information-set Monte Carlo tree search, which needs nothing of a game but its rules.

Each playout deals the secrets anew. A seat's choices are scored under what that seat sees, so the
search learns no plan that needs another's cards, for itself or for an opponent.
"""

from collections.abc import Sequence
from math import log, sqrt
from random import Random
from typing import Final, NamedTuple

from playmat.bots.chances import win_shares
from playmat.core.state import Action, State, draw_outcome
from playmat.sdk.bot import seat_to_act

_EXPLORATION: Final = 0.7
_LONGEST_PLAYOUT: Final = 500


class Effort(NamedTuple):
    """A fixed amount of work, which ends at whichever limit comes first."""

    playouts: int
    steps: int


class TreeNode:
    """What has come of each choice in one situation, as the seat to act sees it."""

    __slots__ = ("seat", "tries", "wins")

    def __init__(self, seat: int, actions: Sequence[Action]) -> None:
        self.seat = seat
        self.tries = dict.fromkeys(actions, 0)
        self.wins = dict.fromkeys(actions, 0.0)

    def rate(self, action: Action) -> float:
        return self.wins[action] / self.tries[action]

    def most_promising(self, rng: Random) -> Action:
        """UCB1: each action once, and then the one that could well turn out best."""
        if untried := [action for action, tries in self.tries.items() if not tries]:
            return rng.choice(untried)
        bonus = _EXPLORATION * sqrt(log(sum(self.tries.values())))
        return max(self.tries, key=lambda act: self.rate(act) + bonus / sqrt(self.tries[act]))

    def most_tried(self) -> Action:
        return max(self.tries, key=lambda action: (self.tries[action], self.wins[action]))


class TreeSearch:
    """The search of one decision, which grows by a playout at a time."""

    def __init__(self, state: State, players: int, rng: Random) -> None:
        self._seat, self._players, self._rng = seat_to_act(state), players, rng
        self._state = state
        actions = state.legal_actions()
        rng.shuffle(actions)  # Ties would otherwise go to the first in the game's list.
        self.root = TreeNode(self._seat, actions)
        self._nodes: dict[str, TreeNode] = {}
        self._playouts = self._steps = 0

    def has_spent(self, effort: Effort) -> bool:
        return self._playouts >= effort.playouts or self._steps >= effort.steps

    def play_out(self, first: Action | None = None) -> None:
        """Try one more game: by what has been learnt as far as that goes, and then at random."""
        state = self._state.resample(self._seat, self._rng)
        path = [self._take(self.root, state, first)]
        while len(path) < _LONGEST_PLAYOUT and (node := self._next_choice(state)):
            path.append(self._take(node, state))
            if node.tries[path[-1][1]] == 1:
                break
        self._steps += len(path) + play_at_random(state, self._rng)
        self._playouts += 1
        won = win_shares(state.outcome, self._players)
        for node, action in path:
            node.wins[action] += won[node.seat]

    def _take(
        self, node: TreeNode, state: State, action: Action | None = None
    ) -> tuple[TreeNode, Action]:
        action = action or node.most_promising(self._rng)
        node.tries[action] += 1  # At once, so that a line that comes round again goes elsewhere.
        state.apply(action)
        return node, action

    def _next_choice(self, state: State) -> TreeNode | None:
        """Play on through chance and forced moves, to the next real choice if there is one."""
        for _ in range(_LONGEST_PLAYOUT):
            seat = state.to_act
            if seat is None:
                break
            if not isinstance(seat, int):
                state.apply(draw_outcome(state, self._rng))
            elif len(actions := state.legal_actions()) == 1:
                state.apply(actions[0])
            else:
                key = f"{seat} {actions} {state.view(seat)}"
                return self._nodes.get(key) or self._nodes.setdefault(key, TreeNode(seat, actions))
            self._steps += 1
        return None


def play_at_random(state: State, rng: Random) -> int:
    """Play to the end, unless that is very far off. Counts the steps."""
    for steps in range(_LONGEST_PLAYOUT):
        if state.to_act is None:
            return steps
        is_choice = isinstance(state.to_act, int)
        state.apply(rng.choice(state.legal_actions()) if is_choice else draw_outcome(state, rng))
    return _LONGEST_PLAYOUT
