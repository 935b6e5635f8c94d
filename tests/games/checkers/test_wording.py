import pytest

from playmat.games.checkers.wording import CheckersWording
from tests.games.checkers.helpers import position

WORDS = CheckersWording(["Ana", "Ben"])


@pytest.mark.parametrize(
    ("fen", "move", "sentence", "forecast"),
    [
        (None, "11-15", "Ana moves a man from 11 to 15.", ""),
        ("W:WK5:B12", "5-1", "Ben moves a King from 5 to 1.", ""),
        (
            "B:WK18,27:B14",
            "14x23x32",
            "Ana jumps a man from 14 to 23 to 32, capturing the King on 18 and the man on 27. "
            "It reaches the far row and is crowned King.",
            "captures 18 and 27, and makes a King",
        ),
    ],
)
def test_a_move_in_words(fen, move, sentence, forecast):
    state = position(fen)
    assert WORDS.action(state.view(None), move) == forecast
    assert [WORDS.event(event) for event in state.narrate(move)] == [sentence]


def test_the_prompt_points_out_captures():
    assert WORDS.prompt(position().view(0), 0) == "Move a piece."
    assert WORDS.prompt(position("B:W14:B10").view(0), 0) == "You must capture: 10x17."
    assert "may capture" in WORDS.prompt(position("B:W14:B10", "box").view(0), 0)
