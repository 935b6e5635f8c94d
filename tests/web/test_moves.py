"""Moves as a page makes them, over its socket."""

import asyncio

import pytest
from starlette.websockets import WebSocketDisconnect

from playmat.tables import commands
from playmat.tables.access import hash_token
from playmat.web.sockets import REFUSED
from tests.web.helpers import eventually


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


def test_a_move_whose_sender_goes_while_it_is_saved_is_still_published(site, ana, table):
    live = site.table(table)

    async def leave_at_once():
        acting = asyncio.create_task(live.run(commands.act, hash_token(ana.token), 0, ["a1"]))
        for _ in range(3):
            await asyncio.sleep(0)
        acting.cancel()

    site.portal.call(leave_at_once)
    assert eventually(lambda: played(site, table)) == ["a1"]


@pytest.mark.parametrize("query", ["", "?steps=2", "?steps=3&against=easy"])
def test_a_move_stays_its_makers_in_a_game_that_is_taken_up(site, ana, ben, table, query):
    ana.act(table, "a1")
    ben.act(table, "b1")
    ana.act(table, "a2")
    ben.must(table, "seats/1/reopen")
    site.visitor().must(table, "seats/1/claim", name="Cy")
    record = site.table(table).match.record().to_json()
    copy = ana.request("POST", f"/ui/uploads{query}", content=record).json()["id"]
    assert [site.table(copy).match.names_at(step)[step - 1] for step in (1, 2)] == ["Red", "Ben"]
