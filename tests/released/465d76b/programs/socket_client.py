"""Plays a game against a bot over Playmat's public routes and socket, choosing at random.

    python examples/socket_client.py [ADDRESS] [GAME]

It needs a running `playmat serve`, and the package `websockets`. docs/http.md explains each call.
"""

import json
import random
import sys
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def post(url: str, body: object, token: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    with urlopen(Request(url, json.dumps(body).encode(), headers)) as answer:
        return json.load(answer)


def play(address: str = "http://127.0.0.1:8765", game: str = "tictactoe") -> None:
    tables = f"{address.rstrip('/')}/api/tables"
    table_id = post(tables, {"game": game, "seats": ["human", "easy"]})["id"]
    table = f"{tables}/{table_id}"
    token = post(f"{table}/seats/0", {"name": "Example"})["token"]
    print(f"Watch at {address.rstrip('/')}/tables/{table_id}")

    with connect(f"{table}/socket".replace("http", "ws", 1)) as socket:
        socket.send(json.dumps({"token": token}))
        for message in socket:
            position = json.loads(message)
            if outcome := position["outcome"]:
                print(f"Winners: {outcome['winners']} ({outcome['reason']})")
                return
            if position["legal_actions"]:
                action = random.choice(position["legal_actions"])
                post(f"{table}/actions", {"number": position["number"], "action": action}, token)
                print(f"Played {action}")


if __name__ == "__main__":
    play(*sys.argv[1:3])
