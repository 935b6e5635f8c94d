import pytest
from playwright.sync_api import expect

from playmat.games.catalog import all_games

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_a_hint_points_at_the_board_and_a_review_follows_the_game(player, game):
    player.start(game, ["human", "easy"], ["Ana"])
    player.until_choosing()
    player.page.get_by_role("button", name="Hint").click()
    expect(player.page.locator(".advice")).to_contain_text("Try ", timeout=90_000)
    expect(player.page.locator(".is-hinted").first).to_be_visible()

    player.tool("Resign")
    player.page.get_by_role("button", name="Ana resigns").click()
    player.button("Review").click()
    review = player.page.get_by_role("dialog", name="The coach's review")
    expect(review.get_by_role("img", name="chance of winning")).to_be_visible(timeout=90_000)
    expect(review).to_contain_text("Ana resigned")


def test_a_mistake_in_the_review_opens_the_replay_at_its_moment(arrive):
    player = arrive("phone")
    player.start("tictactoe", ["human", "human"])
    for square in ["a1", "b1", "a2", "b2", "a3"]:
        player.make(square)
    player.button("Review").tap()
    show = player.page.get_by_role("button", name="Show move 2")
    expect(show).to_be_visible(timeout=60_000)
    assert player.accessibility_faults() == []
    show.tap()
    expect(player.page.locator("[aria-label$=' shield']")).to_have_count(1)
    expect(player.page.locator(".advice")).to_contain_text('Better was "b2"')
