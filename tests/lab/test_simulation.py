from collections import Counter
from itertools import product

import pytest

import playmat
from playmat.lab import simulation
from playmat.lab.simulation import Simulation
from playmat.lab.summary import summary
from playmat.sdk.bot import Bot
from tests.core.toy import Toy


def results(game, levels, games, seed=1, **limit):
    run = Simulation(game, levels, seed, **limit)
    return summary(run, run.run(games))


@pytest.fixture
def met(monkeypatch):
    """Bots that always make the move that their level names, and note what they were given."""
    notes = []

    class Stubborn(Bot):
        def choose(self, state):
            notes.append((self.level, state.to_act, self.game.options.decks, state.words))
            return self.level.split()[0]

    def make_bot(level, game, seed):
        bot = Stubborn(game, seed)
        bot.level = level
        return bot

    monkeypatch.setattr(simulation, "seat_bot", make_bot)
    return notes


def test_each_bot_takes_each_seat_with_each_deck_equally_often(met):
    levels = ["wait 1", "wait 2", "wait 3"]
    results(Toy.load({"players": 3, "rounds": 1}), levels, games=9)
    with_lucky = Counter((level, seat) for level, seat, decks, _ in met if decks[seat] == "lucky")
    assert with_lucky == dict.fromkeys(product(levels, range(3)), 1)


def test_a_bot_never_gets_the_true_state(met):
    results(Toy.load({}), ["wait", "wait"], games=2)
    assert {words[1 - seat] for _, seat, _, words in met} == {"guess"}


@pytest.mark.usefixtures("met")
def test_wins_go_to_the_bot_or_the_deck_that_earned_them():
    game = Toy.load({"players": 3})
    by_skill = results(game, ["wait", "wait", "show"], games=9)
    assert by_skill["wins_by_bot"] == [0, 0, 9]
    assert by_skill["wins_by_seat"] == by_skill["wins_by_option"]["decks"]["wins"] == [3, 3, 3]
    by_deck = results(game, ["wait"] * 3, games=9)
    assert by_deck["wins_by_bot"] == by_deck["wins_by_seat"] == [3, 3, 3]
    assert by_deck["wins_by_option"] == {
        "decks": {"entries": ["plain", "lucky", "plain"], "wins": [0, 9, 0]}
    }


def test_games_past_the_step_limit_are_counted_apart():
    found = results(playmat.load("tictactoe"), ["random", "random"], games=60, step_limit=6)
    assert 0 < found["stopped"] < 60
    assert found["draws"] == 0
    assert found["stopped"] + sum(found["wins_by_seat"]) == 60


def test_the_seed_fixes_the_results():
    game, levels = playmat.load("tictactoe"), ["normal", "random"]
    assert results(game, levels, games=101) == results(game, levels, games=101)
    assert results(game, levels, games=101, seed=2) | {"seed": 1} != results(game, levels, 101)
