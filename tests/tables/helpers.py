"""Tables and screens with no database and no workers, for tests of what is drawn."""

from random import Random

from playmat.storage.grants import Grant, TokenHash
from playmat.storage.tables import Saved, Score
from playmat.tables.screens import Screen
from playmat.tables.table import Services, Table
from playmat.tables.turns import settle


def table_of(match, holders):
    """`holders` has a name for each seat. Seats with the same name share a device."""
    keys = [Grant(seat, TokenHash(name), passes_alone=True) for seat, name in enumerate(holders)]
    saved = Saved(match.copy(), 0, keys, bot_seed=0, score=Score(wins=(0,) * len(holders)))
    table = Table("table", saved, Services(store=None, workers=None, rng=None))
    settle(table.match, keys, Random(len(match.steps)))
    return table


def screen_of(table, holder, *switches, narrow=False, rushed=False):
    screen = Screen(table, holder, lambda name: f"art:{name}", lambda: rushed)
    screen.switches, screen.narrow = frozenset(switches), narrow
    return screen


def present(screen):
    """The frame of the game as it stands."""
    return next(screen.start(len(screen.table.match.steps)))


def act(table, actions, rng):
    seat = table.to_act
    for action in actions:
        if table.to_act == seat:
            table.match.play(action)
    settle(table.match, table.keys, rng)
    table.number += 1
