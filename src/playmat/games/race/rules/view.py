"""The table as data. Every seat sees the same, since all that is held lies face up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from playmat.core.state import Action, View
from playmat.games.race.rules.actions import (
    AFTER_BATTLE_SPINS,
    AFTER_MOVE_SPIN,
    BEFORE_MOVE,
    ENEMY_SPIN,
)
from playmat.games.race.rules.board import BRIDGE

if TYPE_CHECKING:
    from playmat.games.race.rules.state import RaceState


def table_view(state: RaceState) -> View:
    board = state.setup.board
    return {
        "turn": state.turn,
        "phase": state.phase,
        "choices": state.legal_actions() if state.to_act == state.turn else [],
        "seats": [_seat(state, seat) for seat in range(state.setup.players)],
        "locations": [_location(state, index) for index in range(len(board.locations))],
        "megatron": {"space": board.tower, "mark": board.mark, "scorer": state.scorer},
        "spinners": {"autobot": list(board.autobot_spinner), "enemy": list(board.enemy_spinner)},
        "power_pile": sum(state.power_pile.values()),
        "discards": dict(state.discards),
        "spin": _standing_spin(state),
        "landings": _landings(state),
        "battle": _battle(state),
    }


def describe_move(state: RaceState, steps: int | None) -> dict[str, Any]:
    """Where a move of so many steps would end and why, or a Space Bridge if `steps` is None."""
    start = state.spaces[state.turn]
    space = state.bridge_landing() if steps is None else state.landing(steps)
    aim = space if steps is None else start + steps
    arrival, enemy = "path", None
    if space == state.setup.board.tower:
        arrival = "megatron"
    elif (zone := state.setup.zones.get(space)) is not None:
        arrival = "battle" if state.piles[zone].size else "empty"
        enemy = state.setup.board.locations[zone].name
    return {
        "from": start,
        "to": space,
        "by": "bridge" if steps is None else "spin",
        "steps": steps,
        "cut_short": aim > space,
        "bumped": [state.spaces.index(taken) for taken in range(aim, space)],
        "arrival": arrival,
        "enemy": enemy,
    }


def totals(state: RaceState) -> dict[str, int]:
    """The arithmetic of a battle, once both have spun."""
    return {
        "spin": state.spin,
        "energon": state.boost,
        "total": state.spin + state.boost,
        "enemy_spin": state.enemy_spin,
        "bonus": state.bonus(),
        "enemy_total": state.enemy_spin + state.bonus(),
    }


def _seat(state: RaceState, seat: int) -> dict[str, Any]:
    locations = state.setup.board.locations
    return {
        "pawn": state.setup.pawns[seat],
        "space": state.spaces[seat],
        "power_cards": sorted(state.hands[seat], key=state.setup.playable.index),
        "battle_cards": [
            {"enemy": locations[location].name, "bonus": locations[location].bonuses[card]}
            for location, card in state.trophies[seat]
        ],
        "waiting_for": sorted(state.waiting_for[seat]),
    }


def _location(state: RaceState, index: int) -> dict[str, Any]:
    (name, space, bonuses), pile = state.setup.board.locations[index], state.piles[index]
    return {
        "name": name,
        "space": space,
        "pile": pile.size,
        "removed": len(bonuses) - state.setup.piles[index].size,
        "known": [bonuses[card] for card in pile.known],
        "unseen": [bonuses[card] for card in pile.unseen],
    }


def _standing_spin(state: RaceState) -> dict[str, int] | None:
    """The Autobot spin that has been made and not yet used."""
    if state.phase in (AFTER_MOVE_SPIN, ENEMY_SPIN, AFTER_BATTLE_SPINS):
        return {"value": state.spin, "energon": state.boost}
    return None


def _landings(state: RaceState) -> dict[Action, dict[str, Any]]:
    """Where each choice would take the pawn, if no more cards were played."""
    if state.phase == BEFORE_MOVE and BRIDGE in state.legal:
        return {BRIDGE: describe_move(state, None)}
    if state.phase != AFTER_MOVE_SPIN:
        return {}
    steps, energon = state.spin + state.boost, state.setup.energon
    return {
        action: describe_move(state, None if action == BRIDGE else steps + energon.get(action, 0))
        for action in state.legal
    }


def _battle(state: RaceState) -> dict[str, Any] | None:
    if state.card is None:
        return None
    spun = state.phase == AFTER_BATTLE_SPINS
    return {
        "enemy": state.enemy_name(),
        "bonus": state.bonus(),
        "totals": totals(state) if spun else None,
    }
