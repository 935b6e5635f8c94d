"""The easy and normal bots, which follow fixed rules and look no further than this turn."""

from collections.abc import Callable, Iterable
from typing import Final

from playmat.core.state import Action
from playmat.games.race.rules.actions import BATTLE, GIVE_UP, MOVE, SPIN
from playmat.games.race.rules.board import ALLSPARK, BRIDGE, energon_in
from playmat.games.race.rules.phases import AFTER_BATTLE_SPINS, AFTER_MOVE_SPIN
from playmat.games.race.rules.state import RaceState
from playmat.sdk.bot import Bot

_ENERGON_KEPT_FOR_BATTLE: Final = 3
_WORTH_ANOTHER_TRY: Final = 0.3
_WORTH_A_BRIDGE: Final = 2


class RaceEasy(Bot[RaceState]):
    """Plays a card as soon as it can, adds its biggest Energon, and never battles again."""

    def choose(self, state: RaceState) -> Action:
        for card in (ALLSPARK, BRIDGE):
            if card in state.legal:
                return card
        if state.phase == AFTER_BATTLE_SPINS:
            return max(state.legal, key=energon_in)
        if state.phase == AFTER_MOVE_SPIN:
            steps, goal = state.spin + state.boost, state.next_battle()
            card = max(state.legal, key=energon_in)
            return card if state.landing(steps + energon_in(card)) == goal else MOVE
        return SPIN


class RaceNormal(Bot[RaceState]):
    """Spins before it spends, wins battles as cheaply as it can, and hurries with what is spare."""

    def choose(self, state: RaceState) -> Action:
        if state.phase == AFTER_MOVE_SPIN:
            return _move(state)
        if state.phase == AFTER_BATTLE_SPINS:
            return _fight(state)
        return BATTLE if BATTLE in state.legal and _is_worth_retrying(state) else SPIN


def retry_odds(state: RaceState, pick: Callable[[Iterable[int]], int]) -> tuple[float, float]:
    """`RaceBoard.duel` with all the Energon held, against one bonus picked from the pile here."""
    board, here = state.setup.board, state.location()
    pile = state.piles[here]
    bonus = pick(board.locations[here].bonuses[card] for card in pile.known or pile.unseen)
    return board.duel(bonus - state.energon_held() * state.setup.battle_energon)


def _is_worth_retrying(state: RaceState) -> bool:
    """Whether it may beat the strongest card known to be there, so it never tries for ever."""
    won, lost = retry_odds(state, max)
    return ALLSPARK in state.hands[state.turn] or won > _WORTH_ANOTHER_TRY * (won + lost)


def _move(state: RaceState) -> Action:
    steps, goal = state.spin + state.boost, state.next_battle()
    landing = state.landing(steps)
    gain = state.bridge_landing() - landing
    if BRIDGE in state.legal and gain >= (1 if state.bridge_landing() == goal else _WORTH_A_BRIDGE):
        return BRIDGE
    battles_ahead = state.setup.battle_energon and goal != state.setup.board.tower
    spare = state.energon_held() - _ENERGON_KEPT_FOR_BATTLE * battles_ahead
    for total, card in _energon_sums(state):
        if total <= spare and landing != goal and state.landing(steps + total) == goal:
            return card
    return MOVE


def _fight(state: RaceState) -> Action:
    lead = state.lead()
    sums = _energon_sums(state) if state.setup.battle_energon else []
    wishes = (
        [card for total, card in sums if lead + total > 0],
        [ALLSPARK] if ALLSPARK in state.legal and lead else [],
        [card for total, card in sums if lead + total == 0],
    )
    return next(filter(None, wishes), [GIVE_UP if lead else SPIN])[0]


def _energon_sums(state: RaceState) -> list[tuple[int, Action]]:
    """Each total that the hand's Energon can make, smallest first, and a card to start it with."""
    sums: dict[int, Action] = {}
    for card in sorted(state.hands[state.turn]):
        if adds := state.setup.energon[card]:
            sums = {total + adds: card for total in (0, *sums)} | sums
    return sorted(sums.items())
