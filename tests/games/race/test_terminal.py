import io

import pytest
from rich.cells import cell_len
from rich.console import Console

from playmat.games.race.terminal import draw
from tests.games.race.helpers import TOWER, board, position

NAMES = ["Ana", "Bo", "Cy", "Di"]


def drawn(state, names=NAMES, width=80):
    console = Console(file=io.StringIO(), width=width)
    console.print(draw(state.game, state.view(None), names))
    return console.file.getvalue().splitlines()


def test_pawns_are_drawn_on_their_spaces_and_under_their_zones():
    lines = drawn(position(3, 5, 21, 17))
    assert "2 ─── O ─── 4" in lines[1]
    assert lines[2].index("B") == lines[1].index("5")
    assert "22 ─── K ───20" in lines[4]
    assert abs(lines[5].index("P") - lines[4].index("17")) <= 1


def test_the_scorer_is_drawn_during_an_attempt():
    assert "0 1 [2] 3 4 5 6 7 MEGATRON" in drawn(position(TOWER, cards=2))[-1]


@pytest.mark.parametrize("spaces", [(1, 2, 3, 11, 12, 13), (4, 8, 12, 16, 23, 24), (11, 35, 47)])
def test_any_board_keeps_its_path_within_80_columns(spaces):
    locations = [
        {"name": f"{space} 破壊大帝 of a very long name", "space": space, "battle_cards": [0] * 3}
        for space in spaces
    ]
    own = board(location=locations, megatron={"space": 48, "mark": 7})
    lines = drawn(position(*[spaces[0]] * 3, spaces[1], board=own), width=200)
    assert max(map(cell_len, lines)) <= 80
    assert [sum(line.count(f" {pawn} ") for line in lines) for pawn in "OBKP"] == [2] * 4


def test_a_full_hand_and_a_long_name_are_shown_whole_and_as_text():
    hand = ["energon +1", "energon +1", "energon +2", "energon +3", "bridge", "allspark"]
    text = "\n".join(drawn(position(hand=hand), ["[red]Ana Maria Lopez", *NAMES[1:]]))
    for part in ("[red]Ana Maria Lopez", "Energon +1 ×2", "Space Bridge", "Allspark"):
        assert part in text.replace("\u00a0", " ")
