"""What happened, apart from battles. Bookkeeping that the board shows gets no line."""

from typing import Final

from playmat.core.events import Facts
from playmat.core.text import listed
from playmat.games.ccg.rules.actions import piece_of
from playmat.games.ccg.rules.casualties import NO_CARDS
from playmat.games.ccg.rules.gestalts import UPKEEP
from playmat.games.ccg.rules.vocabulary import CardType, Trigger
from playmat.games.ccg.wording.names import Namer, Teller, all_called, called, paying, points

_OCCASIONS: Final = {
    Trigger.PLAYED: "on entering play",
    Trigger.ATTACKS: "on attacking",
    Trigger.BLOCKS: "on blocking",
    Trigger.WINS: "on winning the battle",
    Trigger.DISABLED: "on being disabled",
    Trigger.TRANSFORMS: "on transforming",
    Trigger.TURN_STARTS: "at the start of the turn",
}
_PARTINGS: Final = {
    "choice": "splits",
    "upkeep": f"cannot be paid its upkeep of {UPKEEP} energon, and falls apart",
    "part lost": "loses a part, and falls apart",
}


def _nothing(namer: Namer, facts: Facts) -> str:
    return ""


def _drew(namer: Namer, facts: Facts) -> str:
    return "" if facts["opening"] else f"{namer.who(facts)} draws {facts.get('card', 'a card')}."


def _tied(namer: Namer, facts: Facts) -> str:
    return f"{listed(namer.names[seat] for seat in facts['seats'])} tie at {facts['cost']}."


def _first(namer: Namer, facts: Facts) -> str:
    why = "wins the drawing of lots" if facts["by_lot"] else "showed the highest cost"
    return f"{namer.who(facts)} {why}, and goes first."


def _collected(namer: Namer, facts: Facts) -> str:
    if not facts["amount"]:
        return ""
    return f"{namer.who(facts)} collects {facts['amount']} energon, and has {facts['total']}."


def _hurt(namer: Namer, facts: Facts) -> str:
    loss = f"{namer.who(facts)} loses {points(facts['amount'])}"
    left = f"and has {facts['left'] or 'none'} left"
    if facts["cause"] == "burn":
        excess = f"{facts['energon']} energon is over the capacity of {facts['capacity']}"
        return f"Energon burn: {excess}. {loss}, {left}."
    return f"{loss} to {facts['card']}, {left}." if "card" in facts else f"{loss}, {left}."


def _lost(namer: Namer, facts: Facts) -> str:
    why = " has to draw from an empty deck, and" if facts["cause"] == NO_CARDS else ""
    return f"{namer.who(facts)}{why} is out of the game."


def _played(namer: Namer, facts: Facts) -> str:
    """Only characters and equipment are told apart by their numbers."""
    kind = facts["type"]
    is_numbered = kind in (CardType.CHARACTER, CardType.EQUIPMENT)
    name = called(facts["piece"]) if is_numbered else facts["card"]
    role = " as the location" if kind == CardType.LOCATION else ""
    return f"{namer.who(facts)} plays {name}{role}{paying(facts['cost'])}."


def _triggered(namer: Namer, facts: Facts) -> str:
    return f"{namer.owned(facts['piece'])} acts {_OCCASIONS[Trigger(facts['trigger'])]}."


def _assigned(namer: Namer, facts: Facts) -> str:
    commander = facts["commander"]
    deed = f"goes under the command of {called(commander)}" if commander else "leaves its unit"
    return f"{namer.owned(facts['piece'])} {deed}."


def _regrouped(namer: Namer, facts: Facts) -> str:
    followers, commander = facts["followers"], namer.owned(facts["commander"])
    is_gone = facts["cause"] == "gone"
    why = f"Without {commander}" if is_gone else f"As {commander} has too little Leadership"
    become = "becomes a unit of its own" if len(followers) == 1 else "become units of their own"
    return f"{why}, {all_called(followers)} {become}."


def _attached(namer: Namer, facts: Facts) -> str:
    verb = "operates" if facts["operated"] else "takes up"
    return f"{namer.owned(facts['host'])} {verb} {called(facts['piece'])}."


def _released(namer: Namer, facts: Facts) -> str:
    fate = "returns to robot mode" if facts["minicon"] else "lies idle"
    return f"{namer.owned(facts['piece'])} {fate}."


def _transformed(namer: Namer, facts: Facts) -> str:
    by_mode: dict[str, list[str]] = {}
    for key, mode in facts["modes"].items():
        by_mode.setdefault(mode, []).append(key)
    changes = listed(f"{all_called(keys)} to {mode} mode" for mode, keys in by_mode.items())
    verb = "is forced to transform" if facts["forced"] else "transforms"
    return f"{namer.who(facts)} {verb} {changes}{paying(facts['cost'])}."


