import pytest

import playmat
from playmat.bots import make_bot
from playmat.bots.general import GeneralBot
from playmat.core.errors import IllegalAction, OptionError
from tests.core.toy import Toy, dealt


def choices(seeds):
    match = dealt()
    return [make_bot("random", match.game, seed=seed).choose(match.state) for seed in seeds]


def test_the_random_bot_takes_any_legal_action_and_no_other():
    assert set(choices(range(40))) == {"wait", "show", "pass"}


def test_a_seed_repeats_a_choice():
    assert choices(range(20)) == choices(range(20))


def test_a_game_with_no_strategy_gets_the_general_bot():
    assert isinstance(make_bot("normal", Toy.load({})), GeneralBot)
    assert not isinstance(make_bot("normal", playmat.load("tictactoe")), GeneralBot)


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(OptionError, match=r'no bot "genius".*random'):
        make_bot("genius", Toy.load({}))


def test_a_bot_cannot_choose_for_chance():
    game = Toy.load({})
    with pytest.raises(IllegalAction, match="No seat has a choice"):
        make_bot("random", game).choose(game.new_state())
