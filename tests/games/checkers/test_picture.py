import re
from html import unescape

import pytest

import playmat
from playmat.core.match import Match
from tests.tables.helpers import present, screen_of, table_of

DOUBLE_JUMP = "B:W14,22,32:B1,10"


def frame_of(fen=None, moves="", *switches, reader="a", **options):
    match = Match(playmat.load("checkers", fen=fen, **options))
    for move in moves.split():
        match.play(move)
    screen = screen_of(table_of(match, "ab"), reader, *switches)
    return list(screen.start(len(match.steps) - 1))[-1] if moves else present(screen)


def attribute(frame, pick, name):
    element = re.search(rf'<div [^>]*data-pick="{pick}"[^>]*>', frame.html)[0]
    return unescape(re.search(rf'{name}="([^"]*)"', element)[1])


@pytest.mark.parametrize(
    ("reader", "switches", "top_left"),
    [("a", [], "32"), ("b", [], "1"), ("a", ["flip"], "1"), ("b", ["flip"], "32")],
)
def test_the_readers_side_is_nearest_unless_flipped(reader, switches, top_left):
    html = frame_of(None, "", *switches, reader=reader).html
    assert re.search(r"<small[^>]*>(\d+)", html)[1] == top_left


def test_chk_3_only_box_rules_offer_to_stop_part_way():
    def captures(rules):
        choices = frame_of(DOUBLE_JUMP, rules=rules).now.choices
        return {(each.picks, each.button) for each in choices if "x" in each.actions[0]}

    whole = (("piece 10", "17", "26"), None)
    assert captures("english") == {whole}
    assert captures("box") == {whole, (("piece 10", "17"), "Stop here")}


def test_chk_3_a_due_capture_is_pointed_out():
    frame = frame_of(DOUBLE_JUMP, rules="english")
    assert frame.now.prompt == "Red: You must capture, from 10."
    assert attribute(frame, "piece 10", "aria-label") == "Square 10, red man, can capture"
    assert attribute(frame, "piece 1", "data-why") == "You must capture, with the piece on 10."


def test_a_piece_that_cannot_move_says_why():
    frame = frame_of()
    assert "blocked" in attribute(frame, "piece 1", "data-why")
    assert attribute(frame, "piece 21", "data-why") == "That piece is Purple's."


@pytest.mark.parametrize(
    ("switches", "side"), [([], "cross"), (["flip"], "cross is-above is-left")]
)
def test_the_mark_of_a_hop_lies_on_the_piece_that_was_jumped(switches, side):
    html = frame_of("B:W14,23:B9", "", *switches).html
    assert re.findall(r'class="(cross[^"]*)"', html) == [side]


def test_a_capture_hops_along_its_path_and_is_counted_beside_the_name():
    frame = frame_of(DOUBLE_JUMP, "10x17x26")
    assert attribute(frame, "piece 26", "data-from") == "piece 10"
    assert attribute(frame, "piece 26", "data-via") == "17"
    assert "just captured" in attribute(frame, "14", "aria-label")
    assert re.findall(r"(\d+) captured", frame.html) == ["2"]


def test_chk_4_a_crowned_man_turns_to_gold():
    frame = frame_of("B:W12:B27", "27-31")
    assert 'src="art:red-king" alt="" data-effect="flip"' in frame.html


@pytest.mark.parametrize(("rules", "words"), [("box", "optional"), ("english", "forced")])
def test_the_board_says_which_rules_are_in_force(rules, words):
    assert f"captures are {words}" in frame_of(rules=rules, reader=None).html


def test_a_game_ends_on_the_winners_king_and_the_captures():
    ending = frame_of("B:W14,22:B1,10", "10x17x26").now.ending
    assert ending.pictures == ["art:red-king"]
    assert re.fullmatch(r"Pieces captured: .+ 2, .+ 0", ending.score)


def test_an_empty_square_says_how_to_reach_it():
    assert "then a square with a dot" in attribute(frame_of(), "16", "data-why")
