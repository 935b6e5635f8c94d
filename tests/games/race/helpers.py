"""Positions of the race, reached by putting pawns and cards in place."""

from importlib import resources
from pathlib import Path

import playmat
from playmat.games.race.components.board_reader import load_board
from playmat.games.race.rules.setup import BattlePile

BOARD_TEXT = (resources.files("playmat.games.race") / "data/board.toml").read_text(encoding="utf-8")
PLAIN_TEXT = Path(__file__).with_name("board.toml").read_text(encoding="utf-8")
PLAIN = load_board(PLAIN_TEXT)
TOWER = PLAIN.tower


def board(**changes):
    """The tests' board as data, with some of its tables replaced."""
    return PLAIN.as_data() | changes


def race(**options):
    """The game, on the tests' board unless another is given."""
    return playmat.load("race", **{"board": board(), **options})


def position(*spaces, hand=(), empty=(), cards=0, players=4, **options):
    """The start of seat 0's turn. It holds `hand`, and a card of the first `cards` enemies."""
    state = race(players=players, **options).new_state()
    state.spaces[: len(spaces)] = spaces
    state.hands[0] = tuple(hand)
    for card in hand:
        state.power_pile[card] -= 1
    for location in empty:
        state.piles[location] = BattlePile(0)
    state.trophies[0] = tuple((location, 0) for location in range(cards))
    state._begin_turn(may_battle_again=False)
    return state


def play(state, *actions):
    """Take these actions, and give the events."""
    return [event for action in actions for event in state.narrate(action)]


def duel(ours, theirs):
    return f"autobot spins {ours}", f"enemy spins {theirs}"


def in_battle(**setting):
    """Seat 0 has turned over a Meltdown card that adds 1."""
    state = position(4, **setting)
    if state.to_act == 0:
        state.apply("spin")
    play(state, "autobot spins 1", "turns over card 3")
    return state


def seat(state, number=0):
    return state.view(None)["seats"][number]


def phase(state):
    view = state.view(None)
    return view["turn"], view["phase"]


def facts(events, kind):
    (found,) = (event.facts for event in events if event.kind == kind)
    return found
