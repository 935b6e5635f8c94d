from collections import Counter
from functools import cache

import playmat

GAME = playmat.load("tictactoe")
LINES = [
    "a1 b1 c1",
    "a2 b2 c2",
    "a3 b3 c3",
    "a1 a2 a3",
    "b1 b2 b3",
    "c1 c2 c3",
    "a1 b2 c3",
    "a3 b2 c1",
]


def after(moves):
    state = GAME.new_state()
    for move in moves.split():
        state.apply(move)
    return state


def endings(state, known):
    """How many games from here each side wins. `known` gathers every position, with its state."""
    position = tuple(state.view(None)["board"].values())
    if position not in known:
        games = Counter([state.outcome.winners] if state.is_over else [])
        for square in state.legal_actions():
            child = state.copy()
            child.apply(square)
            games += endings(child, known)
        known[position] = games, state
    return known[position][0]


@cache
def open_positions():
    """Every position in which a seat has a move to make."""
    known = {}
    endings(GAME.new_state(), known)
    return [state for _, state in known.values() if not state.is_over]


def completing(board, seat):
    """The empty squares that would give a seat a line."""
    return {
        square
        for line in map(str.split, LINES)
        for square in line
        if board[square] is None and sum(board[other] == seat for other in line) == 2
    }
