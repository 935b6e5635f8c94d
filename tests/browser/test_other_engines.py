"""A whole game of each, in Firefox and in WebKit."""

import json
import shutil

import pytest

from playmat.games.catalog import all_games
from tests.browser.other_engines import Firefox, WebKit
from tests.browser.screens import CHECK, script

PLAY = script("random_player.js")
START = """async () => {
    localStorage.pace = '"instant"';
    document.cookie = "playmat-seed=" + %s.game;
    const headers = { "Content-Type": "application/json" };
    const answer = await fetch("/ui/tables", { method: "POST", headers, body: JSON.stringify(%s) });
    return (await answer.json()).id;
}"""


@pytest.mark.slow
@pytest.mark.parametrize("engine", [Firefox, WebKit])
def test_each_game_fits_the_screen_and_plays_to_its_end(engine, server, tmp_path):
    if not all(map(shutil.which, engine.programs)):
        pytest.skip(f"It needs {' and '.join(engine.programs)}.")
    with engine() as browser:
        browser.start(tmp_path)
        browser.resize(768, 900)
        for game in all_games():
            order = json.dumps({"game": game.id, "seats": ["human", "easy"]})
            browser.visit(f"{server.address}/")
            table_id = browser.evaluate(START % (order, order))
            browser.visit(f"{server.address}/tables/{table_id}")
            middle = browser.evaluate(PLAY.replace("CHOICES", "2"))
            assert (game.id, middle["errors"], browser.evaluate(CHECK)) == (game.id, [], [])

            end = browser.evaluate(PLAY.replace("CHOICES", "Infinity"))

            assert (game.id, end["errors"], end["state"]) == (game.id, [], "over")
            assert server.match(table_id).outcome.reason in end["prompt"]
