"""The release's files, and a server that is known only by its routes."""

import html
import json
import re
import time
from contextlib import suppress
from pathlib import Path

from websockets.sync.client import connect

RELEASE = Path(__file__).parent / "465d76b"
PATIENCE_SECONDS = 120
FRAME_SECONDS = 30


def kept(name):
    return json.loads((RELEASE / name).read_bytes())


def cut_to(now, then):
    """Today's data without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: cut_to(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [cut_to(*pair) for pair in zip(now, then, strict=True)]
    return now


def assert_holds(now, then):
    assert cut_to(now, then) == then


def assert_same_game(record, then):
    """The numbers of the layout and of the rules may rise."""
    assert_holds(record, {key: then[key] for key in then.keys() - {"version", "revision"}})


def unescaped(text):
    return html.unescape(re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), text))


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return result


class Visitor:
    """A browser or a program. Its secret is both its cookie and its token."""

    def __init__(self, client, secret=None):
        self.client = client
        self.cookie = {"Cookie": f"playmat={secret}"} if secret else {}
        self.bearer = {"Authorization": f"Bearer {secret}"} if secret else {}

    def request(self, method, path, status=200, **sent):
        self.client.cookies.clear()
        headers = self.bearer if path.startswith("/api/") else self.cookie
        answer = self.client.request(method, path, headers=headers, **sent)
        assert answer.status_code == status, answer.text
        return answer

    def get(self, path, **query):
        return self.request("GET", path, params=query)

    def post(self, path, status=200, **body):
        return self.request("POST", path, status, json=body).json()

    def page(self, path):
        return html.unescape(self.get(path).text)

    def position(self, table):
        return self.get(f"/api/tables/{table}").json()

    def act(self, table, number, action):
        return self.post(f"/api/tables/{table}/actions", number=number, action=action)

    def sit_down(self, game, options, status=200):
        order = {"game": game, "seats": ["human", "human"], "options": options}
        return self.post("/ui/tables", status, **order).get("id")

    def upload(self, content):
        return self.request("POST", "/ui/uploads", content=content).json()["id"]

    def resign(self, table, seat):
        self.post(f"/ui/tables/{table}/resign", seat=seat)

    def record(self, table, status=200):
        return self.request("GET", f"/ui/tables/{table}/record", status).json()

    def replay(self, run, number):
        return self.post(f"/ui/workshop/runs/{run}/games/{number}")["id"]

    def sees(self, table, *words):
        """Waits until the page's socket has sent a frame and these words, in whatever layout."""
        address = f"ws://127.0.0.1:{self.client.base_url.port}/ui/tables/{table}/frames"
        awaited = {'"frame"', *words}
        with connect(address, additional_headers=self.cookie, proxy=None, max_size=None) as socket:
            socket.send(json.dumps({"type": "watch"}))
            with suppress(TimeoutError):
                while awaited:
                    text = unescaped(socket.recv(FRAME_SECONDS, decode=True))
                    awaited = {each for each in awaited if each not in text}
        assert not awaited, f"The page was never sent {awaited}."
