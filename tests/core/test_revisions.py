"""A changed rule is an option, and a record of an older revision plays by its former value."""

from typing import Annotated, Literal

import pytest

from playmat.core.match import Match, replay
from playmat.core.options import About, Former
from playmat.games.tictactoe.game import TicTacToe
from playmat.games.tictactoe.options import TicTacToeOptions


class RevisedOptions(TicTacToeOptions):
    centre: Annotated[
        Literal["taken", "free"], About("Centre", "How b2 starts.", former=Former(2, "free"))
    ] = "taken"


class Revised(TicTacToe):
    """From revision 2, the first seat's opening move is made for it."""

    revision, options_type = 3, RevisedOptions

    def new_state(self):
        state = super().new_state()
        if self.options.centre == "taken":
            state.apply("b2")
        return state


def record_of(game, *actions):
    match = Match(game)
    for action in actions:
        match.play(action)
    return match.record()


def test_an_older_record_plays_as_it_did_and_can_be_finished_and_saved_again():
    match, error = replay(Revised, record_of(TicTacToe.load({}), "b2", "a1", "b1", "a2"))
    match.play("b3")
    again, second_error = replay(Revised, match.record())
    assert (error, second_error, match.record().revision) == (None, None, 3)
    assert (again.outcome.winners, again.game.options.centre) == ((0,), "free")


@pytest.mark.parametrize(("revision", "centre"), [(1, "free"), (2, "taken"), (3, "taken")])
def test_a_former_value_holds_only_before_its_revision(revision, centre):
    record = record_of(TicTacToe.load({})).model_copy(update={"revision": revision})
    assert replay(Revised, record).match.game.options.centre == centre
