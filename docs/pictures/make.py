"""Takes the README's pictures in a real browser: python -m docs.pictures.make"""

import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

import playmat
from playmat.core.match import Match
from playmat.core.record import Seat
from playmat.core.state import draw_outcome
from tests.browser import chromium
from tests.browser.player import Player
from tests.serving import Server

FOLDER = Path(__file__).parent
SCENES = {
    "race": {"players": 4, "steps": 150},
    "checkers": {"players": 2, "steps": 22},
    "tokenz": {"players": 2, "steps": 34},
    "ccg": {"players": 2, "steps": 110},
}


def mid_game(game_id, players, steps):
    """A game between bots, stopped at the first real choice of seat 0 after so many steps."""
    game, rng = playmat.load(game_id, players=players), Random(4)
    names = game.seat_names()
    seats = [
        Seat(name=name, player="normal" if seat else "human") for seat, name in enumerate(names)
    ]
    match, bot = Match(game, seats), playmat.make_bot("normal", game, seed=4)
    state = match.state
    while len(match.steps) < steps or state.to_act != 0 or len(state.legal_actions()) < 3:
        if state.to_act is playmat.CHANCE:
            match.play(draw_outcome(state, rng))
        else:
            match.play(bot.choose(state.resample(state.to_act, rng)))
    return match


def shoot(player, name):
    player.page.wait_for_load_state("networkidle")
    player.page.screenshot(path=FOLDER / f"{name}.png", full_page=name == "home")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), seed=1) as server,
        sync_playwright() as playwright,
    ):
        player = Player(chromium.launch(playwright), server)
        player.visit("/")
        shoot(player, "home")
        for game_id, scene in SCENES.items():
            player.resume(mid_game(game_id, **scene))
            shoot(player, game_id)
        phone = Player(player.context.browser, server, "phone", device_scale_factor=1.5)
        for game_id, scene in SCENES.items():
            phone.resume(mid_game(game_id, **scene))
            phone.resize(360, 640)
            shoot(phone, f"{game_id}-phone")


if __name__ == "__main__":
    main()
