"""One random game in each engine, by the same loop: until it is over, take any legal action.

Each function sets an engine up, and gives back a function that plays a game from its start and
counts the actions that players took. Spins, rolls and draws take their time, but are not counted.
"""

from collections.abc import Callable
from random import Random

import pyspiel
import rlcard
from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT

import playmat

Play = Callable[[Random], int]


def ours(game_id: str, **options: object) -> Play:
    game, chance = playmat.load(game_id, **options), playmat.CHANCE

    def without_chance(rng: Random) -> int:
        state, actions = game.new_state(), 0
        while not state.is_over:
            state.apply(rng.choice(state.legal_actions()))
            actions += 1
        return actions

    def with_chance(rng: Random) -> int:
        state, actions = game.new_state(), 0
        while not state.is_over:
            if state.to_act is chance:
                outcomes, odds = zip(*state.chance_outcomes())  # noqa: B905 - as a user writes it
                state.apply(rng.choices(outcomes, odds)[0])
            else:
                state.apply(rng.choice(state.legal_actions()))
                actions += 1
        return actions

    return with_chance if game.all_chance_outcomes() else without_chance


def open_spiel(name: str) -> Play:
    game = pyspiel.load_game(name)

    def play(rng: Random) -> int:
        state, actions = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            actions += 1
        return actions

    return play


def rlcard_uno() -> Play:
    """The game within the environment, which would add the cost of encoding each state."""
    game = rlcard.make("uno", config={"seed": 1}).game

    def play(rng: Random) -> int:
        (state, _), actions = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            actions += 1
        return actions

    return play


def catanatron() -> Play:
    """Four players, and its own limit on turns."""
    players = [RandomPlayer(colour) for colour in Color]

    def play(rng: Random) -> int:
        game, actions = Game(players, seed=rng.randrange(1, 2**32)), 0
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            game.execute(rng.choice(game.state.playable_actions))
            actions += 1
        return actions

    return play
