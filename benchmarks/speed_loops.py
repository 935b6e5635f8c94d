"""One random game in each engine, by the same loop: until it is over, take any legal action.

Each function sets an engine up, and gives back a function that plays a game from its start.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import playmat


class Played(NamedTuple):
    actions: int
    """The calls that moved the game on."""
    by_chance: int = 0
    """How many of those were spins, rolls and draws."""


Loop = Callable[[Random], Played]


def ours(game_id: str, **options: object) -> Loop:
    game, chance = playmat.load(game_id, **options), playmat.CHANCE

    def without_chance(rng: Random) -> Played:
        state, actions = game.new_state(), 0
        while not state.is_over:
            state.apply(rng.choice(state.legal_actions()))
            actions += 1
        return Played(actions)

    def with_chance(rng: Random) -> Played:
        state, actions, by_chance = game.new_state(), 0, 0
        while not state.is_over:
            if state.to_act is chance:
                outcomes, odds = zip(*state.chance_outcomes())  # noqa: B905 - as a user writes it
                state.apply(rng.choices(outcomes, odds)[0])
                by_chance += 1
            else:
                state.apply(rng.choice(state.legal_actions()))
            actions += 1
        return Played(actions, by_chance)

    return with_chance if game.all_chance_outcomes() else without_chance


def open_spiel(name: str) -> Loop:
    import pyspiel

    game = pyspiel.load_game(name)

    def play(rng: Random) -> Played:
        state, actions = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            actions += 1
        return Played(actions)

    return play


def rlcard_uno() -> Loop:
    """The game within the environment, which would add the cost of encoding each state."""
    import rlcard

    game = rlcard.make("uno", config={"seed": 1}).game

    def play(rng: Random) -> Played:
        (state, _), actions = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            actions += 1
        return Played(actions)

    return play


def catanatron() -> Loop:
    """Four players, and its own limit on turns."""
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    players = [RandomPlayer(colour) for colour in Color]

    def play(rng: Random) -> Played:
        game, actions = Game(players, seed=rng.randrange(1, 2**32)), 0
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            game.execute(rng.choice(game.state.playable_actions))
            actions += 1
        return Played(actions)

    return play
