import playmat
from tests.art.helpers import said
from tests.games.race.helpers import BOARD_TEXT

COMPONENTS = playmat.load("race", board=BOARD_TEXT).components()


def test_an_unknown_and_a_repeated_power_card_are_pointed_at():
    tables = COMPONENTS.loaded()
    cards = tables["power_cards"]
    cards += [{"card": "Alspark", "count": 1}, dict(cards[0])]
    unknown, repeated = COMPONENTS.read(tables).problems
    assert unknown[1:] == ("power_cards", len(cards) - 2, "card")
    assert 'Did you mean "Allspark"?' in unknown.problem.message
    assert repeated[1:] == ("power_cards", len(cards) - 1, "card")


def test_the_preview_follows_the_edits_while_the_path_is_in_order():
    tables = COMPONENTS.loaded()
    tables["locations"][0]["name"] = 'Zoé "<b>"'
    tables["spinners"][0]["enemy"] = "1 2 77"
    assert 'Zoé "<b>"' in said(COMPONENTS.preview(tables))
    assert "77" in said(COMPONENTS.preview(tables))
    draft = COMPONENTS.read(COMPONENTS.export(tables, "a.toml")["a.toml"])
    assert draft.value["locations"] == tables["locations"]
    tables["locations"][0]["space"] = tables["megatron"][0]["space"]
    assert COMPONENTS.preview(tables) is None
