"""Each game, from the home page to its ending."""

import pytest

from playmat.games.catalog import all_games

GAMES = [game.id for game in all_games()]
MARKED_GAMES = [
    pytest.param(game, marks=() if game == "tictactoe" else pytest.mark.slow) for game in GAMES
]


@pytest.mark.parametrize("size", ["desktop", "phone"])
@pytest.mark.parametrize("game", MARKED_GAMES)
def test_one_click_starts_a_game_that_can_be_played_to_its_end(arrive, game, size):
    player = arrive(size)
    player.visit("/")
    player.press(player.page.locator(f"[data-game={game}]").get_by_text("Play a bot"))
    player.page.wait_for_url("**/tables/*")
    player.until_choosing()
    assert player.accessibility_faults() == []

    ending = player.play_to_end()

    outcome = player.server.match(player.table_id).outcome
    assert outcome.reason in ending
    assert player.accessibility_faults() == []


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_set_up_page_is_accessible_and_starts_a_game(arrive, game):
    player = arrive("phone")
    player.visit(f"/new/{game}")
    assert player.accessibility_faults() == []
    player.page.get_by_label("Name").first.fill("<i>Zoë</i>")
    player.press(player.page.get_by_text("Start the game"))
    player.page.wait_for_url("**/tables/*")
    player.until_choosing()
    assert player.prompt.inner_text().startswith("<i>Zoë</i>: ")
    player.open_side("Rules")
    assert player.accessibility_faults() == []
