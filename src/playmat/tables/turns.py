"""Whose turn it is, and the steps that need nobody's decision."""

from collections.abc import Sequence
from random import Random

from playmat.bots import STAND_IN
from playmat.core.errors import IllegalAction
from playmat.core.match import Match
from playmat.core.record import HUMAN, MAX_ACTIONS
from playmat.core.state import PASS, draw_outcome
from playmat.sdk.game import Game
from playmat.storage.grants import Grant


def seat_to_act(match: Match[Game]) -> int | None:
    seat = match.state.to_act
    return seat if isinstance(seat, int) and match.outcome is None else None


def bot_at(match: Match[Game], seat: int) -> str | None:
    """The level that plays a seat, or None if a person does."""
    level = match.seats[seat].player
    if level != HUMAN:
        return level
    return STAND_IN if seat in match.resigned else None


def settle(match: Match[Game], keys: Sequence[Grant], rng: Random) -> None:
    """Play chance, and pass for those who have asked for it, until somebody has to act.

    A bot's lone pass is not made here: the table's number would show that it had no other choice.
    """
    hands_off = {key.seat for key in keys if key.passes_alone}
    while match.outcome is None:
        if len(match.steps) >= MAX_ACTIONS:
            raise IllegalAction(f"A game is limited to {MAX_ACTIONS:,} steps.")
        if (seat := seat_to_act(match)) is None:
            match.play(draw_outcome(match.state, rng))
        elif seat in hands_off and match.state.legal_actions() == [PASS]:
            match.play(PASS)
        else:
            return
