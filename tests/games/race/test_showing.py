"""The race's words and its terminal board."""

import io

import pytest
from rich.cells import cell_len
from rich.console import Console

from playmat.games.race.terminal import draw
from playmat.games.race.wording import RaceWording
from tests.games.race.helpers import TOWER, board, duel, in_battle, play, position

NAMES = ["Ana", "Bo", "Cy", "Di"]
WORDING = RaceWording(NAMES)


def told(state, *actions):
    return " ".join(map(WORDING.event, play(state, *actions)))


def drawn(state, names=NAMES, width=80):
    console = Console(file=io.StringIO(), width=width)
    console.print(draw(state.game, state.view(None), names))
    return console.file.getvalue().splitlines()


@pytest.mark.parametrize(
    ("spaces", "words"),
    [
        ((0, 3, 4), "Ana moves 3 spaces, then hops over Bo and Cy to the Meltdown Battle Zone."),
        ((4,), "Ana moves 1 space and must stop at the Meltdown Battle Zone."),
        ((5,), "Ana moves 3 spaces to space 8."),
    ],
)
def test_a_move_says_why_it_ends_where_it_does(spaces, words):
    assert told(position(*spaces), "autobot spins 3") == f"Ana spins 3. {words}"


def test_a_battle_shows_its_arithmetic():
    state = in_battle(hand=["energon +1", "energon +2", "energon +3"])
    assert told(state, *duel(2, 3)).endswith("Ana has 2, and the enemy has 3 + 1 = 4.")
    view = state.view(0)
    assert WORDING.prompt(view, 0) == (
        "You have 2 and the enemy has 4. You can give up this battle or add Energon."
    )
    assert [WORDING.action(view, f"energon +{adds}") for adds in (1, 2, 3)] == [
        "2 + 1 = 3, which is still under 4.",
        "2 + 2 = 4, which ties with 4.",
        "2 + 3 = 5, which beats 4.",
    ]
    assert told(state, "energon +3").endswith("Ana beats Meltdown! That makes 1 Battle card.")


def test_the_scorer_is_explained():
    state = position(TOWER)
    assert told(state, *duel(5, 2)).endswith("5 is more than 2, so the scorer goes up to 1!")
    assert "2 is less than 5, and the scorer goes down to 0. Megatron wins" in told(
        state, *duel(2, 5)
    )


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
