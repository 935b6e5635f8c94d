"""How a battle would go as things stand, from public facts alone."""

from collections.abc import Sequence

from playmat.core.state import View
from playmat.games.ccg.rules import arithmetic
from playmat.games.ccg.rules.arithmetic import Fighter, Force
from playmat.games.ccg.rules.position import Position
from playmat.games.ccg.rules.sharing import damage_taken, totals
from playmat.games.ccg.rules.stats import fighters
from playmat.games.ccg.rules.units import unit_of


def forecast(position: Position, attacker: str, blocker: str | None = None) -> View:
    """The totals for the units of these two characters, before any card, trigger or spy.

    Unblocked, it is `{"blocked": False, "attack"}`. Blocked, it has `winner`, and `attacker` and
    `blocker`, each with the facts of the `clashed` and `shared` events for an even division, with
    `open` if a player would have a say in that, and with its `sneak_attacks` by spy.
    """
    attackers = fighters(position, unit_of(position, position.pieces[attacker]))
    if blocker is None:
        return {"blocked": False, "attack": arithmetic.attack_of(attackers)}
    blockers = fighters(position, unit_of(position, position.pieces[blocker]))
    rule = position.setup.rules.battle
    clash = arithmetic.clash(attackers, blockers, rule)
    by_fate = rule == "margin" and clash.winner is not None
    return {
        "blocked": True,
        "winner": clash.winner,
        "attacker": _side(clash.attackers, by_fate),
        "blocker": _side(clash.blockers, by_fate),
    }


def _side(force: Force, by_fate: bool) -> View:
    has_choice = len(force.fighters) > 1 if by_fate else arithmetic.odd_point_takers(force)
    return {
        **totals(force),
        **damage_taken(force, arithmetic.even_shares(force)),
        "open": bool(has_choice),
        "sneak_attacks": _spies(force.fighters),
    }


def _spies(unit: Sequence[Fighter]) -> dict[str, int]:
    return {fighter.key: fighter.sneak_attack for fighter in unit if fighter.sneak_attack}
