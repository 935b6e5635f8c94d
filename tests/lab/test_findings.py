"""The lab finds what was planted, and nothing where nothing was."""

from random import Random

import pytest

from playmat.lab.findings import findings
from playmat.lab.intervals import Estimate, rate
from playmat.lab.jobs import Job
from playmat.lab.study import simulate
from tests.lab import sets


def run(table, games, **more):
    return simulate(Job(**table, games=games, **more), jobs=1)


def alarms(results):
    return {(each["kind"], each["subject"]) for each in results["findings"] if each["alarm"]}


def card(results, name):
    return next(each for each in results["cards"] if each["name"] == name)


@pytest.fixture(scope="module")
def planted():
    return run(sets.ccg(sets.deck("Giants", "Titan"), sets.deck("Plain", "Statue")), 200)


@pytest.fixture(scope="module")
def symmetric():
    return run(sets.tokenz(), 600)


@pytest.mark.slow
def test_an_overpowered_card_is_found_and_so_is_a_dead_one(planted):
    found = alarms(planted)
    assert {
        ("card", "Titan"),
        ("dead card", "Statue"),
        ("matchup", "Giants against Plain"),
    } <= found
    assert card(planted, "Titan")["effect"]["low"] > 0.05
    assert card(planted, "Statue")["played"]["rate"] == card(planted, "Statue")["plays"] == 0
    assert not {subject for _, subject in found} & set(sets.SOLDIERS)


def test_a_seat_advantage_is_found():
    results = run(sets.race(tower=6), 300)
    assert ("seat", "seat 1") in alarms(results)
    assert results["findings"][0]["text"].startswith("Seat 1 has an advantage: it scores ")


@pytest.mark.slow
def test_a_symmetric_game_raises_no_alarm(symmetric):
    assert alarms(symmetric) == set()
    assert symmetric["findings"][0]["text"].startswith("No seat or card stands out")


@pytest.mark.slow
def test_the_intervals_of_cards_that_do_nothing_are_as_wide_as_their_scatter(symmetric):
    errors = [
        each.value / each.error for each in (Estimate.of(c["effect"]) for c in symmetric["cards"])
    ]
    assert 0.5 < (sum(error**2 for error in errors) / len(errors)) ** 0.5 < 1.5


def test_many_comparisons_alone_raise_few_alarms(symmetric):
    """Of 120 idle cards, each tested alone, some would look strong in nearly every report."""
    rng, error = Random(1), 0.05

    def report():
        effects = [Estimate(rng.gauss(0, error), error).as_figure() for _ in range(120)]
        cards = [{"name": "Idle", "played": rate(0, 0), "effect": each} for each in effects]
        return {"findings": findings({**symmetric, "cards": cards})}

    assert sum(bool(alarms(report())) for _ in range(100)) <= 9


@pytest.mark.slow
def test_random_tic_tac_toe_has_its_known_odds():
    results = run({"game": "tictactoe", "seed": 1}, 3000, seats=["random", "random"])
    counts = [*results["wins_by_seat"], results["draws"]]
    for count, odds in zip(counts, (737 / 1260, 121 / 420, 8 / 63), strict=True):
        assert rate(count, 3000)["low"] < odds < rate(count, 3000)["high"]
    assert results["turns"]["low"] < 3203 / 420 / 2 < results["turns"]["high"]
    assert alarms(results) == {("seat", "seat 1")}


def test_skill_counts_in_tic_tac_toe_and_not_where_all_cards_are_alike():
    skilful = run({"game": "tictactoe", "seed": 1}, 200, skill=True)["skill"]
    assert [(row["bot"], row["against"]) for row in skilful] == [
        ("normal", "random"),
        ("normal", "easy"),
    ]
    assert skilful[0]["share"]["low"] > 0.5
    assert run(sets.tokenz(), 40, skill=True)["skill"][0]["share"]["low"] == 0
