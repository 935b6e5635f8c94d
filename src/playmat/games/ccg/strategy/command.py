"""Rules of thumb for the Command phase: combine, build up, pick a mode, then close ranks."""

from collections.abc import Mapping, Sequence
from typing import Final, TypeAlias

from playmat.core.state import PASS, Action
from playmat.games.ccg.rules.arithmetic import Fighter, attack_of
from playmat.games.ccg.rules.equipment import hosts
from playmat.games.ccg.rules.gestalts import UPKEEP
from playmat.games.ccg.rules.pieces import Piece
from playmat.games.ccg.rules.setup import Spec
from playmat.games.ccg.rules.stats import LED_ENDURANCE, LED_STRENGTH
from playmat.games.ccg.rules.targets import works
from playmat.games.ccg.rules.units import commanders_above, unit_of
from playmat.games.ccg.strategy.combat import GAME, best_raid
from playmat.games.ccg.strategy.effects import effects_worth
from playmat.games.ccg.strategy.outlook import ENERGON, Outlook
from playmat.games.ccg.strategy.stance import best_mode, to_transform
from playmat.games.ccg.strategy.worth import card_worth, mode_worth, on_arrival

Menu: TypeAlias = Mapping[str, Sequence[str]]
"""The legal actions by their verb: for each, the things that may follow it."""

_HALF_DAMAGE: Final = 1.3
"""CCG-36: how much more a gestalt is worth than its numbers."""
_CHEAP: Final = 2
"""A gestalt that costs no more than this is worth forming for a single turn."""


def command(look: Outlook, menu: Menu) -> Action:
    for rule in (_form, _build, _transform, _assign, _move):
        if action := rule(look, menu):
            return action
    return PASS


def _form(look: Outlook, menu: Menu) -> Action | None:
    """A gestalt forms if it is more than the sum of its parts, and is cheap or can be fed."""
    for name in menu.get("form", ()):
        specs, player = look.position.setup.specs, look.player
        gestalt = specs[name]
        parts = sum([mode_worth(specs[part], 0) for part in gestalt.parts])
        is_fed = player.energon - gestalt.cost + player.income >= UPKEEP + look.upkeep
        if (is_fed or gestalt.cost <= _CHEAP) and _HALF_DAMAGE * card_worth(gestalt) > parts:
            return f"form {name}"
    return None


def _build(look: Outlook, menu: Menu) -> Action | None:
    """The best of the cards and repairs that together make the most of the pool."""
    if "play" not in menu and "repair" not in menu:
        return None
    specs, pool = look.position.setup.specs, look.spare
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
            if spent + cost <= pool and fuller > baskets.get(spent + cost, (0,))[0]:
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


def _transform(look: Outlook, menu: Menu) -> Action | None:
    if "transform" in menu and (label := to_transform(look, menu["transform"])):
        return f"transform {label}"
    for label in menu.get("switch", ()):
        unit = unit_of(look.position, look.own(label))
        if all(
            best_mode(look, piece, (piece.mode, 3 - piece.mode)) != piece.mode for piece in unit
        ):
            return f"switch {label}"
    return None


def _assign(look: Outlook, menu: Menu) -> Action | None:
    """Every unit joins a bigger one if it can, the best commanders first, unless all scatter."""
    if "assign" not in menu:
        return None
    pieces, leaders = [look.own(label) for label in menu["assign"]], look.position.leaders
    if wins_by_scattering(look):
        return next((f"assign {piece.label}" for piece in pieces if piece.key in leaders), None)
    heads = [piece for piece in pieces if piece.key not in leaders]
    if not heads:
        return None
    return (
        f"assign {max(heads, key=lambda piece: (piece.leadership, card_worth(piece.spec))).label}"
    )


def wins_by_scattering(look: Outlook) -> bool:
    """Whether lone attackers would finish an opponent who has too few units to block them all."""
    position = look.position
    most = sum([piece.face.number or piece.spec.card.strength for piece in look.friends])
    for seat in position.opponents(look.seat):
        if position.players[seat].hit_points > most:
            continue
        front = look.front(look.seat, seat)
        alone = [_unled(look, fighter) for unit in front.attackers for fighter in unit]
        swarm = tuple([(fighter,) for fighter in alone if fighter.strength > 0])
        unblocked = sorted([attack_of(unit) for unit in swarm], reverse=True)[len(front.blockers) :]
        may_win = sum(unblocked) >= front.defender_life
        if may_win and best_raid(front._replace(attackers=swarm)).gain > GAME / 2:
            return True
    return False


def _unled(look: Outlook, fighter: Fighter) -> Fighter:
    leaders = sum(
        [look.fighters[key].leads for key in commanders_above(look.position, fighter.key)]
    )
    return fighter._replace(
        strength=fighter.strength - leaders * LED_STRENGTH,
        endurance=fighter.endurance - leaders * LED_ENDURANCE,
    )


def commander_worth(look: Outlook, leader: Piece) -> tuple[int, int, int]:
    """The most Leadership bonuses, then the biggest unit, then the sturdiest commander."""
    chain = [
        look.fighters[key] for key in (leader.key, *commanders_above(look.position, leader.key))
    ]
    unit = unit_of(look.position, leader)
    return sum(each.leads for each in chain), len(unit), chain[0].endurance


def _move(look: Outlook, menu: Menu) -> Action | None:
    """Equipment that lies idle goes to somebody who can use it."""
    for label in menu.get("move", ()):
        piece = look.own(label)
        if not works(look.position, piece) and hosts(piece.spec, look.friends, but=piece.host):
            return f"move {label}"
    return None


def host_worth(look: Outlook, host: Piece) -> tuple[bool, int, int]:
    """A fighter in the biggest unit, and one that is likely to stay standing."""
    fighter = look.fighters[host.key]
    fights = fighter.strength > 0 and host.key != look.position.location
    return fights, len(unit_of(look.position, host)), fighter.endurance
