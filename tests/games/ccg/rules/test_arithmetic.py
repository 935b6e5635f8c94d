from itertools import product
from random import Random

from playmat.games.ccg.rules.arithmetic import Fighter, Force, fated_shares, open_fates


def chosen_in_every_way(force, fates=()):
    if len(fates) == len(force.fighters):
        return {fates}
    choices = open_fates(force, fates)
    assert choices
    return set().union(*(chosen_in_every_way(force, (*fates, fate)) for fate in choices))


def test_ccg_26_the_fates_on_offer_are_those_of_every_way_to_place_the_damage():
    rng = Random(1)
    for _ in range(80):
        unit = tuple(
            Fighter(str(key), 0, rng.randrange(7), rng.choice([0, 4, 23]), gestalt=key == 1)
            for key in range(rng.randint(1, 3))
        )
        force = Force(unit, 0, 0, damage := rng.randrange(55), rng.random() < 0.7)
        splits = (
            (*shares, damage - sum(shares))
            for shares in product(range(damage + 1), repeat=len(unit) - 1)
            if sum(shares) <= damage
        )
        reachable = {tuple(map(force.fate, unit, shares)) for shares in splits}
        assert chosen_in_every_way(force) == reachable
        for fates in reachable:
            shares = fated_shares(force, fates)
            assert (sum(shares), tuple(map(force.fate, unit, shares))) == (damage, fates)
