"""An estimate for a battle while there are cards to draw, made for many deals at once.

Both refill their hands after the battle, and play those out face up for the greatest expected lead.
The Treasures that are still to be fought for say how safe that lead is.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Final

import numpy as np
from numpy.typing import NDArray

from playmat.games.tokenz.rules.position import HAND
from playmat.games.tokenz.strategy.deals import CardDeal, Figures, Stakes, without
from playmat.games.tokenz.strategy.odds import Matchups

_SPREAD: Final = 0.55
"""The logistic scale of the luck in one battle, for each Treasure that is at stake in it."""


def odds_between(
    matchups: Matchups, attackers: NDArray[np.intp], defenders: NDArray[np.intp]
) -> Figures:
    """From hands by card and deal, the odds by attacker, defender, deal and result."""
    kinds = len(matchups.cards)
    codes = attackers[:, None] * kinds + defenders
    pairs, places = np.unique(codes, return_inverse=True)
    odds = np.array([matchups.odds(*divmod(pair, kinds)) for pair in pairs.tolist()])
    return odds[places.reshape(codes.shape)]


def estimated_results(matchups: Matchups, stakes: Stakes, deals: Sequence[CardDeal]) -> Figures:
    """The attacker's chance in the game, by attacker, defender, deal and the battle's result."""
    held, pile = len(deals[0].attackers), deals[0].pile
    draws = 2 * min(HAND + 1 - held, len(pile) // 2)
    attackers = np.array([deal.attackers + deal.pile[0:draws:2] for deal in deals]).T
    defenders = np.array([deal.defenders + deal.pile[1:draws:2] for deal in deals]).T
    treasures = np.array(matchups.treasures)
    worth = treasures[attackers][:, None] + treasures[defenders]
    attacking = _edge(odds_between(matchups, attackers, defenders)) * worth
    defending = -_edge(odds_between(matchups, defenders, attackers)).swapaxes(0, 1) * worth
    later = _played_out(attacking, defending, attacks=not stakes.opened)[:held, :held]

    pair = worth[:held, :held]
    in_play = treasures[[*deals[0].attackers, *deals[0].defenders, *pile]].sum()
    battles = max(held - 1 + len(pile) // 2, 1)
    spread = _SPREAD * np.maximum(in_play - pair, 1) / np.sqrt(battles)
    lead, stake = stakes.lead + later, stakes.pot + pair
    leads = [(lead + stake) / spread, (lead - stake) / spread, lead / np.hypot(spread, stake / 2)]
    return _logistic(np.stack(leads, axis=-1))


def _logistic(leads: Figures) -> Figures:
    return 0.5 + np.tanh(leads / 2) / 2


def _edge(odds: Figures) -> Figures:
    return odds[..., 0] - odds[..., 1]


def _played_out(attacking: Figures, defending: Figures, attacks: bool) -> Figures:
    """The lead that best play gains from two hands, by the card that is left out of each.

    The arguments are the gains of the first hand in each role, by its card, the other's and deal.
    """
    size, _, deals = attacking.shape
    leads = np.zeros((1, 1, deals))
    for held in range(1, size):
        cards, rests = _hands(size, held)
        attacks_now = attacks == ((size - held) % 2 == 1)
        gains = attacking if attacks_now else defending
        # By the first hand's choice, that hand, the other's choice, the other hand and deal.
        lines = gains[cards][:, :, cards] + leads[rests][:, :, rests]
        leads = lines.min(axis=2).max(axis=0) if attacks_now else lines.max(axis=0).min(axis=1)
    return leads[::-1, ::-1]


@cache
def _hands(size: int, held: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """By choice and hand: the card chosen, and the number of the smaller hand that it leaves."""
    hands = list(combinations(range(size), held))
    smaller = list(combinations(range(size), held - 1))
    rests = [[smaller.index(without(hand, place)) for hand in hands] for place in range(held)]
    return np.array(hands).T, np.array(rests)