def _location_left(namer: Namer, facts: Facts) -> str:
    if facts["base"]:
        return f"{namer.owned(facts['piece'])} is no longer the location."
    return f"{piece_of(facts['piece']).card} leaves play."


def _formed(namer: Namer, facts: Facts) -> str:
    gestalt = called(facts["piece"])
    return f"{namer.all_owned(facts['parts'])} combine into {gestalt}{paying(facts['cost'])}."


def _upkeep(namer: Namer, facts: Facts) -> str:
    return (
        f"{namer.who(facts)} pays {facts['cost']} energon to keep {called(facts['piece'])} "
        f"together, and has {facts['left'] or 'none'} left."
    )


def _came_apart(namer: Namer, facts: Facts) -> str:
    parts = all_called(facts["parts"])
    return f"{namer.owned(facts['piece'])} {_PARTINGS[facts['cause']]} into {parts}."


def _repaired(namer: Namer, facts: Facts) -> str:
    repair = f"{namer.who(facts)} repairs {called(facts['piece'])}{paying(facts['cost'])}"
    return f"{repair}. It heals until their next turn."


def _damaged(namer: Namer, facts: Facts) -> str:
    total = f", {facts['total']} this turn" if facts["total"] != facts["amount"] else ""
    return (
        f"{namer.owned(facts['piece'])} takes {facts['amount']} damage from {facts['card']}"
        f"{total} (Endurance {facts['endurance']})."
    )


def _given(namer: Namer, facts: Facts) -> str:
    bonus = namer.bonus(facts["card"], facts["bonus"])
    return f"{facts['card']} gives {namer.all_owned(facts['pieces'])} {bonus} until end of turn."


def _healed(namer: Namer, facts: Facts) -> str:
    gain = f"{points(facts['amount'])} from {facts['card']}"
    return f"{namer.who(facts)} gains {gain}, and has {facts['total']}."


def _gained(namer: Namer, facts: Facts) -> str:
    gain = f"{facts['amount']} energon from {facts['card']}"
    return f"{namer.who(facts)} gains {gain}, and has {facts['total']}."


def _drained(namer: Namer, facts: Facts) -> str:
    victim = namer.names[facts["victim"]]
    if not facts["amount"]:
        return f"{victim} has no energon for {facts['card']} to drain."
    return f"{namer.who(facts)} drains {facts['amount']} energon from {victim}."


TELLERS: Final[dict[str, Teller]] = {
    "drew": _drew,
    "kept": lambda namer, it: f"{namer.who(it)} keeps their opening hand.",
    "mulligan": lambda namer, it: f"{namer.who(it)} shuffles their hand back, and draws a new one.",
    "showed": lambda namer, it: f"{namer.who(it)} shows {it['card']}, which costs {it['cost']}.",
    "tied": _tied,
    "first": _first,
    "turn": lambda namer, it: f"Turn {it['number']}: {namer.who(it)}.",
    "phase": _nothing,
    "no_resource": lambda namer, it: f"{namer.who(it)} plays no resource.",
    "collected": _collected,
    "discarded": lambda namer, it: f"{namer.who(it)} discards {it['card']}.",
    "hurt": _hurt,
    "lost": _lost,
    "played": _played,
    "used": lambda namer, it: f"{namer.who(it)} uses {called(it['piece'])}{paying(it['cost'])}.",
    "triggered": _triggered,
    "assigned": _assigned,
    "regrouped": _regrouped,
    "attached": _attached,
    "released": _released,
    "transformed": _transformed,
    "base_deployed": lambda namer, it: f"{namer.owned(it['piece'])} is now the location.",
    "location_left": _location_left,
    "formed": _formed,
    "upkeep": _upkeep,
    "came_apart": _came_apart,
    "repaired": _repaired,
    "recovered": lambda namer, it: f"{namer.owned(it['piece'])} has healed.",
    "damaged": _damaged,
    "disabled": lambda namer, it: f"{namer.owned(it['piece'])} is disabled.",
    "destroyed": lambda namer, it: f"{namer.owned(it['piece'])} is destroyed.",
    "given": _given,
    "healed": _healed,
    "gained": _gained,
    "drained": _drained,
    "found": lambda namer, it: f"{namer.who(it)} takes {it['card']} from their deck.",
    "salvaged": lambda namer, it: f"{namer.who(it)} takes {it['card']} from their discard pile.",
    "no_target": lambda namer, it: f"{it['card']} finds nothing to act on.",
    "found_nothing": lambda namer, it: f"{namer.who(it)} takes no card with {it['card']}.",
}
