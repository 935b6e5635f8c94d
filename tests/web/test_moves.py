"""Moves as a page makes them, over its socket."""

import pytest
from starlette.websockets import WebSocketDisconnect

from playmat.web.sockets import REFUSED


@pytest.fixture
def table(ana, ben):
    table_id = ana.start()
    ben.must(table_id, "seats/1/claim", name="Ben")
    return table_id


def played(site, table):
    return [step.action for step in site.table(table).match.steps]


def test_a_move_reaches_every_seat(site, ana, ben, table):
    with ana.watching(table) as anas, ben.watching(table) as bens:
        assert anas.act(0, "b2") is None
        frame = bens.next("frame", lambda frame: frame["step"] == 1)
    assert frame["now"]["my_turn"]
    assert "b2, red shield" in frame["html"]


def test_a_doubled_move_is_made_once(site, ana, table):
    with ana.watching(table) as feed:
        feed.act(0, "b2")
        assert feed.act(0, "b2") == "The game has moved on: its number is now 1."
    assert played(site, table) == ["b2"]


def test_a_refused_move_changes_nothing_and_the_socket_goes_on(site, ana, ben, table):
    with ana.watching(table) as anas, ben.watching(table) as bens:
        with site.visitor().watching(table) as spectators:
            assert spectators.act(0, "a1") == "You have no seat at this table."
        assert bens.act(0, "a1") == "It is not your turn."
        assert "from a1 to c3" in anas.act(0, "z9")
        assert anas.act(0, "c3") is None
    assert played(site, table) == ["c3"]


def test_a_page_without_a_cookie_cannot_take_a_free_seats_turn(site, ana):
    table = ana.start(seats=["friend", "human"])
    nobody = site.visitor()
    nobody.headers = {}
    with nobody.watching(table) as feed:
        assert feed.act(0, "a1") == "You have no seat at this table."


@pytest.mark.parametrize("move", [(0.5, "a1"), (0,), (0, 7), (0, *["a1"] * 9)])
def test_a_malformed_move_closes_the_socket(site, ana, table, move):
    with ana.watching(table) as feed, pytest.raises(WebSocketDisconnect) as closed:
        feed.act(*move)
    assert (closed.value.code, played(site, table)) == (REFUSED, [])
