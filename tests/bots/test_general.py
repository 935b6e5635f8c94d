"""The search that plays and analyses a game with no strategy of its own."""

from itertools import count
from random import Random

import pytest

import playmat
from playmat.bots import general, make_bot
from playmat.bots.chances import win_shares
from playmat.bots.general import GeneralAnalyst
from playmat.bots.mcts import TreeSearch
from playmat.core.state import Outcome
from playmat.lab.simulation import Simulation
from tests.bots.stakes import CARDS, STAKES, played
from tests.core.toy import dealt


def choices(level, *actions, seeds=3):
    state = played(*actions).state
    return [make_bot(level, STAKES, seed=seed).choose(state) for seed in range(seeds)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("actions", "best"),
    [
        (("two", "king", "keep"), "keep"),
        (("king", "five", "keep"), "toss"),
        (("two", "king", "swap"), "toss"),
        (("king", "two", "swap"), "keep"),
    ],
)
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_plays_the_odds(level, actions, best):
    assert set(choices(level, *actions)) == {best}


@pytest.mark.parametrize("level", general.GENERAL_LEVELS)
def test_even_the_true_state_tells_it_no_secret(level):
    first, *others = (choices(level, "eight", secret, seeds=2) for secret in ("two", "ten", "king"))
    assert others == [first, first]


def test_it_does_not_imagine_that_a_rival_sees_its_card():
    """A rival who saw the king would always toss, for 1/2. With a ten, a real one keeps: 5/8."""
    analysis = GeneralAnalyst(2).analyse(played("king", "two").state, Random(1))
    assert analysis.best == "keep"
    assert analysis.chances["keep"] >= 0.5
    assert not analysis.exact


def test_the_action_that_was_played_is_weighed_however_bad():
    analysis = GeneralAnalyst(2).analyse(played("king", "two").state, Random(1), "call king")
    assert analysis.chances["call king"] == 0
    assert list(analysis.chances.values()) == sorted(analysis.chances.values(), reverse=True)


def test_the_chart_sees_every_card():
    winning, losing = (played(*cards, "keep").state for cards in (CARDS[1::-1], CARDS[:2]))
    assert GeneralAnalyst(2).chances(winning) == pytest.approx([0.75, 0.25], abs=0.08)
    assert GeneralAnalyst(2).chances(losing) == pytest.approx([0.25, 0.75], abs=0.08)


@pytest.mark.slow
@pytest.mark.parametrize("levels", [("easy", "random"), ("normal", "easy")], ids="-".join)
def test_each_level_beats_the_one_below(levels, monkeypatch):
    game = playmat.load("tictactoe")
    monkeypatch.setattr(type(game), "strategy", lambda *_: None)
    wins = Simulation(game, levels, seed=1).run(60).wins("bot")
    assert wins[0] > 2 * wins[1]


@pytest.mark.slow
def test_hard_sees_a_fork_coming():
    game = playmat.load("tictactoe")
    state = played("a1", "b2", "c3", game=game).state
    assert {general.GeneralHard(game, seed).choose(state) for seed in range(3)} <= {
        "a2",
        "b1",
        "b3",
        "c2",
    }


def test_a_time_limit_replaces_the_fixed_work(monkeypatch):
    playouts, play_out = [], TreeSearch.play_out
    monkeypatch.setattr(general, "monotonic", count().__next__)
    monkeypatch.setattr(TreeSearch, "play_out", lambda search: playouts.append(play_out(search)))
    make_bot("easy", STAKES, seed=1, seconds=37).choose(played("two", "ten").state)
    assert len(playouts) == 37


def test_a_game_that_never_ends_still_gets_an_answer():
    match = dealt(rounds=10**9)
    assert make_bot("easy", match.game, seed=1).choose(match.state) in match.state.legal_actions()


def test_a_win_is_shared_among_the_winners_and_a_draw_among_all():
    assert win_shares(Outcome((0, 2), "tied"), 4) == (0.5, 0, 0.5, 0)
    assert win_shares(Outcome((), "level"), 4) == win_shares(None, 4) == (0.25,) * 4
