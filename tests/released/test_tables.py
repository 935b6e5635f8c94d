"""The tables in the release's database."""

from random import Random

import pytest

from tests.released.helpers import RELEASE, assert_holds, assert_same_game, eventually, kept

STORED = kept("tables.json")
TABLES = STORED["tables"]
FINISHED = [name for name, table in TABLES.items() if table["positions"]["spectator"]["outcome"]]
SHORT = ("tictactoe", "tokenz", "pig")


def assert_opens_as_it_was(name, visitors):
    table, record = TABLES[name], kept(f"records/server-{name}.json")
    for who, position in table["positions"].items():
        assert_holds(visitors[who].position(table["id"]), position)
    player = visitors[table["seats"]["0"]]
    assert table["id"] in player.page(f"/tables/{table['id']}")
    player.sees(table["id"], *(seat["name"] for seat in record["seats"]))
    if table["record_is_secret"]:
        player.record(table["id"], status=409)
    else:
        assert_same_game(player.record(table["id"]), record)


def play_on(table, visitors, moves):
    """The people make so many moves at the most, and the bots answer. Gives the outcome."""
    rng, people = Random(1), {int(seat): visitors[who] for seat, who in table["seats"].items()}

    def at_rest():
        position = visitors["spectator"].position(table["id"])
        return (position["outcome"] or position["to_act"] in people) and position

    while not (position := eventually(at_rest))["outcome"] and moves:
        player, moves = people[position["to_act"]], moves - 1
        action = rng.choice(player.position(table["id"])["legal_actions"])
        player.act(table["id"], position["number"], action)
    return position["outcome"]


@pytest.mark.parametrize("name", FINISHED)
def test_a_finished_game_opens_as_it_was(name, visitors):
    assert_opens_as_it_was(name, visitors)


@pytest.mark.parametrize("name", [name for name in TABLES if name not in FINISHED])
def test_an_unfinished_game_opens_as_it_was_and_is_played_on(name, visitors):
    assert_opens_as_it_was(name, visitors)
    table, then = TABLES[name], kept(f"records/server-{name}.json")
    player, is_short = visitors[table["seats"]["0"]], table["game"] in SHORT

    outcome = play_on(table, visitors, 200 if is_short else 3)
    assert outcome or not is_short
    if table["record_is_secret"] and not outcome:
        player.resign(table["id"], 0)

    record, count = player.record(table["id"]), len(then["actions"])
    assert len(record["actions"]) > count
    assert record["actions"][:count] == then["actions"]
    lasting = then.keys() & {"game", "options", "seats", "tags", "notes"}
    assert_holds(record, {key: then[key] for key in lasting})


def test_a_bot_that_was_thinking_when_the_server_stopped_makes_its_move(ana):
    table = STORED["with_a_bot_to_move"]
    assert len(eventually(lambda: ana.position(table)["legal_actions"])) == 7
    assert ana.record(table)["actions"][0] == "b2"


def test_an_invitation_that_was_never_taken_up_still_seats_a_friend(visitors):
    table = STORED["with_a_free_seat"]
    visitors["spectator"].post(f"/api/tables/{table}/seats/0", status=409, name="Cy")
    visitors["spectator"].post(f"/api/tables/{table}/seats/1", name="Cy")
    assert [seat["name"] for seat in visitors["ana"].record(table)["seats"]] == ["Ana", "Cy"]


def test_a_rematch_keeps_the_score_of_the_game_before(ana):
    table = TABLES["tictactoe-rematch"]["id"]
    winners = (ana.position(table)["outcome"] or {}).get("winners", [])  # It may be played out.
    ana.sees(table, f"Ana: {1 + winners.count(1)}", f"Ben: {winners.count(0)}")


def test_the_notes_of_an_uploaded_game_are_still_shown(ana):
    ana.sees(TABLES["checkers-from-pdn"]["id"], "offering an exchange", "A quiet move.")


@pytest.mark.parametrize("who", ["ana", "ben"])
def test_the_home_page_lists_the_games_of_an_old_cookie_and_no_others(who, visitors):
    home = visitors[who].page("/")
    listed = [name for name, table in TABLES.items() if table["id"] in home]
    assert listed == [name for name, table in TABLES.items() if who in table["positions"]]


@pytest.mark.parametrize("name", ["ccg-finished", "checkers-with-notes"])
def test_a_record_from_the_terminal_opens_at_a_table(name, ana):
    path = f"records/terminal-{name}.json"
    table = ana.upload((RELEASE / path).read_bytes())
    assert_same_game(ana.record(table), kept(path))
