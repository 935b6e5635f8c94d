import playmat
from playmat.core.match import Match
from playmat.core.record import Seat
from tests.tables.helpers import present, screen_of, table_of


def test_a_game_ends_on_the_winners_shield_and_the_games_won():
    match = Match(playmat.load("tictactoe"), [Seat(name="Ana"), Seat(name="Bo")])
    for square in ("a1", "b1", "a2", "b2", "c3", "b3"):
        match.play(square)
    ending = present(screen_of(table_of(match, "ab"), "a")).now.ending
    assert ending.pictures == ["art:decepticon"]
    assert ending.score == "Ana: 0 · Bo: 1"
