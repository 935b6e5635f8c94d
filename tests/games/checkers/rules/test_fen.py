import pytest

import playmat
from playmat import InputError
from playmat.games.checkers.rules.board import START
from playmat.games.checkers.rules.fen import read_fen, write_fen


@pytest.mark.parametrize(
    "text",
    [
        "W:W18,K24:B1,2,3",
        "W:WK24,18:B1-3.",
        "W:B1-3:W18,K24",
        "w:w18,k24:b1,2,3",
        " W : W 18, K 24, : B 01 - 03 . ",
        "W:W18,K24:R1–3",
        "W:Wd4,Kg3:Bb8,d8,f8",
        "W:W18,K24:B1-3:H0:F1",
        '[FEN "W:W18,K24:B1-3."]',
    ],
)
def test_ways_to_write_one_position(text):
    assert playmat.load("checkers", fen=text).options.fen == "W:W18,K24:B1,2,3"


def test_ranges_and_empty_sides():
    assert read_fen("B:W21-32:B1-12") == START
    assert write_fen(read_fen("B:W:BK1-3")) == "B:W:BK1,K2,K3"


def test_a_fen_may_be_as_long_as_the_limit():
    assert read_fen("B:W21-32:B1-12".ljust(1000)) == START


def test_a_blank_option_is_the_usual_start():
    assert playmat.load("checkers", fen=" ").options.fen is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("W18:B1", "side to move"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "side to move"),
        ("B:W18", "one of Black's"),
        ("B:W18:W19", "one of Black's"),
        ("B:W18:B18", "square 18 twice"),
        ("W:W31-50:B1-20", '"50".*8x8'),
        ("W:Wa2:B1", '"a2".*dark squares'),
        ("B:W18:B12-1", "backwards"),
        ("B:WQ18:B1", '"q18" where a square belongs'),
        ("B:W2:B5", "White man on 2.*K2"),
        ("B:W:B", "no pieces"),
        pytest.param("B:W18:B" + "1," * 600, "limit", id="long"),
    ],
)
def test_a_bad_fen_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        playmat.load("checkers", fen=text)


def test_all_problems_come_at_once():
    with pytest.raises(InputError) as caught:
        read_fen("B:W0,18:B18,30")
    assert len(caught.value.problems) == 3
