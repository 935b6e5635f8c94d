"""Rules of thumb for the Command phase: combine, build up, pick a mode, then close ranks."""

from collections.abc import Mapping, Sequence
from typing import Final, TypeAlias

from playmat.core.state import PASS, Action
from playmat.games.ccg.rules.equipment import hosts
from playmat.games.ccg.rules.pieces import STANDING, Piece
from playmat.games.ccg.rules.setup import Spec
from playmat.games.ccg.rules.targets import works
from playmat.games.ccg.rules.units import commanders_above, unit_of
from playmat.games.ccg.strategy.effects import effects_worth
from playmat.games.ccg.strategy.outlook import ENERGON, Outlook
from playmat.games.ccg.strategy.worth import card_worth, mode_worth, on_arrival

Menu: TypeAlias = Mapping[str, Sequence[str]]
"""The legal actions by their verb: for each, the things that may follow it."""

_TOGETHER: Final = 3.0
"""What it is worth to a character to be in the same mode as its friends, and so in their unit."""
_HALF_DAMAGE: Final = 1.3
"""CCG-36: how much more a gestalt is worth than its numbers."""


def command(look: Outlook, menu: Menu) -> Action:
    for rule in (_form, _build, _transform, _assign, _move):
        if action := rule(look, menu):
            return action
    return PASS


def _form(look: Outlook, menu: Menu) -> Action | None:
    """A gestalt forms if it is more than the sum of its parts."""
    specs = look.table.setup.specs
    for name in menu.get("form", ()):
        parts = sum(mode_worth(specs[part], 0) for part in specs[name].parts)
        if _HALF_DAMAGE * card_worth(specs[name]) > parts:
            return f"form {name}"
    return None


def _build(look: Outlook, menu: Menu) -> Action | None:
    """The best of the cards and repairs that together make the most of the pool."""
    specs = look.table.setup.specs
    offers = [
        (_play_worth(look, specs[name]), specs[name].cost, f"play {name}")
        for name in menu.get("play", ())
        for _ in range(look.player.hand.count(name))
    ]
    for label in menu.get("repair", ()):
        spec = look.own(label).spec
        offers.append((0.6 * mode_worth(spec, 0), spec.card.repair, f"repair {label}"))
    baskets: dict[int, tuple[float, Action | None]] = {0: (0.0, None)}
    for worth, cost, action in sorted(offers, reverse=True):
        for spent, (total, first) in [*baskets.items()]:
            fuller = total + worth - ENERGON * cost
            if spent + cost <= look.player.energon and fuller > baskets.get(spent + cost, (0,))[0]:
                baskets[spent + cost] = fuller, first or action
    return max(baskets.values(), key=lambda basket: basket[0])[1]


def _play_worth(look: Outlook, spec: Spec) -> float:
    worth = card_worth(spec)
    for ability in on_arrival(spec):
        if not ability.condition:
            worth += min(effects_worth(look, None, ability.effects), 0)
    if spec.teams and all(friend.spec is not spec for friend in look.friends):
        worth += 4
    return worth


def _is_dodged(look: Outlook) -> bool:
    """CCG-31: whether an enemy could block Rundown with a transformed unit."""
    table = look.table
    return any(
        piece.mode and piece.seat != look.seat and piece.place is STANDING and key != table.location
        for key, piece in table.pieces.items()
    )


def best_mode(look: Outlook, piece: Piece, among: Sequence[int]) -> int:
    dodged, spec = _is_dodged(look), piece.spec
    return max(among, key=lambda mode: _worth_in(piece, mode, dodged) - spec.faces[mode].cost)


def _worth_in(piece: Piece, mode: int, dodged: bool) -> float:
    cost = 0 if mode == piece.mode else piece.spec.faces[mode].cost
    return mode_worth(piece.spec, mode, dodged) - ENERGON * cost


def _gain(piece: Piece, dodged: bool) -> float:
    """How much better a character is transformed than as a robot."""
    modes = range(1, len(piece.spec.faces))
    best = max([_worth_in(piece, mode, dodged) for mode in modes], default=0.0)
    return best - mode_worth(piece.spec, 0)


def _goes_alone(piece: Piece) -> bool:
    return piece.spec.is_base or piece.spec.is_minicon


def _transform(look: Outlook, menu: Menu) -> Action | None:
    """The army takes the mode that suits most of it, so that it can fight as one."""
    if "transform" not in menu:
        return None
    table, dodged = look.table, _is_dodged(look)
    army = [piece for piece in look.friends if not piece.healing and not _goes_alone(piece)]
    rolls_out = sum([max(_gain(piece, dodged), -_TOGETHER) for piece in army]) > 0
    pull = (_TOGETHER if rolls_out else -_TOGETHER) * (len(army) > 1)
    for label in menu["transform"]:
        piece = look.own(label)
        unit = unit_of(table, piece) or [piece]
        gain = sum([_gain(each, dodged) + (0 if _goes_alone(each) else pull) for each in unit])
        if (gain > 0) != bool(piece.mode):
            return f"transform {label}"
    for label in menu.get("switch", ()):
        unit = unit_of(table, look.own(label))
        if all(
            best_mode(look, piece, (piece.mode, 3 - piece.mode)) != piece.mode for piece in unit
        ):
            return f"switch {label}"
    return None


def _assign(look: Outlook, menu: Menu) -> Action | None:
    """Every unit joins a bigger one if it can, the best commanders first."""
    heads = [look.own(label) for label in menu.get("assign", ())]
    heads = [piece for piece in heads if piece.key not in look.table.leaders]
    if not heads:
        return None
    return (
        f"assign {max(heads, key=lambda piece: (piece.leadership, card_worth(piece.spec))).label}"
    )


def commander_worth(look: Outlook, leader: Piece) -> tuple[int, int, int]:
    """The most Leadership bonuses, then the biggest unit, then the sturdiest commander."""
    chain = [look.fighters[key] for key in (leader.key, *commanders_above(look.table, leader.key))]
    unit = unit_of(look.table, leader)
    return sum(each.leads for each in chain), len(unit), chain[0].endurance


def _move(look: Outlook, menu: Menu) -> Action | None:
    """Equipment that lies idle goes to somebody who can use it."""
    for label in menu.get("move", ()):
        piece = look.own(label)
        if not works(look.table, piece) and hosts(piece.spec, look.friends, but=piece.host):
            return f"move {label}"
    return None


def host_worth(look: Outlook, host: Piece) -> tuple[bool, int, int]:
    """A fighter in the biggest unit, and one that is likely to stay standing."""
    fighter = look.fighters[host.key]
    fights = fighter.strength > 0 and host.key != look.table.location
    return fights, len(unit_of(look.table, host)), fighter.endurance
