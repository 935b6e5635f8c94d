"""Deck lists in the forms that people and other programs write."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playmat.core.errors import InputError
from playmat.games.ccg.components.deck_list import MAX_LINES, read_deck_list

NAMES = ["Jazz", "Moonbase", "Moonbase 2", "7 Seas", "Zoé, the Kid", "Rack'n'Ruin", "Deck", "Rex"]


def cards(text):
    deck = read_deck_list(text, NAMES)
    assert deck.problems == []
    return [(entry.name, entry.copies) for entry in deck.entries]


@pytest.mark.parametrize(
    "line",
    [
        *("2 Jazz", "2x Jazz", "2X  jazz", "2 x JAZZ", "x2 Jazz", "2×Jazz", "2\tJazz", "2,Jazz"),
        *("Jazz x2", "Jazz X 2", "Jazz (2)", "Jazz (x2)", "Jazz: 2", "Jazz;2", "Jazz 2", "Jazz 2x"),
        *("2 Jazz (ABC) 12", "2 Jazz (M21) 12a *F*", "2 [ABC] Jazz", "2 Jazz|ABC|1", "2 Jazz+|AB"),
        *("- 2 Jazz", "2 Jazz // the best", "2 Jazz # why not", "2,Jazz,,", '"Jazz",2', "2.0 Jazz"),
        *('"2","Jazz"', "2 Jazz.", "\ufeff2\u00a0Jazz\u200b"),
    ],
)
def test_every_way_to_write_two_copies(line):
    assert cards(line) == [("Jazz", 2)]


@pytest.mark.parametrize(
    ("line", "name", "copies"),
    [
        ("Moonbase 2", "Moonbase 2", 1),
        ("2 Moonbase 2", "Moonbase 2", 2),
        ("Moonbase 2 x3", "Moonbase 2", 3),
        ("Moonbase x2", "Moonbase", 2),
        ("3 Moonbase 2 (ABC) 7", "Moonbase 2", 3),
        ("7 Seas", "7 Seas", 1),
        ("3 7 Seas", "7 Seas", 3),
        ("Rex 2", "Rex", 2),
        ("2 zoe, the kid", "Zoé, the Kid", 2),
        ('2,"Zoé, the Kid"', "Zoé, the Kid", 2),
        ("rack’n’ruin", "Rack'n'Ruin", 1),
        ("2 Deck", "Deck", 2),
    ],
)
def test_the_names_of_the_set_decide_how_a_line_is_read(line, name, copies):
    assert cards(line) == [(name, copies)]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (
            "About\nName Blue\n\nMain\n40 Jazz (AB) 1\n\nSideboard\nEvents (2)\n2 Rex (AB) 2\n",
            "Blue",
        ),
        ("40 Jazz\r\n\r\n2 Rex\r\n", None),
        ("// NAME: Blue\n// 40 Maindeck\n40 Jazz\n\n// 2 Sideboard\nSB: 2 Rex\n", "Blue"),
        ("[metadata]\nName=Blue\nTags=a\n[Main]\n40 Jazz|AB|1\n[Sideboard]\n2 Rex|AB\n", "Blue"),
        (
            "// Blue\n\n// Fast.\n\n// 40 Maindeck\n// 40 unknown\n40 Jazz (2X2) 117\n\n\n"
            "// 2 Sideboard\n// 2 Instant\nSB: 2 Rex\n\n\n// 1 Tokens\n// 1 Creature\n1 Elf\n",
            "Blue",
        ),
        (
            f"[shop]\nCredits=9\n[metadata]\nName=Blue\nTitle=Bob\nDescription={'Fast. ' * 50}\n"
            "[general]\nConstructed\n[Avatar]\n\n[Main]\n40 Jazz+|AB|[12]\n[Planes]\n1 Elf|AB\n",
            "Blue",
        ),
        ("Companion\n1 Rex (AB) 2\n\nDeck\n40 Jazz (PLST) AB-1\n\nSideboard\n1 Rex (AB) 2\n", None),
    ],
    ids=["Arena", "MTGO", "Workstation", "Forge", "Cockatrice", "Forge in full", "companion"],
)
def test_other_programs_lists_are_read_and_their_sideboards_left_out(text, title):
    deck = read_deck_list(text, NAMES)
    assert cards(text) == [("Jazz", 40)]
    assert deck.title == title
    assert ["sideboard" in warning.message for warning in deck.warnings] == [True]


@pytest.mark.parametrize(
    "text",
    [
        "39 Jazz\n\n2 Rex",
        "40 Jazz\n\n16 Rex",
        "Characters (40)\n40 Jazz\n\nMy tricks:\n2 Rex",
        "count,name\n40,Jazz\n-----\n2,Rex\nTotal: 42 cards",
        "40 Jazz\n\n# extras\n2 Rex",
    ],
)
def test_blank_lines_headings_and_comments_only_divide_a_list(text):
    assert [name for name, _ in cards(text)] == ["Jazz", "Rex"]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("2x Jaz (ABC) 12", 'There is no card "Jaz". Did you mean "Jazz"?'),
        ("Monbase 2", 'There is no card "Monbase 2". Did you mean "Moonbase 2"?'),
        ("2 Autobots", 'There is no card "Autobots".'),
        ("-1 Jazz", 'from 0 to 250, not "-1"'),
        ("1.5 Jazz", 'not "1.5"'),
        ("9" * 50 + " Jazz", "from 0 to 250"),
        ("Jazz " * 50, "at most 200 characters"),
    ],
)
def test_a_faulty_line_is_reported_by_its_number_and_the_rest_are_read(line, told):
    deck = read_deck_list(f"// mine\n\n{line}\nRex", NAMES)
    assert [(problem.row, told in problem.message) for problem in deck.problems] == [(3, True)]
    assert [entry.name for entry in deck.entries] == ["Rex"]


@pytest.mark.parametrize(
    ("text", "told"),
    [("Jazz\n" * (MAX_LINES + 1), "2,000 lines"), ('<?xml version="1.0"?><Deck/>', "plain text")],
    ids=["long", "xml"],
)
def test_what_cannot_be_a_list_is_refused_whole(text, told):
    with pytest.raises(InputError, match=told):
        read_deck_list(text, NAMES)


SCRAPS = [
    *NAMES,
    *("0", "2", "40", "-1", "1,5", "٣", "²", "x", "×", "//", "#", "|", '"', ",", ":"),
    *("SB:", "[Main]", "[metadata]", "[shop]", "Name=", "(AB)"),
]


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.lists(st.sampled_from([*SCRAPS, " ", "\n"]) | st.characters(), max_size=25))
def test_any_text_gives_real_cards_or_problems_with_their_lines(scraps):
    try:
        deck = read_deck_list("".join(scraps), NAMES)
    except InputError as error:
        deck, refusal = None, str(error)
    if deck is None:
        assert "not a deck list" in refusal
    else:
        assert all(entry.name in NAMES and 0 < entry.copies <= 250 for entry in deck.entries)
        assert all(problem.row for problem in deck.problems)
