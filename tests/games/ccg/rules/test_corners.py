"""Where two rules meet, and cards that try to make a turn last for ever."""

from random import Random

import pytest

from tests.games.ccg.helpers import (
    GIANT,
    LEFT,
    RIGHT,
    Scene,
    event,
    gear,
    minicon,
    random_states,
    robot,
)

TUTOR = "While you have 5 or more energon, each friendly character has +3 Intelligence."


def base(name):
    return robot(name, text="T: Town.", traits=["Base"])


@pytest.mark.parametrize(
    ("card", "actions"),
    [
        (gear("Gun", cost=1, intelligence=7), ["play Gun"]),
        (minicon("Gun", "T (1 energon): Pistol.", intelligence=7), ["play Gun", "transform Gun"]),
    ],
)
def test_ccg_38_paying_for_equipment_does_not_cost_it_its_bearer(card, actions):
    scene = Scene([robot("Tutor", text=TUTOR)], hands=[[card]]).do(*actions)
    assert (scene["Gun"]["host"], scene["Gun"]["works"]) == ("Tutor #1 @1", False)


@pytest.mark.parametrize("order", [("Old", "New"), ("New", "Old")])
def test_ccg_34_two_bases_that_are_forced_to_transform_change_places(order):
    quake = event("Quake", "Transform each character.")
    scene = Scene([*map(base, order)], hands=[[quake]]).do("transform Old").next_turn(2)
    scene.do("pass", "play Quake")
    assert (scene.view["location"], scene["Old"]["mode"]) == ("New #1 @1", "robot")


def test_ccg_18_a_leader_that_a_spy_fells_takes_its_bonus_but_not_the_one_above_it():
    ranks = [robot("Top", 1, 9, "Leadership.", 8), robot("Mid", 1, 1, "Leadership.", 4)]
    scene = Scene([*ranks, robot("Low", 1, 1)], [robot("Spy", 0, 30, "Sneak Attack 3.")])
    scene.lead("Mid", "Low").lead("Top", "Mid").fight("Top", "Spy").do("target Mid")
    (clash,) = scene.told("clashed")
    assert (clash["attacker"]["attack"], clash["attacker"]["defense"]) == (1 + 2, 9 + 3)
    assert scene.units() == [["Top"], ["Low"]]


def test_ccg_36_a_gestalts_odd_point_is_halved_with_the_rest_of_its_share():
    chief = robot("Chief", 0, 4, leadership=4)
    scene = Scene([robot("A", 61, 99)], [chief, LEFT, RIGHT], beside=[GIANT])
    scene.next_turn().do("form Giant").lead("Chief", "Giant").next_turn().fight("A", "Chief")
    assert (scene.place("Chief"), scene["Giant"]["damage"]) == ("gone", 15)
    assert scene.hit_points == [50, 50 - (31 + 15 - 34)]


def test_ccg_32_a_spy_that_fells_a_part_leaves_no_blocker():
    scene = Scene([robot("Spy", 7, 1, "Sneak Attack 4.")], [LEFT, RIGHT], beside=[GIANT])
    scene.next_turn().do("form Giant").next_turn().fight("Spy", "Giant").do("target Left")
    assert (scene.units(1), scene.hit_points) == ([["Right"]], [50, 43])
    assert "blocked" in scene["Right"]["did"]


def test_ccg_37_a_player_whose_gestalt_falls_as_they_lose_is_asked_for_no_part():
    scene = Scene([robot("A", 200, 99)], [LEFT, RIGHT], [], [], beside=[GIANT])
    scene.next_turn().do("form Giant").next_turn(3).do("pass", "attack A", "player 2")
    scene.do("block Giant")
    assert (scene.asked, scene.place("Left"), scene.hit_points[1]) == ((0, "battle"), "gone", 0)
    assert scene.next_turn().view["active"] == 2


def test_ccg_3_a_legend_that_left_with_its_loser_can_be_played_again():
    legend = robot("Hero", traits=["Legend"])
    scene = Scene([robot("A", 50)], [legend], [], hands=[[legend]])
    scene.do("pass", "attack A", "player 2", "pass").next_turn(2).do("play Hero")
    assert scene["Hero"]["seat"] == 0


@pytest.mark.parametrize(
    "text",
    [
        "When it is disabled: repair a disabled character, then disable each character.",
        "When played: destroy this character, then "
        "return a Character card from your discard pile to your hand.",
        "When it transforms: transform each character. T: Car, pay 0 energon: gain 1 energon.",
        "Pay 0 energon: disable this character, then repair each disabled character.",
    ],
)
def test_ccg_12_cards_that_feed_each_other_still_let_a_turn_end(text):
    looper = robot("Looper", text=text)
    state = Scene([looper] * 2, [looper] * 2, hands=[[looper] * 2], fillers=3).state
    rng = Random(1)
    for _ in range(60):
        if eager := [action for action in state.legal_actions() if action != "pass"]:
            state.apply(rng.choice(eager))
    assert state.legal_actions() == ["pass"]
    assert sum(1 for _ in random_states(state, rng)) < 500


@pytest.mark.parametrize(("aim", "hit_points"), [(["Giant", "Left"], 51), (["Left"], 50)])
def test_ccg_37_a_gestalt_counts_as_disabled_only_by_a_blow_to_the_whole(aim, hit_points):
    text = f"{GIANT.text} When it is disabled: gain 1 hit point."
    giant, stun = (
        robot("Giant", text=text, traits=["Gestalt"]),
        event("Stun", "Disable a character."),
    )
    scene = Scene([LEFT, RIGHT], hands=[[stun]], beside=[giant])
    scene.do("form Giant", "pass", "play Stun", *(f"target {name}" for name in aim))
    assert (scene.place("Left"), scene.hit_points[0]) == ("disabled", hit_points)
