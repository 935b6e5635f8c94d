import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playmat
from playmat.games.race.components.board_reader import MAX_BYTES, load_board, shipped_board
from tests.games.race.helpers import BOARD_TEXT, PLAIN_TEXT, board


def problems(source):
    with pytest.raises(playmat.InputError) as refusal:
        load_board(source)
    return [str(problem) for problem in refusal.value.problems]


def check(tmp_path, text):
    (tmp_path / "board.toml").write_text(text, encoding="utf-8")
    return playmat.load("race").components().list_cards(tmp_path / "board.toml")


def one_location(*cards):
    return [{"name": "Swindle", "space": 5, "battle_cards": cards}]


AS_TYPED = {
    "no quotes": BOARD_TEXT.replace('"', ""),
    "curly quotes": re.sub(r'"(.*?)"', r"“\1”", BOARD_TEXT),
    "capitals": BOARD_TEXT.replace("[power_cards]", "[Power Cards]").replace("mark =", "MARK ="),
    "plurals": BOARD_TEXT.replace("[[location]]", "[[Locations]]"),
    "spaced keys": BOARD_TEXT.replace("battle_cards =", "Battle cards ="),
    "no brackets": re.sub(r"= \[(.*)\]", r"= \1  # as printed", BOARD_TEXT),
    "no commas": BOARD_TEXT.replace(",", ""),
    "semicolons": BOARD_TEXT.replace(",", ";"),
    "colons": BOARD_TEXT.replace(" = ", ": "),
    "no-break spaces": BOARD_TEXT.replace(" ", "\u00a0"),
    "long lists": re.sub(r"(?<=[0-9]), ", ",\n  ", BOARD_TEXT).replace('"', ""),
    "numbers": BOARD_TEXT.replace("= 5", "= 05").replace("= 7", '= "7"').replace("= 8", "= 8.0"),
    "fenced": f"```toml\n{BOARD_TEXT}```\n",
    "short card names": BOARD_TEXT.replace("Energon +", "energon").replace(" Helps", ""),
}


@pytest.mark.parametrize("text", AS_TYPED.values(), ids=AS_TYPED)
def test_a_board_as_people_type_it(text):
    assert text != BOARD_TEXT
    assert load_board(text) == shipped_board()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_board_as_editors_save_it(tmp_path, encoding, newline):
    file = tmp_path / "board.txt"
    file.write_text(BOARD_TEXT.replace("Lugnut", "Mégalo"), encoding=encoding, newline=newline)
    assert playmat.load("race", board=file).options.board.locations[2].name == "Mégalo"


