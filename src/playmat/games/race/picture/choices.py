"""What a player may do: one big button, and the cards that would help."""

from typing import Final

from playmat.core.state import Action
from playmat.games.race.rules.actions import BATTLE, GIVE_UP, MOVE, SPIN
from playmat.games.race.rules.board import ALLSPARK, BRIDGE, energon_in, title
from playmat.games.race.rules.phases import AFTER_BATTLE_SPINS, AFTER_MOVE_SPIN, BEFORE_BATTLE
from playmat.games.race.rules.view import RaceView
from playmat.sdk.picture import Choice

SPIN_BUTTON: Final = "↻ Spin"
AUTOBOT_SPINNER: Final = "autobot spinner"
ENEMY_SPINNER: Final = "enemy spinner"
LANDING: Final = "landing"

_BUTTONS = {SPIN: SPIN_BUTTON, BATTLE: "⚔ Battle again", GIVE_UP: "⚑ Give up"}
_PICKS = {SPIN: AUTOBOT_SPINNER, MOVE: LANDING}


def choices(view: RaceView) -> list[Choice]:
    """A card is picked by its own name."""
    legal, plain = view["choices"], _plain_action(view)
    others = [action for action in legal if action in _BUTTONS and action != plain]
    return [
        Choice((plain,), button=_button(view, plain), main=True),
        *(Choice((action,), button=_button(view, action)) for action in others),
        *(
            Choice((action,), (_PICKS.get(action, action),))
            for action in legal
            if action not in (BATTLE, GIVE_UP)
        ),
    ]


def helpful_cards(view: RaceView) -> list[Action]:
    """The cards that go further than the spin, or save a battle, the most useful first.

    None does before the spin, since it can still be played afterwards.
    """
    if view["phase"] == AFTER_MOVE_SPIN:
        plain = view["landings"][MOVE]["to"]
        return [card for card, landing in view["landings"].items() if landing["to"] > plain]
    if view["phase"] != AFTER_BATTLE_SPINS:
        return []
    behind = _behind(view)
    energon = sorted(filter(energon_in, view["choices"]), key=energon_in)
    held = sum(map(energon_in, view["seats"][view["turn"]]["power_cards"]))
    winning = [card for card in energon if energon_in(card) > behind]
    allspark = [ALLSPARK] if ALLSPARK in view["choices"] else []
    if held > behind:
        return (winning or energon[::-1]) + allspark
    return allspark or energon


def prompt(view: RaceView) -> str:
    """What to do now, in few words and no signs, for the browser to speak."""
    if view["phase"] == AFTER_MOVE_SPIN:
        further = " Or tap a glowing card to go further." if helpful_cards(view) else ""
        return f"Move {view['landings'][MOVE]['steps']}!{further}"
    if view["phase"] == AFTER_BATTLE_SPINS:
        if not _behind(view):
            return "It's a tie! Tap a glowing card to win, or spin again."
        return f"You are {_behind(view)} behind. A glowing card can help!"
    if view["phase"] == BEFORE_BATTLE:
        return "Spin to battle! Your Allspark can wait."
    return "Spin to move on, or battle again." if BATTLE in view["choices"] else "Spin to move!"


def _behind(view: RaceView) -> int:
    totals = view["battle"]["totals"] if view["battle"] else None
    return totals["enemy_total"] - totals["total"] if totals else 0


def _plain_action(view: RaceView) -> Action:
    """The big button never gives up a battle that can be saved, nor spends an Allspark on a tie."""
    if view["phase"] != AFTER_BATTLE_SPINS:
        return MOVE if view["phase"] == AFTER_MOVE_SPIN else SPIN
    card = helpful_cards(view)[0]
    return SPIN if card == ALLSPARK and not _behind(view) else card


def _button(view: RaceView, action: Action) -> str:
    if action == MOVE:
        return f"➜ Move {view['landings'][MOVE]['steps']}"
    return _BUTTONS.get(action) or f"★ Play {title(action)}"


def why_not(card: Action) -> str:
    """What to say when a card is tapped while it cannot be played."""
    if card == ALLSPARK:
        return "An Allspark wins a battle. Keep it for one."
    if card == BRIDGE:
        return "A Space Bridge takes the place of a move. It can't be used just now."
    return "Energon adds to a spin. It glows when it can help."
