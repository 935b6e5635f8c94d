import pytest

from playmat.core.text import counted, did_you_mean, fold, listed, quoted, tidy


def test_tidy_leaves_one_line_with_nothing_that_steers_a_terminal():
    assert tidy("\ufeff Zoe\u0308\t\x1b[31m\r\n\u202eB\ud800\xa0C ") == "Zoë [31m B C"


@pytest.mark.parametrize("typed", ["ZOË’S  car–1", " zoe's car-1", "Ｚoe's\xa0Car−1"])
def test_fold_is_the_same_however_a_name_is_typed(typed):
    assert fold(typed) == "zoe's car-1"


def test_a_long_quote_is_cut_short():
    assert quoted("x" * 10_000) == f'"{"x" * 60}..."'
    assert quoted(7) == '"7"'


def test_a_suggestion_is_made_only_for_a_near_miss():
    assert did_you_mean("MEGATORN", ["Megatron", "Ratchet"]) == ' Did you mean "Megatron"?'
    assert did_you_mean("zzz", ["Megatron"]) == ""


def test_lists_and_counts_read_as_english():
    assert [listed("abc"[:n], "or") for n in range(4)] == ["", "a", "a or b", "a, b or c"]
    assert [counted(n, "copy", "copies") for n in (0, 1)] == ["0 copies", "1 copy"]
    assert counted(2, "card") == "2 cards"
