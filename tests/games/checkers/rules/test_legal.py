"""The bitboards against a slow walk over rows and columns, on boards of every density."""

import random

import pytest

from playmat.games.checkers.rules import legal
from playmat.games.checkers.rules.board import SQUARES, bits_of, row_and_column

SQUARE_AT = {row_and_column(square): square for square in SQUARES}


def walked(path, rows, enemy, empty, must_finish):
    """Each jump's path onward from the end of this one."""
    row, column = row_and_column(path[-1])
    for down, right in ((down, right) for down in rows for right in (-1, 1)):
        over, landing = (SQUARE_AT.get((row + n * down, column + n * right)) for n in (1, 2))
        if over in enemy and landing in empty:
            onward = list(walked([*path, landing], rows, enemy - {over}, empty, must_finish))
            if not (onward and must_finish):
                yield [*path, landing]
            yield from onward


def expected(seat, own, enemy, kings, must_capture):
    empty, captures, steps = set(SQUARES) - own - enemy, [], []
    for square in sorted(own):
        rows = (-1, 1) if square in kings else ((1,), (-1,))[seat]
        row, column = row_and_column(square)
        paths = walked([square], rows, enemy, empty | {square}, must_capture)
        captures += ["x".join(map(str, path)) for path in paths]
        ends = (SQUARE_AT.get((row + down, column + right)) for down in rows for right in (-1, 1))
        steps += [f"{square}-{end}" for end in ends if end in empty]
    return captures if captures and must_capture else captures + steps


@pytest.mark.slow
@pytest.mark.parametrize("must_capture", [False, True])
def test_chk_2_chk_3_random_boards(must_capture, monkeypatch):
    monkeypatch.setattr(legal, "_MOST_PATTERNS", 500)
    rng = random.Random(1)
    for _ in range(2000):
        taken = rng.sample(SQUARES, rng.randint(1, 32))
        split, seat = rng.randint(0, len(taken)), rng.randrange(2)
        sets = set(taken[:split]), set(taken[split:]), {at for at in taken if rng.random() < 0.5}
        found = list(legal.legal_moves(seat, *map(bits_of, sets), must_capture))
        assert found == expected(seat, *sets, must_capture)
    assert len(legal._STEPS) <= 500
