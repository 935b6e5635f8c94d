"""The levels and the analyst, against a plain minimax that knows only the rules."""

from itertools import pairwise
from random import Random

import pytest

import playmat
from playmat.bots import LEVELS
from playmat.lab.intervals import wilson
from playmat.lab.simulation import Simulation
from tests.games.tictactoe.helpers import GAME, after, completing, open_positions

ANALYST = GAME.analyst()
ENDINGS = {}


def child(state, square):
    state = state.copy()
    state.apply(square)
    return state


def ending(state, square):
    """With best play after this move: the mover's share of the win, and the moves that it takes."""
    key = (*state.held, square)
    if key not in ENDINGS:
        following = child(state, square)
        if following.is_over:
            ENDINGS[key] = (1 if following.outcome.winners else 0.5), 1
        else:
            share, moves = best_ending(following)
            ENDINGS[key] = 1 - share, moves + 1
    return ENDINGS[key]


def best_ending(state):
    endings = [ending(state, square) for square in state.legal_actions()]
    return max(endings, key=lambda end: (end[0], -end[1] if end[0] == 1 else end[1]))


def picks(level, moves, seeds=200):
    return [playmat.make_bot(level, GAME, seed=seed).choose(after(moves)) for seed in range(seeds)]


@pytest.mark.slow
def test_hard_never_loses_and_takes_the_quickest_forced_win_in_every_position():
    bots = [playmat.make_bot("hard", GAME, seed=seed) for seed in range(2)]
    for state in open_positions():
        assert {ending(state, bot.choose(state)) for bot in bots} == {best_ending(state)}


def test_hard_varies_its_openings():
    assert set(picks("hard", "", seeds=30)) == {"a1", "a3", "c1", "c3"}


def test_normal_always_wins_at_once_or_else_blocks():
    bot = playmat.make_bot("normal", GAME, seed=1)
    for state in open_positions():
        board, seat = state.view(None)["board"], state.to_act
        urgent = completing(board, seat) or completing(board, 1 - seat)
        assert bot.choose(state) in (urgent or state.legal_actions())


def test_normal_likes_the_centre_and_then_any_corner():
    assert set(picks("normal", "", seeds=30)) == {"b2"}
    assert set(picks("normal", "b2", seeds=30)) == {"a1", "a3", "c1", "c3"}


def test_easy_takes_its_own_win_but_overlooks_threats_and_slanting_ones_most():
    assert set(picks("easy", "a1 b1 a2 b2")) == {"a3"}
    straight, slanting = (
        picks("easy", "a1 c2 a2").count("a3"),
        picks("easy", "a1 a2 b2").count("c3"),
    )
    assert 50 < slanting < 110 < straight < 180


def test_easy_builds_a_line_of_its_own():
    assert set(picks("easy", "b1 b2")) == {"a1", "c1"}


@pytest.mark.parametrize(("lower", "upper"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(lower, upper):
    tally = Simulation(GAME, [upper, lower], seed=2).run(400)
    assert wilson(tally.wins("bot")[0] + tally.draws / 2, 400)[0] > 0.5


def test_the_analyst_is_exact_and_has_a_reason_in_every_position():
    wording = GAME.wording(["Ana", "Bob"])
    for state in open_positions():
        analysis = ANALYST.analyse(state, Random(0))
        assert analysis.chances == {move: ending(state, move)[0] for move in state.legal_actions()}
        assert ending(state, analysis.best) == best_ending(state)
        assert ANALYST.chances(state)[state.to_act] == best_ending(state)[0]
        reason = ANALYST.reason(state, analysis, wording)
        assert reason.endswith(".")
        assert "at ," not in reason
        if "makes a fork" in reason:
            board = child(state, analysis.best).view(None)["board"]
            assert len(completing(board, state.to_act)) > 1


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("", "It is safe, and Bob loses with 7 of the 8 replies."),
        ("a1 b1 a2 b2", "It completes a1-a2-a3."),
        ("a1 b2 a2", "It blocks Ana's line a1-a2-a3."),
        ("a1 b1 b2 c3", "It makes a fork: you threaten"),
        ("a1 b1", "Bob has to block at"),
        ("a1 b2 c3", "It holds the draw, whereas a3 would let Ana fork at c1."),
        ("a1 b1 b2 c3 a2", "Ana can still win at"),
    ],
)
def test_a_reason_names_the_win_the_block_or_the_fork(moves, reason):
    state = after(moves)
    analysis = ANALYST.analyse(state, Random(0))
    assert reason in ANALYST.reason(state, analysis, GAME.wording(["Ana", "Bob"]))
