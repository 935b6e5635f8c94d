from pathlib import Path

import pytest

from tests.cli.helpers import ANA_WINS, json_lines, saved, write_record

THREE_GAMES = """{"Club night"}
[Black "Ana"]
[White "Bob"]
1. 11-15 23-19 1-0

[Event "bad"]
1. 11-15 23-19 2. 1-32 *

[Event "short"]
1. 9-13 *
"""


@pytest.fixture(autouse=True)
def _files():
    write_record("g.json", "tictactoe", ANA_WINS)
    Path("club.pdn").write_text(THREE_GAMES)


def test_a_record_is_shown_move_by_move(run):
    code, out, _ = run("replay g.json")
    assert code == 0
    assert "Red against Purple, 5 moves. Red wins: three in a row." in out
    assert "Purple places a shield on b2." in out
    assert "a   b   c" in out


def test_json_is_one_line_a_game(run):
    line = '{"game": 1, "ok": true, "moves": 5, "error": null}\n'
    assert run("replay g.json --json") == (0, line, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_content_tells_the_format_whatever_the_name_or_encoding(run, encoding):
    text = Path("g.json").read_text().replace("Red", "Zoë")
    Path("record.pdn").write_text(f"\n{text}", encoding=encoding, newline="\r\n")
    assert "Zoë wins" in run("replay record.pdn").out
    Path("club.json").write_text(THREE_GAMES, encoding=encoding)
    assert len(json_lines(run("replay club.json --json").out)) == 3


def test_a_bad_game_is_reported_and_the_others_replay(run):
    code, out, _ = run("replay club.pdn --json")
    games = json_lines(out)
    assert code == 1
    assert [(game["game"], game["ok"], game["moves"]) for game in games] == [
        (1, True, 2),
        (2, False, 2),
        (3, True, 1),
    ]
    assert 'move 3, "1-32"' in games[1]["error"]
    code, out, _ = run("replay club.pdn")
    assert code == 1
    assert games[1]["error"] in out
    assert "3 games: 1 cannot be replayed." in out


def test_one_game_can_be_chosen(run):
    code, out, _ = run("replay club.pdn --game 3 --json")
    assert (code, [game["game"] for game in json_lines(out)]) == (0, [3])
    assert run("replay club.pdn --game 4") == (2, "", "There is no game 4: the file has 3 games.\n")


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda text: text[:200], "cut off"),
        (lambda text: text[:6], "cut off"),
        (lambda text: text.replace('"version": 1', '"version": 9'), "newer Playmat"),
        (lambda text: text.replace("tictactoe", "whist"), 'no game "whist"'),
        (lambda text: text.replace("{", "{,", 1), "damaged at line 1"),
        (lambda _: '{"name": "left-pad"}', "not a Playmat record"),
        (lambda _: "Dear Ana,", "not a Playmat record or PDN"),
        (lambda _: "\n", "empty"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(run, edit, reason):
    Path("bad.json").write_text(edit(Path("g.json").read_text()))
    code, out, err = run("replay bad.json --json")
    assert code == 1
    assert reason in err
    assert json_lines(out) == [{"game": 1, "ok": False, "moves": 0, "error": err.strip()}]


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_is_not_there_is_a_fault_in_the_input(run, name):
    code, _, err = run(f"replay {name}")
    assert code == 1
    assert "cannot be read" in err


def test_a_game_converts_to_a_record_and_back(run):
    assert run("replay club.pdn --game 1 --to one.json").code == 0
    assert saved("one.json")["actions"] == ["11-15", "23-19"]
    assert "Wrote 1 game to one.pdn." in run("replay one.json --to one.pdn").out
    assert "Ana against Bob, 2 moves. Ana wins" in run("replay one.pdn").out


def test_converting_a_collection_keeps_the_games_that_replay(run):
    assert run("replay club.pdn --to clean.pdn").code == 1
    assert [game["moves"] for game in json_lines(run("replay clean.pdn --json").out)] == [2, 1]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("club.pdn --to out.json", "A record holds one game"),
        ("g.json --to out.pdn", "cannot be written as PDN"),
        ("club.pdn --to ./club.pdn", "another name"),
    ],
)
def test_a_conversion_that_cannot_be_made_writes_nothing(run, arguments, reason):
    code, _, err = run(f"replay {arguments}")
    assert code == 2
    assert reason in err
    assert not list(Path().glob("out.*"))
    assert Path("club.pdn").read_text() == THREE_GAMES


def test_the_event_and_date_are_listed_and_kept_in_a_conversion(run):
    Path("open.pdn").write_text('[Event "Open"] [Site "?"] [Date "1951.??.??"] 1. 9-13 *')
    assert "Purple, Open, 1951.??.??, 1 move." in run("replay open.pdn --to kept.pdn").out
    assert Path("kept.pdn").read_text().startswith('[Event "Open"]\n[Date "1951.??.??"]\n[Black')
