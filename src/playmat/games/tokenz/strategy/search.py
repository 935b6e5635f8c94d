"""Weighs a seat's choices over the ways that the cards it has not seen could lie."""

from collections.abc import Sequence
from random import Random
from time import monotonic
from typing import Final

import numpy as np

from playmat.core.state import Action
from playmat.games.tokenz.rules.phases import CHOOSE_ROLE
from playmat.games.tokenz.rules.state import TokenZState
from playmat.games.tokenz.strategy.deals import CardDeal, Figures, fighters, stakes_in
from playmat.games.tokenz.strategy.endgame import solver_for
from playmat.games.tokenz.strategy.estimate import estimated_results, odds_between
from playmat.games.tokenz.strategy.odds import Matchups, matchups_of
from playmat.sdk.bot import Bot, seat_to_act

DEALS: Final = 32


def matchups_in(state: TokenZState) -> Matchups:
    return matchups_of(tuple(state.deck.cards), state.dice.name)


def is_endgame(state: TokenZState) -> bool:
    """TZ-11: nothing more will be drawn."""
    return state.pile_size < 2


def results(state: TokenZState, attacker: int, deals: Sequence[CardDeal]) -> Figures:
    """The attacker's chance in the game, by the cards that could fight, deal and result."""
    matchups, stakes = matchups_in(state), stakes_in(state, attacker)
    held = len(deals[0].attackers)
    rows, columns = (1 if stakes.laid > side else held for side in (0, 1))
    if not is_endgame(state):
        return estimated_results(matchups, stakes, deals)[:rows, :columns]
    solver, found = solver_for(matchups), np.empty((rows, columns, len(deals), 3))
    for row, column, deal in np.ndindex(rows, columns, len(deals)):
        found[row, column, deal] = solver.results(stakes, deals[deal], row, column)
    return found


def pairings(state: TokenZState, attacker: int, deals: Sequence[CardDeal]) -> Figures:
    """The attacker's chance in the game, by the cards that could fight and deal."""
    after = results(state, attacker, deals)
    attackers = np.array([deal.attackers[: after.shape[0]] for deal in deals]).T
    defenders = np.array([deal.defenders[: after.shape[1]] for deal in deals]).T
    return np.asarray((odds_between(matchups_in(state), attackers, defenders) * after).sum(axis=-1))


def action_chances(state: TokenZState, rng: Random, deals: int) -> dict[Action, float]:
    """The chance of the seat to act after each of its actions. It looks at no secret."""
    seat = seat_to_act(state)
    orders = _orders(state, seat, rng, deals)
    if state.phase == CHOOSE_ROLE:
        attacking = _pairings_for(state, seat, seat, orders).min(axis=1).mean(axis=1).max()
        defending = _pairings_for(state, seat, 1 - seat, orders).min(axis=1).max(axis=0).mean()
        return {"attack": float(attacking), "defend": 1 - float(defending)}
    chances = _pairings_for(state, seat, state.attacker, orders)
    mine = chances.min(axis=1) if seat == state.attacker else 1 - chances[0]
    plays = [state.deck.plays[card] for card in state.hands[seat]]
    return dict(zip(plays, mine.mean(axis=1).tolist(), strict=True))


def _orders(state: TokenZState, seat: int, rng: Random, deals: int) -> list[list[int]]:
    """The unseen cards as they might lie: first the other hand, and then the pile."""
    unseen = state.unseen(seat)
    if not state.pile_size:
        return [unseen]
    if is_endgame(state):
        return [[*unseen[:n], *unseen[n + 1 :], aside] for n, aside in enumerate(unseen)]
    return [rng.sample(unseen, len(unseen)) for _ in range(deals)]


def _pairings_for(state: TokenZState, seat: int, attacker: int, orders: list[list[int]]) -> Figures:
    mine, laid = tuple(state.hands[seat]), fighters(state, 1 - seat)
    held = len(state.hands[1 - seat])
    deals = []
    for order in orders:
        theirs, pile = (*laid, *order[:held]), tuple(order[held:])
        deals.append(
            CardDeal(mine, theirs, pile) if seat == attacker else CardDeal(theirs, mine, pile)
        )
    return pairings(state, attacker, deals)


class TokenZHard(Bot[TokenZState]):
    """Lays the card with the best chance in the game, and plays the endgame perfectly."""

    def choose(self, state: TokenZState) -> Action:
        actions = state.legal_actions()
        if len(actions) == 1:
            return actions[0]
        rng, deadline = self.rng_for(state), monotonic() + (self.seconds or 0)
        batches = [action_chances(state, rng, DEALS)]
        while self.seconds and monotonic() < deadline and not is_endgame(state):
            batches.append(action_chances(state, rng, DEALS))
        return max(actions, key=lambda action: sum(batch[action] for batch in batches))
