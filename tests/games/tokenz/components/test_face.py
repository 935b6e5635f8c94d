import pytest

from playmat.art import palette
from playmat.art.sketch import suggested
from playmat.games.tokenz.components.face import back, face
from playmat.games.tokenz.components.sheet import MAX_NUMBER, MAX_SPECIAL, load_cards
from playmat.games.tokenz.rules.cards import Effect, RoleStats, TokenZCard
from playmat.sheets.cells import MAX_LIST, MAX_NAME
from tests.art.helpers import assert_plain_svg, assert_text_fits, lines, said

CARD = TokenZCard(
    "Ada & <Co>",
    RoleStats(8, (16, 32), Effect("double")),
    RoleStats(4, (12,), Effect("add", 15)),
    3,
    1,
)


def test_tz_1_a_face_shows_all_that_a_card_has():
    assert said(face(CARD)) == (
        "Ada & <Co> 8x ATTACK 16 32 Double your total 4x DEFENSE 12 Add 15 3 Treasures"
    )


def test_attack_is_red_defense_is_blue_and_treasures_are_at_the_foot():
    drawn = {line.text: line for line in lines(face(CARD))}
    assert (drawn["8x"].fill, drawn["4x"].fill) == (palette.RED, palette.BLUE)
    assert drawn["8x"].box.bottom < drawn["ATTACK"].box.top
    assert drawn["3"].box.top > drawn["Add 15"].box.bottom


def test_a_role_may_have_no_specials():
    plain = RoleStats(2, (), Effect(""))
    assert (
        said(face(TokenZCard("Pebble", plain, plain, 1, 1)))
        == "Pebble 2x ATTACK 2x DEFENSE 1 Treasure"
    )


def test_every_shipped_card_fits_and_has_a_picture_of_its_own():
    cards = load_cards("both")
    for drawing in [*map(face, cards), back()]:
        assert_plain_svg(drawing)
        assert_text_fits(drawing)
    assert len({suggested("thing", card.name).name for card in cards}) == len(cards)


@pytest.mark.parametrize("count", [1, 6, 7, MAX_LIST])
@pytest.mark.parametrize("letters", ["W", "Wy ", "変"])
def test_the_fullest_card_that_a_sheet_allows_fits(letters, count):
    specials = tuple(MAX_SPECIAL - n for n in range(count))
    side = RoleStats(MAX_NUMBER, specials, Effect("opponent rerolls"))
    drawing = face(TokenZCard((letters * MAX_NAME)[:MAX_NAME], side, side, MAX_NUMBER, 1))
    assert_text_fits(drawing)
    assert all(said(drawing).count(str(special)) == 2 for special in specials)