def test_all_problems_come_at_once_each_with_its_place():
    text = PLAIN_TEXT
    for right, wrong in [
        ("enemy = [1, 2", "enemy = [one, 2"),
        ('"Allspark"', '"Alspark"'),
        ("space = 17", "space = 9"),
        ("[1, 1, 2]", "[1, 1]"),
        ("space = 29", "spcae = 29"),
        ("Starscream", "meltdown"),
        ("mark = 7", "mark = 6"),
    ]:
        text = text.replace(right, wrong)
    assert [problem.split(". Otherwise")[0] for problem in problems(text)] == [
        'spinners, enemy: "one" is not a whole number from 0 to 99.',
        'power_cards: There is no Power card "Alspark". Did you mean "Allspark"?',
        "location 4, battle_cards: This takes 3 numbers, not 2.",
        'location 5: "spcae" does not belong here. Did you mean "space"?',
        'location 5: "space" is missing.',
        "location 3, space: Space 9 must come after the location before it, on space 11.",
        "location 6, name: An earlier location is also called meltdown.",
        "megatron, mark: The mark must be above the number of locations, 6",
    ]


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"megatron": {"space": 35, "mark": 7}}, "megatron, space: Space 35 must come after"),
        ({"megatron": {"space": 201, "mark": 7}}, "from 1 to 200"),
        ({"megatron": {"space": 40, "mark": True}}, '"True" is not a whole number'),
        ({"megatron": {"space": 40, "mark": 7.5}}, '"7.5" is not a whole number'),
        ({"megatron": {"space": 40, "mark": 7, "Mark": 8}}, '"mark" is given twice'),
        ({"megatron": 40}, "megatron: This must be a heading"),
        ({"megatron": None}, '"megatron" is missing'),
        ({"spinners": {"autobot": [3], "enemy": [3]}}, "nobody could defeat Megatron"),
        ({"spinners": {"autobot": [1, 2], "enemy": [2, 3]}}, "nobody could defeat Megatron"),
        ({"spinners": {"autobot": [1, 1, 1, 9], "enemy": [2]}}, "over 1,000 tries"),
        ({"spinners": {"autobot": [0, 6], "enemy": [1]}}, "from 1 to 99"),
        ({"spinners": {"autobot": [], "enemy": [1]}}, "1 to 24 numbers, not 0"),
        (
            {"spinners": {"autobot": [3], "enemy": [2]}, "location": one_location(0, 0, 1)},
            "adds 1 is a tie, so it would never end",
        ),
        (
            {"power_cards": {"Energon +1": 2}, "location": one_location(0, 6, 7)},
            "Nothing can beat a card that adds 7",
        ),
        ({"power_cards": {"Bridge": 1, "Space Bridge": 1}}, "Space Bridge is given twice"),
        ({"power_cards": {"Energon -1": 1}}, 'no Power card "Energon -1"'),
        ({"power_cards": {"Allspark": None}}, "power_cards, Allspark"),
        ({"location": []}, "1 to 12 locations"),
        ({"location": one_location(0, 0, -1)}, '"-1" is not a whole number'),
        ({"location": [{"name": " ", "space": 1, "battle_cards": [0] * 3}]}, "A name is text"),
    ],
)
def test_an_unplayable_board_is_refused(changes, problem):
    (only,) = problems(board(**changes))
    assert problem in only


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("name,count\nAllspark,3\n", 'row 1: "name,count" cannot be read'),
        ("[megatron]\nmark = 7\nmark = 8\n", 'row 3: "mark = 8" repeats'),
        ("[location]\n\n[location]\n", "needs two brackets"),
        ("[spinners]\nenemy = [1, 2\n[megatron]\n", "row 3: A list is wrong"),
        ("# nothing\n", "There is no board here"),
        ("a = " + "[\n" * 5000, "row 5000"),
        ("[megatron]\nmark = 0x" + "f" * 5000, "row 2: A line holds at most 1,000"),
        ("#" * (MAX_BYTES + 1), "over the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_text_that_is_no_board(text, problem):
    (only,) = problems(text)
    assert problem in only


def test_check_cards_lists_every_card(tmp_path):
    found = check(tmp_path, PLAIN_TEXT)
    assert (found.problems, found.warnings) == ([], [])
    assert sum(card["count"] for card in found.value) == 50
    assert found.value[0] == {
        "name": "Meltdown +0",
        "count": 2,
        "kind": "battle",
        "location": "Meltdown",
        "adds": 0,
    }


def test_check_cards_warns_and_lists_what_it_can_of_a_faulty_board(tmp_path):
    text = PLAIN_TEXT.replace("= 8", "= 9").replace("[2, 2, 3]", "[2, 2, 5]")
    found = check(tmp_path, text.replace("mark = 7", "mark = 3"))
    assert [problem.column for problem in found.problems] == ["megatron, mark"]
    assert [warning.message for warning in found.warnings] == [
        "This makes 33 Power cards. The box has 32.",
        "Only Power cards can beat a card that adds 5.",
    ]
    assert sum(card["count"] for card in found.value) == 51


def test_the_manuals_example_is_a_sound_board(tmp_path, pytestconfig):
    page = (pytestconfig.rootpath / "docs/race-board.md").read_text(encoding="utf-8")
    found = check(tmp_path, page.split("```toml")[1].split("```")[0])
    assert (len(found.value), found.problems, found.warnings) == (8, [], [])


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(playmat.InputError, match=r"lost\.toml: The file cannot be read"):
        playmat.load("race", board=tmp_path / "lost.toml")


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(
    st.integers(400, len(BOARD_TEXT)),
    st.integers(0, 30),
    st.text('[]{}="#,.-+ \n019ae', max_size=6),
)
def test_a_damaged_file_gives_a_board_or_its_problems(start, length, noise):
    try:
        read = load_board(BOARD_TEXT[:start] + noise + BOARD_TEXT[start + length :])
    except playmat.InputError as error:
        problems_found = error.problems
    else:
        problems_found = None
        assert load_board(read.as_data()) == read
    assert problems_found != ()
