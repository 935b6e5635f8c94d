"""The workshop is the host's alone, while what it holds is for any table."""

import re

import pytest
from starlette.requests import HTTPConnection

from playmat.web import limits
from playmat.web.network import Network
from playmat.web.routes.workshop.routers import ROUTERS
from tests.web.helpers import Site
from tests.web.workshop.helpers import FAULTY, Host, saved

PROXIED = {"X-Forwarded-For": "192.0.2.1"}
PROXY_HEADERS = """Forwarded Via X-Forwarded-For X-Forwarded-Host X-Forwarded-Proto X-Forwarded-Port
    X-Real-IP X-Client-IP True-Client-IP CF-Connecting-IP CF-Ray CDN-Loop X-Cluster-Client-IP
    Fastly-Client-IP X-Original-URL X-Envoy-External-Address Tailscale-User-Login X-Remote-Addr
    Proxy-Connection"""


def is_own(headers=(), host="127.0.0.1:8765", client="127.0.0.1", version="1.1", url=None):
    sent = [(name.lower().encode(), b"1") for name in headers] + [(b"host", host.encode())]
    scope = {"type": "http", "path": "/", "client": (client, 1), "http_version": version}
    connection = HTTPConnection({**scope, "headers": sent, "server": ("127.0.0.1", 8765)})
    return Network("127.0.0.1", 8765, url).is_own_machine(connection)


@pytest.mark.parametrize("host", ["127.0.0.1:8765", "localhost:8765", "[::1]:8765"])
def test_a_browser_on_the_hosts_machine_is_the_host(host):
    assert is_own(["Accept", "Cookie", "Referer", "Origin", "Sec-Fetch-Site", "Sec-CH-UA"], host)


def test_no_proxy_passes_for_the_host():
    assert [name for name in PROXY_HEADERS.split() if is_own([name])] == []
    assert not is_own(version="1.0")
    assert not is_own(host="localhost:8080")
    assert not is_own(host="localhost")
    assert not is_own(host="192.168.1.9:8765")
    assert not is_own(client="192.168.1.9")
    assert not is_own(url="https://games.example.org")


def test_every_route_refuses_a_request_through_a_proxy(site):
    routes = [route for router in ROUTERS for route in router.routes]
    answers = {
        (method, route.path): site.request(
            method, re.sub(r"\{\w+\}", "1", route.path), headers=PROXIED
        ).status_code
        for route in routes
        for method in route.methods
    }
    assert len(answers) > 30
    assert set(answers.values()) == {403}


def test_another_site_may_link_to_the_workshop_and_no_more(site):
    def status(path, use, relation="cross-site"):
        headers = {"Sec-Fetch-Site": relation, "Sec-Fetch-Dest": use}
        return site.get(path, headers=headers).status_code

    assert status("/workshop", "document") == 200
    assert status("/workshop", "iframe") == 403
    assert status("/workshop/designs/our-ccg/cover.svg", "image") == 403
    assert status("/workshop/designs/our-ccg/cover.svg", "image", "same-site") == 403
    assert status("/workshop/designs/our-ccg/cover.svg", "image", "same-origin") == 200
    foreign = {"Origin": "http://localhost:3000"}
    assert site.post("/ui/workshop/designs/our-ccg/copy", headers=foreign).status_code == 403


def test_only_the_host_is_shown_the_way_in(site):
    assert 'href="/workshop"' in site.get("/").text
    assert "/workshop" not in site.get("/", headers=PROXIED).text


def test_only_the_host_may_send_a_large_body(site):
    def status(size, **headers):
        headers = {"Content-Length": str(size), **headers}
        return site.post("/ui/workshop/pictures", content=b"x", headers=headers).status_code

    assert status(limits.WORKSHOP_BYTES) == 422
    assert status(limits.WORKSHOP_BYTES + 1) == 413
    assert status(limits.MESSAGE_BYTES + 1, **PROXIED) == 413


def test_any_visitor_can_play_what_is_saved_and_the_table_keeps_its_copy(tmp_path):
    with Site(tmp_path) as site:
        host, guest = Host(site), site.visitor()
        guest.headers |= PROXIED
        cards = host.bring(name="<b>Mine.csv")
        deck = host.deck(cards)
        offered = guest.request("GET", "/new/ccg").text
        assert "&lt;b&gt;Mine</option>" in offered
        assert deck in offered

        table = guest.start("ccg", options={"cards": saved(cards), "decks": [saved(deck)] * 2})
        host.edit(cards, 1, strength=9)
        host.must(f"designs/{deck}", "DELETE")
        host.must(f"designs/{cards}", "DELETE")
    with Site(tmp_path) as site:
        options = site.table(table).match.game.options
        assert options.cards["Scout"].strength == 2
        assert tuple(deck.title for deck in options.decks) == ("Scouts", "Scouts")


def test_a_table_refuses_what_cannot_be_played_and_says_why(host, ana):
    def refusal(game="ccg", **options):
        order = {"game": game, "seats": ["human", "friend"], "options": options}
        return ana.request("POST", "/ui/tables", json=order).json()["detail"]

    sound, faulty = host.bring(), host.bring(FAULTY, "Rough.csv")
    short = host.deck(sound, "4 Scout")
    assert '"Rough" has 2 problems' in refusal(cards=saved(faulty))
    assert 'The deck "Scouts": The deck has 4' in refusal(
        cards=saved(sound), decks=[saved(short)] * 2
    )
    assert "is not for TokenZ" in refusal("tokenz", cards=saved(sound))
    assert "is a deck" in refusal(cards=saved(short))
    assert "is not a deck" in refusal(decks=[saved(sound)] * 2)
    assert "deleted" in refusal(cards=saved("gone"))
