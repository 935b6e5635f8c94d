"""CCG-4: what makes a deck legal."""

from playmat.games.ccg.components.card_set import shipped_cards
from playmat.games.ccg.components.decks import read_deck


def faults(counts):
    return [str(problem) for problem in read_deck(counts, shipped_cards()).problems]


def test_ccg_4_a_deck_has_at_least_40_cards():
    assert faults({"Energon Mine": 40}) == []
    assert faults({"Energon Mine": 39}) == ["The deck has 39 cards, and needs at least 40."]


def test_ccg_4_only_basic_resources_exceed_four_copies():
    assert faults({"Energon Mine": 40, "Jazz": 4, "Solar Array": 4}) == []
    assert faults("40 Energon Mine\n3 Solar Array\n2 solar array") == [
        "row 3: The deck has 5 copies of Solar Array, and the limit is 4."
    ]


def test_ccg_4_autobots_and_decepticons_do_not_share_a_deck():
    assert faults({"Energon Mine": 40, "Jazz": 1, "Unicron": 1}) == []
    assert faults({"Energon Mine": 40, "Ravage": 1, "Unicron": 1}) == []
    assert faults("40 Energon Mine\nRavage\nJazz\nRumble") == [
        "row 3: Autobots and Decepticons cannot share a deck: Ravage is with Jazz."
    ]


def test_ccg_4_gestalt_cards_do_not_count():
    deck, problems, warnings = read_deck(
        "37 Energon Mine\nRack\nRuin\nRack'n'Ruin", shipped_cards()
    )
    assert dict(deck.counts) == {"Energon Mine": 37, "Rack": 1, "Ruin": 1}
    assert "has 39 cards" in problems[0].message
    assert warnings == []


def test_a_gestalt_without_its_parts_gets_a_warning():
    (warning,) = read_deck("40 Energon Mine\nRack\nRack'n'Ruin", shipped_cards()).warnings
    assert str(warning) == "row 3: Rack'n'Ruin can never form without Ruin."


def test_a_deck_has_a_greatest_size():
    assert faults({"Energon Mine": 250, "Jazz": 1}) == [
        "The deck has 251 cards, and the limit is 250."
    ]


def test_a_mistyped_name_does_not_also_make_the_deck_too_small():
    assert faults("36 Energon Mine\n4 Jaz") == [
        'row 2: There is no card "Jaz". Did you mean "Jazz"?'
    ]
    assert len(faults("35 Energon Mine\n4 Jaz")) == 2


def test_an_illegal_decks_cards_are_still_listed(tmp_path):
    file = tmp_path / "draft.txt"
    file.write_text("# draft\nDeck\n3x megatron\n5 ENERGON MINE\nMoonbase 2\n\n2X Energon Mine\n")
    deck, problems, warnings = read_deck(file, shipped_cards())
    assert deck.counts == {"Megatron": 3, "Energon Mine": 7, "Moonbase 2": 1}
    assert [problem.message for problem in problems] == [
        "The deck has 11 cards, and needs at least 40."
    ]
    assert warnings == []


def test_a_missing_file_is_a_problem(tmp_path):
    (problem,) = read_deck(tmp_path / "gone.txt", shipped_cards()).problems
    assert "cannot be read" in problem.message
