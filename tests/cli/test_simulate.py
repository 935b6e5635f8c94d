import json

import pytest

from playmat.games import all_games


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_every_game_can_be_simulated(run, game):
    code, out, err = run(f"simulate {game} --games 4 --seats easy,random --seed 1 --json")
    found = json.loads(out)
    assert (code, err, found["games"], found["stopped"]) == (0, "", 4, 0)
    assert sum(found["wins_by_seat"]) == sum(found["wins_by_bot"]) == 4 - found["draws"]


def test_bots_are_listed_in_the_order_of_seats(run):
    out = run("simulate tictactoe --games 50 --seats random,normal --seed 1 --json").out
    random_wins, normal_wins = json.loads(out)["wins_by_bot"]
    assert normal_wins > 35 > 5 > random_wins


def test_a_run_with_no_seed_gives_one_that_repeats_it(run):
    out = run("simulate tictactoe --json").out
    assert run(f"simulate tictactoe --json --seed {json.loads(out)['seed']}").out == out


@pytest.mark.usefixtures("toy")
def test_the_table_gives_each_rate_with_its_interval(run):
    out = " ".join(run("simulate toy --games 10 --set rounds=0").out.split())
    assert "lucky 100.0% 72.2% to 100.0% 10" in out
    assert "seat 1 40.0% 16.8% to 68.7% 10" in out


@pytest.mark.usefixtures("toy")
def test_stopped_games_are_told_apart(run):
    out = run("simulate toy --seats random,random --games 1 --set rounds=9999").out
    assert "limit of 10,000 steps, and left out of the rates: 1 game." in out


def test_a_wrong_call_comes_as_json_too(run):
    code, out, err = run("simulate tictactoe --seats human,normal --json")
    assert code == 2
    assert json.loads(out) == {"problems": [{"row": None, "column": None, "message": err.strip()}]}


@pytest.mark.parametrize("flag", ["--games 0", "--jobs 0", "--games many", "--nonsense"])
def test_a_malformed_call_leaves_standard_output_empty(run, flag):
    assert run(f"simulate tictactoe --json {flag}")[:2] == (2, "")
