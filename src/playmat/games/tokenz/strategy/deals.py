"""A battle and what is left to play after it, in the terms of attacker and defender."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from playmat.games.tokenz.rules.phases import ROLL
from playmat.games.tokenz.rules.state import TokenZState

Cards: TypeAlias = tuple[int, ...]
Figures: TypeAlias = NDArray[np.float64]


class Stakes(NamedTuple):
    """The score and what is being fought for, which both players know."""

    lead: int
    """The attacker's Treasures less the defender's."""
    pot: int
    """The Treasures that ties have left at stake."""
    opened: bool
    """The attacker opened this battle, so the defender opens the next (TZ-12)."""
    laid: int
    """How many of the next pair of cards have been laid."""


class CardDeal(NamedTuple):
    """One way that the cards could lie. A card that is laid counts as the first of its hand."""

    attackers: Cards
    defenders: Cards
    pile: Cards
    """In the order of drawing."""


def fighters(state: TokenZState, seat: int) -> Cards:
    """The card that a seat has laid for the coming roll, if it has laid one."""
    laid = state.phase == ROLL or len(state.laid[seat]) > len(state.laid[1 - seat])
    return (state.laid[seat][-1],) if laid else ()


def stakes_in(state: TokenZState, attacker: int) -> Stakes:
    fighting = fighters(state, 0) + fighters(state, 1)
    laid, in_pair = (
        sum(state.deck.cards[card].treasures for card in cards)
        for cards in (state.laid[0] + state.laid[1], fighting)
    )
    return Stakes(
        lead=state.treasures[attacker] - state.treasures[1 - attacker],
        pot=laid - in_pair,
        opened=state.opener == state.attacker,
        laid=len(fighting),
    )


def without(hand: Cards, place: int) -> Cards:
    return hand[:place] + hand[place + 1 :]
