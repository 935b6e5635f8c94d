"""In real Chromium: how soon a click on the board is answered, and what a first visit transfers.

    python -m benchmarks.clicks [--moves 60] [--size desktop] [--games GAME ...]

A click is timed in the page, from its event to the paint that shows the answer. A move has to wait
for the server to save it and send a frame. Other clicks, such as picking a piece up, do not.
"""

import argparse
import select
import socket
import socketserver
import sys
import tempfile
import threading
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.devices import HOST
from benchmarks.figures import percentile
from playmat.games.catalog import all_games
from tests.browser import chromium
from tests.browser.player import SIZES, Player
from tests.serving import Server

TARGET_MS, TARGET_KB = 50, 300
STOPWATCH = Path(__file__).with_suffix(".js")


class Meter(socketserver.ThreadingTCPServer):
    """Stands before the server, and counts every byte that comes from it."""

    daemon_threads, request_queue_size = True, 64

    def __init__(self, server: Server) -> None:
        super().__init__((HOST, 0), socketserver.BaseRequestHandler)
        self.address, self._port = f"http://{HOST}:{self.server_address[1]}", server.port
        self.received: list[int] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, request: Any, client_address: Any) -> None:
        with socket.create_connection((HOST, self._port)) as server, suppress(OSError):
            while True:
                (ready, *_), _, _ = select.select([request, server], [], [])
                if not (data := ready.recv(65536)):
                    return
                if ready is server:
                    self.received.append(len(data))
                (request if ready is server else server).sendall(data)


def first_visit(player: Player, meter: Meter, game: str | None) -> float:
    """The kilobytes that come with an empty cache, up to the first choice, the socket's too."""
    path = _new_table(player, game) if game else "/"
    meter.received.clear()
    player.visit(path)
    if game:
        player.until_choosing()
    player.page.wait_for_load_state("networkidle")
    player.page.wait_for_timeout(1000)  # The pictures of the last frame.
    return sum(meter.received) / 1000


def timed_clicks(player: Player, game: str, moves: int) -> list[dict[str, Any]]:
    """Play at random against the easy bot, with the animation on, for as many games as it takes."""
    player.context.add_init_script(path=STOPWATCH)
    rng, clicks = Random(0), []
    while moves:
        player.visit(_new_table(player, game))
        while moves and player.until_choosing():
            player.take(rng.choice(player.now["choices"]))
            player.page.wait_for_function("() => window.clicks.some(click => click.asked)")
            clicks += player.page.evaluate("window.clicks.splice(0)")
            player.page.keyboard.press("Escape")  # Hurries the rest.
            moves -= 1
    return clicks


def _new_table(player: Player, game: str) -> str:
    """These requests share the browser's cookie, but not its cache."""
    player.page.request.get("/")
    made = player.page.request.post("/ui/tables", data={"game": game, "seats": ["human", "easy"]})
    return f"/tables/{made.json()['id']}"


def _report(page: str, kilobytes: float, clicks: list[dict[str, Any]]) -> bool:
    line, slowest = f"{page:10} {kilobytes:4.0f} KB", 0.0
    for kind, asked in (("moves", True), ("other clicks", False)):
        if times := [click["ms"] for click in clicks if click["asked"] == asked]:
            median, high = percentile(times, 50), percentile(times, 95)
            line += f"   {len(times)} {kind}: p50 {median:.0f} ms, p95 {high:.0f} ms"
            before = percentile([click["shown"] for click in clicks if click["asked"] == asked], 95)
            line += f" ({before:.0f} before the paint)"
            slowest = max(slowest, high)
    print(line, flush=True)
    return kilobytes < TARGET_KB and slowest < TARGET_MS


def main() -> None:
    games = [game.id for game in all_games()]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moves", type=int, default=60, help="how many to time in each game")
    parser.add_argument("--size", choices=SIZES, default="desktop")
    parser.add_argument("--games", nargs="+", choices=games, default=games)
    settings, passed = parser.parse_args(), True
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), seed=1) as server,
        sync_playwright() as playwright,
    ):
        browser, meter = chromium.launch(playwright), Meter(server)
        for game in (None, *settings.games):
            newcomer = Player(browser, meter, settings.size)
            with closing(newcomer.context):
                kilobytes = first_visit(newcomer, meter, game)
            player = Player(browser, server, settings.size, pace="brisk")
            with closing(player.context):
                clicks = timed_clicks(player, game, settings.moves) if game else []
            passed &= _report(game or "home", kilobytes, clicks)
    print(f"p95 under {TARGET_MS} ms, and every first visit under {TARGET_KB} KB: {passed}")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
