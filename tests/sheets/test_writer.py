"""Exported sheets, with TokenZ's cards as the example."""

import csv
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

import playmat
from playmat.core.text import tidy

COMPONENTS = playmat.load("tokenz").components()
NAMES = [
    *("=1+1", "+3 Sword", "-Minus", "@home", "'=x", '="6,9"', "'Tis", "＝A1", "007", "1/2"),
    *('Zoé, the "Kid"', "a;=1+1", '"Quoted" start', "<r>&</r>", "{=1}", "_x0041_", "http://a.b"),
]


def named(names):
    return {
        "cards": [COMPONENTS.schemas[0].new_row | {"name": name, "count": 10} for name in names]
    }


def exported(tables, suffix):
    return COMPONENTS.export(tables, f"mine{suffix}")[f"mine{suffix}"]


@pytest.mark.parametrize("suffix", COMPONENTS.formats)
def test_awkward_names_come_back_unchanged(suffix):
    assert COMPONENTS.read(exported(named(NAMES), suffix)) == (named(NAMES), [], [])


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(
    st.text("=+-@'\",;| aé_x01#<r>/", min_size=1, max_size=8),
    st.sampled_from(COMPONENTS.formats[:3]),
)
def test_any_flavour_comes_back_unchanged(text, suffix):
    tables = named(["Owl"])
    tables["cards"][0]["flavour"] = tidy(text)
    assert COMPONENTS.read(exported(tables, suffix)).value == tables


@pytest.mark.parametrize(("suffix", "delimiter"), [(".csv", ","), (".tsv", "\t")])
def test_no_cell_of_a_text_file_starts_as_a_formula_does(suffix, delimiter):
    text = exported(named(NAMES), suffix).decode()
    assert text.startswith("\ufeff")
    assert '"a;=1+1"' in text
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@＝"))] == []


def test_a_workbook_has_no_formula_and_helps_whoever_edits_it():
    content = exported(named(NAMES), ".xlsx")
    xml = zipfile.ZipFile(io.BytesIO(content)).read("xl/worksheets/sheet1.xml").decode()
    assert "<f>" not in xml
    assert "<f " not in xml
    assert "hyperlink" not in xml
    assert 'state="frozen"' in xml
    assert "reroll,opponent rerolls" in xml
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    _, *phrases = book.get_sheet_by_name("Phrases").to_python()
    assert phrases == list(map(list, COMPONENTS.phrases()))


def test_an_export_that_was_opened_as_western_text_and_saved_is_refused():
    misread = exported(named(["Café"]), ".csv").decode("cp1252")
    problem = COMPONENTS.read(misread.encode()).problems[0].problem
    assert problem.message == 'The sheet has no "name" column.'
