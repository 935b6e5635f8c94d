import pytest

from playmat.sheets.cells import name, number_list, one_of, whole_number


@pytest.mark.parametrize("text", ["8", "08", "+8", "8.0", "8,00", "8x", "8 X", "×8", "８", "8E+00"])
def test_ways_to_write_a_whole_number(text):
    assert whole_number(1, 12)(text) == 8


def test_thousands_may_be_grouped():
    assert whole_number(1, 9999)("1,200") == 1200


@pytest.mark.parametrize("text", ["8.5", "8,5", "eight", "8 9", "NaN", "1e99", "9" * 50, "x"])
def test_what_is_not_a_whole_number(text):
    with pytest.raises(ValueError, match="not a whole number"):
        whole_number(1, 12)(text)


def test_a_range_includes_both_ends():
    parse = whole_number(1, 12)
    assert [parse("1"), parse("12")] == [1, 12]
    for text in ("0", "13", "−3"):
        with pytest.raises(ValueError, match="from 1 to 12"):
            parse(text)


@pytest.mark.parametrize("text", ["6 9", "6,9", "6; 9", "6/9", "6 and 9", "[6, 9]", "6.0, 9.0,"])
def test_ways_to_write_a_list(text):
    assert number_list(1, 99)(text) == (6, 9)


@pytest.mark.parametrize(("text", "numbers"), [("9", (9,)), ("9.0", (9,)), ("–", ()), ("None", ())])
def test_short_lists(text, numbers):
    assert number_list(1, 99)(text) == numbers


@pytest.mark.parametrize(
    ("text", "numbers"),
    [("6.9", (6, 9)), ("5.1", (5, 10)), ("20.40", (20, 40)), ("50.1", (50, 100))],
)
def test_a_decimal_is_a_rising_pair_that_lost_its_zeros(text, numbers):
    assert number_list(1, 999)(text).value == numbers


@pytest.mark.parametrize("text", ["2026-06-09", "2026-06-09 00:00:00", "6/9/2026", "09-Jun"])
def test_a_list_that_became_a_date_is_refused(text):
    with pytest.raises(ValueError, match="turned into a date"):
        number_list(1, 9999)(text)


def test_one_of_gives_the_declared_spelling_or_a_suggestion():
    parse = one_of(["triple changer", "base"])
    assert parse("Triple-Changer") == "triple changer"
    assert parse("Base.") == "base"
    assert one_of({"yes": True, "no": False})("NO") is False
    with pytest.raises(ValueError, match='Did you mean "base"'):
        parse("bass")


@pytest.mark.parametrize(("text", "cause"), [("x" * 61, "at most 60"), ("#NAME?", "error")])
def test_what_is_not_a_name(text, cause):
    with pytest.raises(ValueError, match=cause):
        name(text)
