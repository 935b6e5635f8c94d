"""The six battles whose results are known."""

import pytest

from tests.games.ccg.helpers import GIANT, LEFT, RIGHT, Scene, robot


@pytest.mark.parametrize(("odd_point", "second"), [("First", "standing"), ("Second", "disabled")])
def test_a_led_unit_beats_two_blockers(odd_point, second):
    attackers = [robot("Leader", 8, 7, "Leadership.", leadership=4), robot("Led", 4, 3)]
    blockers = [robot("First", 6, 4, leadership=4), robot("Second", 3, 7)]
    scene = Scene(attackers, blockers).lead("Leader", "Led").next_turn()
    scene.lead("First", "Second").next_turn().fight("Leader", "First")
    (clash,) = scene.told("clashed")
    assert (clash["attacker"]["attack"], clash["blocker"]["defense"]) == (13, 11)
    assert scene.asked == (0, "odd point")
    scene.do(f"target {odd_point}")
    assert (scene.place("First"), scene.place("Second")) == ("disabled", second)
    assert (scene["Leader"]["damage"], scene["Led"]["damage"]) == (2, 2)
    assert scene.hit_points == [50, 48]


def test_a_strong_blocker_destroys_the_attacker():
    scene = Scene([robot("A", 3, 4)], [robot("B", 30, 10)]).fight("A", "B")
    assert (scene.place("A"), scene["B"]["damage"], scene.hit_points) == ("gone", 1, [24, 50])


def test_a_stalemate():
    scene = Scene([robot("A", 5, 6)], [robot("B", 6, 5)]).fight("A", "B")
    assert scene.told("clashed")[0]["winner"] is None
    assert (scene["A"]["damage"], scene["B"]["damage"]) == (3, 2)


def test_a_gestalt_loses_and_stands():
    scene = Scene([robot("A", 41, 40)], [LEFT, RIGHT], beside=[GIANT])
    scene.next_turn().do("form Giant").next_turn().fight("A", "Giant")
    assert scene.told("clashed")[0]["winner"] == "attacker"
    assert (scene["A"]["damage"], scene["Giant"]["damage"], scene.hit_points) == (12, 20, [50, 50])


def test_a_spy_disables_the_blocker_first():
    scene = Scene([robot("A", 9, 9, "Sneak Attack 5.")], [robot("B", 7, 5)]).fight("A", "B")
    assert (scene.place("B"), scene["A"]["damage"], scene.hit_points) == ("disabled", 0, [50, 41])


def test_rundown_meets_a_transformed_attack():
    car = robot("A", text="T: Car, Rundown 12.")
    scene = Scene([car], [robot("B", text="T: Jet, Transformed Attack 6.")])
    scene.do("transform A").next_turn().do("transform B").next_turn().fight("A", "B")
    (clash,) = scene.told("clashed")
    totals = [
        clash[side][sum_] for side in ("attacker", "blocker") for sum_ in ("attack", "defense")
    ]
    assert (clash["winner"], totals) == (None, [0, 12, 6, 6])
    assert (scene["A"]["damage"], scene["B"]["damage"]) == (3, 0)
