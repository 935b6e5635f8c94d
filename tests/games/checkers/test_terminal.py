import io
import re

import pytest
from rich.console import Console

import playmat
from tests.games.checkers.helpers import played


def drawn(moves="", width=80, **options):
    game = playmat.load("checkers", **options)
    view = played(game.new_state(), moves).view(None)
    console = Console(file=io.StringIO(), width=width, color_system=None)
    console.print(game.terminal_board(view, ["[bold]Ana", "Ben"]))
    return console.file.getvalue()


def under(number, text):
    lines = [line[2:50] for line in text.splitlines()[:16]]
    for upper, lower in zip(lines[::2], lines[1::2], strict=True):
        if found := re.search(rf"\b{number}\b", upper):
            return lower[found.start() : found.start() + 6].strip()
    raise AssertionError(f"Square {number} has no number.")


@pytest.mark.parametrize("width", [60, 80])
def test_every_square_is_numbered_and_pieces_differ_without_colour(width):
    text = drawn("10x17", width, fen="B:W14,21,K28:BK3,10")
    shown = {square: under(square, text) for square in range(1, 33) if under(square, text)}
    assert shown == {3: "(KR)", 10: "..", 14: "><", 17: "(rr)", 21: "[pp]", 28: "[KP]"}
    assert "Last move: 10x17" in text
    assert "[bold]Ana" in text


def test_the_first_seat_wears_the_chosen_colour():
    assert under(1, drawn(first="purple")) == "[pp]"


def test_the_rules_in_force_and_what_is_due_are_shown():
    assert "Box rules" in drawn()
    english = drawn("11-15 22-18", rules="english")
    assert "English rules" in english
    assert "A capture is due" in english
    assert "Same position: 2 of 3" in drawn("1-5 32-28 5-1 28-32", fen="B:WK32:BK1")
