"""No request, however malformed, makes the server fail.

For a longer run: PLAYMAT_EXAMPLES=2000 pytest tests/web/test_schema.py
"""

import json
import os
import re
from random import Random

import httpx2
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from playmat.core.match import Match
from playmat.games.catalog import all_games
from playmat.tables.access import new_token
from playmat.web.routes import api, invitations, uploads
from playmat.web.routes import tables as table_routes
from playmat.web.sockets import REFUSED
from tests.serving import Server
from tests.web.helpers import bearer

pytestmark = pytest.mark.slow

GAMES = [game.id for game in all_games()]
EXAMPLES = int(os.environ.get("PLAYMAT_EXAMPLES", "30"))
OPERATIONS = [
    (method, route.path)
    for route in api.router.routes
    for method in getattr(route, "methods", ())
    if route.path.startswith("/api/")
]
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]

ODDITIES = [
    "9" * 30,
    "9" * 5000,
    "-1",
    "1e999",
    "NaN",
    "true",
    "null",
    '""',
    r'"\ud800"',
    r'"a\u0000b"',
    r'["\udfff"]',
    r'{"\ud800": "\u0000"}',
    "[" * 300 + "]" * 300,
    "[" * 5000 + "]" * 5000,
]
"""As JSON text, since no encoder would write some of them."""
ORDER = {"game": "race", "seats": ["human", "friend"], "names": ["Ana"], "first": 0, "options": {}}
FIELDS = {"number": 0, "seat": 0, "kind": "undo", "agreed": True, "on": True}
FIELDS |= {"reaction": "hello", "name": "Ana", "token": "none"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    cookie = {"Cookie": f"playmat={new_token()}", "Content-Type": "application/json"}
    with (
        Server(tmp_path_factory.mktemp("tables"), seed=1) as server,
        httpx2.Client(base_url=server.address, headers=cookie, timeout=120) as client,
    ):
        yield client
    assert server.errors() == ""


@pytest.fixture(scope="module")
def schema(client):
    return schemathesis.openapi.from_dict(client.get("/openapi.json").json())


@pytest.fixture
def tables(client):
    """One of each game, with a seat still free: its id, and its tokens."""
    made = []
    for game in GAMES:
        table = client.post("/api/tables", json={"game": game, "seats": ["human"] * 2}).json()
        seat = client.post(f"/api/tables/{table['id']}/seats/0", json={}).json()
        made.append((table["id"], [seat["token"], table["host_token"]]))
    return made


@pytest.mark.parametrize("mode", list(GenerationMode))
@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_schemathesis_finds_only_documented_answers(client, schema, tables, method, path, mode):
    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(schema[path][method].as_strategy(mode), st.sampled_from([*tables, None]), st.integers())
    def check(case, table, seed):
        # The tables change as they are played, and Hypothesis's own draws must not depend on that.
        rng, headers = Random(seed), None
        if table:
            table_id, tokens = table
            headers = bearer(rng.choice(tokens))
            bring_to_life(
                case, table_id, client.get(f"/api/tables/{table_id}", headers=headers), rng
            )
        case.call_and_validate(str(client.base_url), headers=headers, checks=CHECKS)

    check()


def bring_to_life(case, table_id, answer, rng):
    """Put real values in some places, so that a request gets past the first refusal."""
    if "{id}" in case.path:
        case.path_parameters = {**case.path_parameters, "id": table_id}
    position = answer.json()
    real = {"number": [position["number"]], "action": position["legal_actions"], "game": GAMES}
    real["seats"] = [["human"] * players for players in (2, 3, 4)]
    for field, values in real.items():
        if values and isinstance(case.body, dict) and field in case.body:
            case.body[field] = rng.choice([*values, case.body[field]])


def spoiled(body):
    """The body with each of its values in turn replaced by each oddity."""
    for oddity in ODDITIES:
        for field in body:
            yield json.dumps({**body, field: "@"}).replace('"@"', oddity)
    yield from (*ODDITIES, "", "{", b"\xff\xfe\x00")


def failures(client, path, bodies):
    answers = ((body, client.post(path, content=body)) for body in bodies)
    return [(path, body[:200]) for body, answer in answers if answer.status_code >= 500]


def test_no_malformed_body_breaks_a_route_of_the_pages(client):
    routes = [
        route for part in (table_routes, invitations, uploads) for route in part.router.routes
    ]
    order = {"game": "tictactoe", "seats": ["human", "friend"]}
    # Sharing is left out, since it would open this server to the network.
    for route in (each for each in routes if "POST" in each.methods and each.path != "/ui/sharing"):
        table_id = client.post("/ui/tables", json=order).json()["id"]
        path = route.path.replace("{id}", table_id)
        wanted = route.body_field.field_info.annotation.model_fields if route.body_field else ()
        body = {name: (FIELDS | ORDER).get(name) for name in wanted}
        assert failures(client, re.sub("{.*?}", "1", path), spoiled(body)) == []
        assert failures(client, re.sub("{.*?}", "9" * 5000, path), [json.dumps(body)]) == []


def is_refused(client, table_id, message):
    address = str(client.base_url.copy_with(scheme="ws", path=f"/ui/tables/{table_id}/frames"))
    cookie = {"Cookie": client.headers["Cookie"]}
    with connect(address, additional_headers=cookie, proxy=None) as socket:
        socket.send(json.dumps({"type": "watch"}))
        socket.send(message)
        try:
            socket.send(json.dumps({"type": "ping"}))  # The server may have hung up already.
            while (updates := json.loads(socket.recv(timeout=60))) != [{}]:
                if "refusal" in updates[0]:
                    return True
        except ConnectionClosed:
            return socket.close_code == REFUSED
    return False


def test_every_malformed_move_is_refused_on_the_pages_socket(client):
    order = {"game": "tictactoe", "seats": ["human", "human"]}
    table_id = client.post("/ui/tables", json=order).json()["id"]
    move = {"type": "act", "number": 0, "actions": ["a1"]}
    assert [each[:200] for each in spoiled(move) if not is_refused(client, table_id, each)] == []
    assert not is_refused(client, table_id, json.dumps(move))


@pytest.mark.parametrize("game", all_games(), ids=GAMES)
def test_no_malformed_option_or_record_breaks_the_server(client, game):
    order = json.dumps({"game": game.id, "seats": ["human"] * 2, "options": "@"})
    options = (
        f'{{"{name}": {oddity}}}' for name in game.options_type.declared() for oddity in ODDITIES
    )
    assert failures(client, "/ui/tables", (order.replace('"@"', each) for each in options)) == []
    record = Match(game.load({})).record().model_dump(mode="json")
    assert failures(client, "/ui/uploads", spoiled(record)) == []
