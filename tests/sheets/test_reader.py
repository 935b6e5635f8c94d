import doctest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playmat.sheets
from playmat.core.errors import InputError
from playmat.sheets.grid import MAX_BYTES, MAX_CELL, MAX_COLUMNS, MAX_ROWS
from tests.sheets.helpers import CLEAN, HEADER, VALUES, places, read, values

TOCK = '"Tock, the ""Slow"""'
AS_SAVED = {
    "clean": CLEAN,
    "mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old Mac lines": CLEAN.replace("\n", "\r"),
    "semicolons": f"name;top_speed;gears;count\nCafé Racer;8,0;6, 9;2\n{TOCK};3;20,40;1",
    "tabs": 'name\ttop_speed\tgears\tcount\nCafé Racer\t8\t6;9\t2\nTock, the "Slow"\t3\t20/40\t1',
    "declared": f"sep=:\nname:top_speed:gears:count\nCafé Racer:8:6 9:2\n{TOCK}:3:20 40:1",
    "title": "Racers; a list, by name\n\n,,,\n" + CLEAN + "\n  \n,,,\n",
    "headings": f"Qty, GEARS ,Top Speed:,Card\n2,6 9,8,Café Racer\n,20 40,3,{TOCK}\n",
    "padding": HEADER + f" Cafe\u0301\xa0Racer ,\xa08 , 6  9,2\n {TOCK} , 3,20 40 ,1\n",
    "numbers": HEADER + f"Café Racer,8x,6.0 9.0,x2\n{TOCK},3.0,'20 40,1E+00\n",
    "line break": HEADER + f'"Café\nRacer",8,"6\n9",2\n{TOCK},3,20 40,1\n',
    "ragged": HEADER + f"Café Racer,8,6 9,2,,,\n{TOCK},3,20 40\n",
    "header again": HEADER + f"Café Racer,8,6 9,2\n{HEADER}{TOCK},3,20 40,1\n",
    "column twice": f"name,top_speed,gears,count,qty\nCafé Racer,8,6 9,,2\n{TOCK},3,20 40,1,1\n",
}


@pytest.mark.parametrize("form", AS_SAVED)
def test_a_sheet_as_saved_reads_like_a_clean_one(form):
    sheet = read(AS_SAVED[form])
    assert values(sheet) == VALUES
    assert sheet.warnings == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_a_file_is_judged_by_its_content(tmp_path, encoding):
    path = tmp_path / "cards.xlsx"
    path.write_bytes(CLEAN.encode(encoding))
    assert values(read(path)) == VALUES


def test_the_example_in_the_package_holds():
    assert doctest.testmod(playmat.sheets) == (0, 2)


def test_data_reads_back_unchanged():
    rows = [{**VALUES[0], "name": "'=1", "gears": [6, 9]}, {**VALUES[1], "count": None}]
    assert values(read(rows)) == [{**VALUES[0], "name": "'=1"}, VALUES[1]]


@pytest.mark.parametrize("data", [None, 7, {"name": "Tock"}, [["Tock", 3]]])
def test_data_that_is_not_rows_is_refused(data):
    assert "list of rows" in read(data).problems[0].message


@pytest.mark.parametrize(
    ("cell", "text"), [("'=Sum", "=Sum"), ("''-1", "'-1"), ("'Tis", "'Tis"), ('="007"', "007")]
)
def test_the_escape_of_a_formula_is_taken_off(cell, text):
    assert values(read(f"{HEADER}{cell},1"))[0]["name"] == text


def test_a_tsv_may_hold_quotation_marks_as_text():
    assert values(read('name\ttop_speed\tgears\n"Old" Tock\t3'))[0]["name"] == '"Old" Tock'


def test_all_problems_come_at_once_in_the_rows_that_a_spreadsheet_shows():
    sheet = read(f'sep=,\nTitle\n\n{HEADER}"Two\nlines",fast,1,0\n\nGood,1\n,2,x\n')
    assert places(sheet.problems) == [(4, "top_speed"), (4, "count"), (7, "name"), (7, "gears")]
    assert [row.number for row in sheet.value if not row.unread] == [6]
    assert sheet.value[0].values == {"name": "Two lines", "gears": (1,)}
    with pytest.raises(InputError, match='row 4, top_speed: "fast" is not a whole number'):
        sheet.or_raise(None)


def test_unknown_columns_are_ignored_with_a_warning():
    sheet = read("name,top_speed,gears,Cuont,,\nTock,3,,5,stray,\n")
    assert values(sheet)[0]["count"] == 1
    assert places(sheet.warnings) == [(1, "Cuont"), (1, "E")]
    assert 'Did you mean "count"?' in sheet.warnings[0].message


def test_a_missing_column_is_one_problem_and_the_rest_is_still_checked():
    sheet = read("name,count\nTick,1\nTock,many\n")
    assert places(sheet.problems) == [(1, "top_speed"), (1, "gears"), (3, "count")]
    assert [bool(row.unread) for row in sheet.value] == [True, True]


@pytest.mark.parametrize("note", ["Fast ones", "# later,maybe", "Total,11,,3", "Sum:,200,,30"])
def test_notes_and_totals_are_ignored_with_a_warning(note):
    sheet = read(CLEAN + note)
    assert values(sheet) == VALUES
    assert places(sheet.warnings) == [(4, None)]


def test_a_row_may_be_called_total():
    assert values(read(CLEAN + "Total,5,,1"))[2]["name"] == "Total"


def test_a_list_taken_for_a_decimal_is_read_with_a_warning():
    sheet = read(CLEAN.replace("6 9", "6.9").replace("20 40", "20.4"))
    assert values(sheet) == VALUES
    assert places(sheet.warnings) == [(2, "gears"), (3, "gears")]


@pytest.mark.parametrize(
    ("text", "row", "cause"),
    [
        ("", None, "empty"),
        ("Tock,3\n", None, "No row names the columns"),
        (HEADER + "Tock,3,2,4,1\n", 2, "has 5 cells"),
        (HEADER + "Tock;3;2;4\n", 2, "cell is empty"),
        (HEADER + 'Tick,3\n"Tock,3\nTack,4\n', 3, "never closed"),
        ("name,top_speed,gears,card\nTick,3,,Tock\n", 2, "more than once"),
    ],
)
def test_a_fault_is_named_with_its_row(text, row, cause):
    (problem,) = read(text).problems
    assert problem.row == row
    assert cause in problem.message


@pytest.mark.parametrize(
    "source",
    [
        HEADER + "Tock,3\n" * MAX_ROWS,
        [VALUES[0]] * MAX_ROWS,
        [dict.fromkeys(range(MAX_COLUMNS + 1))],
        HEADER + "x," * (MAX_COLUMNS + 1),
        HEADER + "x" * (MAX_CELL + 1) + ",3",
        HEADER + "x" * 200_000 + ",3",
        " " * (MAX_BYTES + 1),
    ],
    ids=["rows", "data rows", "data columns", "columns", "cell", "huge cell", "bytes"],
)
def test_limits(source):
    (problem,) = read(source).problems
    assert "over the limit" in problem.message


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("\"',;\t\n\r =.x019é\0\x1b", max_size=40))
def test_any_text_gives_whole_rows_or_problems(body):
    sheet = read(HEADER + body)
    sound = [row for row in sheet.value if not row.unread]
    assert all(row.values.keys() == VALUES[0].keys() for row in sound)
    assert len(sheet.problems) >= len(sheet.value) - len(sound)
