"""Why an action cannot be taken, in a player's words."""

import re

from playmat.core.state import CHANCE
from playmat.games.race.rules.actions import BATTLE, GIVE_UP, MOVE, SPIN
from playmat.games.race.rules.board import ALLSPARK, BRIDGE, ENERGON, RATCHET, title
from playmat.games.race.rules.phases import (
    AFTER_MOVE_SPIN,
    BEFORE_BATTLE,
    BEFORE_MOVE,
    DRAW,
    TURN_OVER,
)
from playmat.games.race.rules.position import RacePosition

_ENERGON_CARD = re.compile(rf"{re.escape(ENERGON)}[0-9]{{1,2}}")
_DUE = {DRAW: "A Power card is being drawn", TURN_OVER: "A Battle card is being turned over"}


def why_not(state: RacePosition, name: str) -> str | None:
    if state.to_act is CHANCE:
        return f"{_DUE.get(state.phase, 'A spin is due')}, so nobody has a choice to make."
    if name in state.legal:
        return None
    if name == RATCHET:
        return "Ratchet Helps is played by itself, as soon as it is drawn."
    if name in (BRIDGE, ALLSPARK) or _ENERGON_CARD.fullmatch(name):
        return _why_not_card(state, name)
    if name == BATTLE:
        return _why_not_battle(state)
    if name == GIVE_UP:
        return "You can give up only when you are behind in a battle."
    if name in (SPIN, MOVE):
        return _why_not_go_on(state, name)
    return None


def _why_not_card(state: RacePosition, card: str) -> str:
    in_battle = state.card is not None
    if card not in state.hands[state.turn]:
        return f"You have no {title(card)} card."
    if card == ALLSPARK:
        return "An Allspark works only in a battle."
    if card == BRIDGE and in_battle:
        return "A Space Bridge is no help in a battle."
    if card == BRIDGE:
        return "You have added Energon to this move, so it is too late for a Space Bridge."
    if in_battle and not state.setup.battle_energon:
        return "At this table Energon is for moving, not for battles."
    return "Spin first. Energon is added after you see the spin."


def _why_not_battle(state: RacePosition) -> str:
    if state.card is not None:
        return "You are in a battle already."
    if not state.has_unfinished_battle():
        return "You can battle again only where you were beaten, and while cards are left there."
    if state.phase == AFTER_MOVE_SPIN:
        return "You have spun to move, so the pawn moves on."
    return "A beaten player moves on, unless Ratchet Helps has given the turn."


def _why_not_go_on(state: RacePosition, name: str) -> str:
    if state.phase == BEFORE_MOVE:
        return "Spin first, to see how far you move."
    if state.phase == AFTER_MOVE_SPIN:
        return "You have spun already. Now move, or play a card."
    if name == MOVE or state.phase == BEFORE_BATTLE:
        return "Finish the battle first."
    return "You spin again only if the totals are the same."
