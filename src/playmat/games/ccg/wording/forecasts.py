"""How an attack or a block would go if nobody played a card, worked out from a view."""

from collections.abc import Sequence
from itertools import chain

from playmat.core.text import listed
from playmat.games.ccg.rules import arithmetic
from playmat.games.ccg.rules.actions import piece_of
from playmat.games.ccg.rules.arithmetic import Clash, Fate, Fighter, Force
from playmat.games.ccg.rules.view import CcgView, battle_in
from playmat.games.ccg.wording.names import Namer, all_called, called, points, sentences


def members(view: CcgView, key: str) -> list[str]:
    """The unit that a standing character is in."""
    units = view["players"][view["pieces"][key]["seat"]]["units"]
    return next((unit["members"] for unit in units if key in unit["members"]), [key])


def opponents(view: CcgView, seat: int) -> list[int]:
    return [each for each, it in enumerate(view["players"]) if each != seat and not it["lost_by"]]


def fighters(view: CcgView, keys: Sequence[str]) -> list[Fighter]:
    return [
        Fighter(
            key,
            piece["strength"],
            piece["endurance"],
            piece["damage"],
            transformed=bool(piece["turned"]),
            runs_down=piece["rundown"],
            gestalt=bool(piece["parts"]),
            kills_giants=piece["giant_killer"],
            sneak_attack=piece["sneak_attack"],
            leads=piece["leads"],
        )
        for key in keys
        for piece in [view["pieces"][key]]
    ]


def ready_blockers(view: CcgView, seat: int) -> list[list[str]]:
    """CCG-20, CCG-28, CCG-34: a seat's units that could still block this turn."""

    def is_ready(key: str) -> bool:
        piece = view["pieces"][key]
        return not ("blocked" in piece["did"] or piece["healing"] or key == view["location"])

    units = (unit["members"] for unit in view["players"][seat]["units"])
    return [unit for unit in units if all(map(is_ready, unit))]


def of_attack(namer: Namer, view: CcgView, key: str, defenders: Sequence[int]) -> str:
    """The unit's totals, and how it would fare against each unit that could block it."""
    attackers = members(view, key)
    own = fighters(view, attackers)
    blockers = [unit for seat in defenders for unit in ready_blockers(view, seat)]
    by_winner: dict[str | None, list[str]] = {"attacker": [], None: [], "blocker": []}
    for unit in blockers:
        clash = arithmetic.clash(own, fighters(view, unit), namer.rules.battle)
        name = _blocker_name(namer, unit, with_owner=len(defenders) > 1)
        price = " (with losses)" * _has_losses(clash, namer.rules.battle)
        by_winner[clash.winner].append(name + price)
    results = [
        f"{verb} {listed(units)}."
        for verb, units in zip(("Beats", "Stalemates", "Loses to"), by_winner.values(), strict=True)
        if units
    ]
    totals = f"Attack {arithmetic.attack_of(own)}, defense {arithmetic.defense_of(own)}."
    if not results:
        return f"{totals} Nobody can block it."
    has_spy = any(view["pieces"][each]["sneak_attack"] for each in chain(attackers, *blockers))
    return sentences(totals, *results, "Sneak Attacks may change this." * has_spy)


def _blocker_name(namer: Namer, unit: Sequence[str], *, with_owner: bool) -> str:
    first = unit[0]
    if len(unit) == 1:
        return namer.owned(first) if with_owner else called(first)
    owner = namer.names[piece_of(first).seat]
    return f"{owner}'s unit under {called(first)}" if with_owner else f"{called(first)}'s unit"


def _has_losses(clash: Clash, rule: str) -> bool:
    """CCG-24, CCG-26: whether an attacker that is not beaten would still see somebody fall."""
    force = clash.attackers
    if clash.winner == "blocker" or not force.damage:
        return False
    size = len(force.fighters)
    if clash.winner and rule == "margin":
        return Fate.STANDS not in arithmetic.open_fates(force, [Fate.STANDS] * (size - 1))
    each, odd = divmod(force.damage, size)
    if any(force.fate(one, each) is not Fate.STANDS for one in force.fighters):
        return True
    sturdy = (
        sum(force.fate(one, each + 1) is Fate.STANDS for one in force.fighters) if odd else size
    )
    # The winner puts the odd points where they do no harm, and in a stalemate the blocker does not.
    return sturdy < (odd if clash.winner else size)


def of_battle(namer: Namer, view: CcgView, blockers: Sequence[str], seat: int) -> str:
    """The battle being fought, with these blockers, spoken to one of its two players."""
    battle = battle_in(view)
    attacking, blocking = fighters(view, battle["attackers"]), fighters(view, blockers)
    if not blocking:
        return f"{_loses(namer, battle['defender'], seat, arithmetic.attack_of(attacking))}."
    clash = arithmetic.clash(attacking, blocking, namer.rules.battle)
    role = "attacker" if seat == battle["attacker"] else "blocker"
    verdict = "You win." if clash.winner == role else "You lose." if clash.winner else "Stalemate."
    if any(each.sneak_attack for each in attacking + blocking):
        verdict = f"Sneak Attacks aside, {verdict.lower()}"
    by_fate = namer.rules.battle == "margin" and clash.winner is not None
    if by_fate and max(len(attacking), len(blocking)) > 1:
        verdict += f" {'You share' if clash.winner == role else 'They share'} out the damage."
    sides = [(clash.attackers, battle["attacker"]), (clash.blockers, battle["defender"])]
    sides.sort(key=lambda side: side[1] != seat)
    return sentences(verdict, *(_losses(namer, *side, seat, by_fate) for side in sides))


def _losses(namer: Namer, force: Force, owner: int, seat: int, by_fate: bool) -> str:
    shares = arithmetic.even_shares(force)
    fates = {one.key: force.fate(one, it) for one, it in zip(force.fighters, shares, strict=True)}
    if len(shares) > 1 and by_fate:
        falls = []
    elif arithmetic.odd_point_takers(force):
        falls = ["an odd point decides who falls"]
    else:
        falls = [
            f"{all_called(keys)} {'is' if len(keys) == 1 else 'are'} {fate}"
            for fate in (Fate.DISABLED, Fate.DESTROYED)
            if (keys := [key for key in fates if fates[key] is fate])
        ]
    side = "Your unit" if owner == seat else "Theirs"
    is_halved = force.damage and force.halves_gestalts and any(it.gestalt for it in force.fighters)
    taken = f"{side} takes {force.damage}{' (a gestalt halves its share)' * bool(is_halved)}"
    losses = ": ".join(filter(None, [taken, listed(falls)]))
    overflow = force.overflow(shares)
    return f"{losses}. {_loses(namer, owner, seat, overflow)}." if overflow else f"{losses}."


def _loses(namer: Namer, loser: int, seat: int, amount: int) -> str:
    subject = "You lose" if loser == seat else f"{namer.names[loser]} loses"
    return f"{subject} {points(amount)}"
