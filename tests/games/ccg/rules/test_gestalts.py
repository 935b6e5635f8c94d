import pytest

from tests.games.ccg.helpers import GIANT, LEFT, RIGHT, Scene, event, gear, robot

STUN = event("Stun", "Disable a character.")


def team(enemies=(), **more):
    return Scene([LEFT, RIGHT], enemies, beside=[GIANT], **more)


def formed(enemies=(), **more):
    """The opponent's Battle phase, with a Giant to aim at."""
    return team(enemies, **more).do("form Giant").next_turn().do("pass")


def test_ccg_35_the_parts_combine_for_the_cards_cost_into_one_robot():
    scene = team().do("transform Left", "form Giant")
    assert (scene.units(), scene.stats("Giant"), scene.energon[0]) == ([["Giant"]], (25, 30), 3)
    assert scene["Giant"]["parts"] == ["Left #1 @1", "Right #1 @1"]
    assert "too little energon" in team(energon=1).refusal("form Giant")


def test_ccg_35_no_part_may_be_missing_disabled_or_healing():
    scene = Scene([LEFT], hands=[[RIGHT, STUN]], beside=[GIANT])
    assert "All its parts" in scene.refusal("form Giant")
    scene.do("play Right", "pass", "play Stun", "target Left").next_turn(2)
    assert "All its parts" in scene.refusal("form Giant")
    assert "All its parts" in scene.do("repair Left").refusal("form Giant")
    assert "form Giant" in scene.next_turn(2).legal


def test_ccg_35_the_owner_picks_among_copies_and_has_one_gestalt_card():
    scene = Scene([LEFT, LEFT, RIGHT, RIGHT], beside=[GIANT])
    scene.do("form Giant", "combine Left #2", "combine Right #1")
    assert scene["Giant"]["parts"] == ["Left #2 @1", "Right #1 @1"]
    assert "already formed" in scene.refusal("form Giant")


def test_ccg_35_the_parts_equipment_is_idle():
    horn = gear("Horn", "Each friendly character has +1 Strength.")
    scene = team(hands=[[horn]]).do("play Horn", "onto Left", "form Giant")
    assert (scene["Horn"]["works"], scene["Giant"]["strength"]) == (False, 25)
    assert scene.do("split Giant")["Right"]["strength"] == 3


def test_ccg_12_a_gestalt_does_not_form_in_a_turn_when_it_came_apart():
    scene = team().do("form Giant", "split Giant")
    assert "came apart" in scene.refusal("form Giant")
    assert "form Giant" in scene.next_turn(2).legal


def test_ccg_36_the_share_is_halved_before_the_shares_are_added_up():
    scene = Scene(
        [LEFT, RIGHT, robot("Chief", 0, 2, leadership=4)], [robot("B", 50, 99)], beside=[GIANT]
    )
    scene.do("form Giant").lead("Chief", "Giant").next_turn().fight("B", "Chief")
    assert (scene["Giant"]["damage"], scene.place("Chief")) == (12, "gone")
    assert scene.hit_points == [50 - (12 + 25 - 32), 50]


def test_ccg_36_a_card_may_say_otherwise():
    scene = formed([robot("B", 20, 99, "Giant Killer.")]).fight("B", "Giant")
    assert scene["Giant"]["damage"] == 10
    assert formed([robot("B", 20, 99)]).fight("B", "Giant")["Giant"]["damage"] == 5


def test_ccg_36_card_effects_are_not_halved_and_may_aim_at_a_part():
    zap = event("Zap", "Deal 5 damage to an enemy character.")
    scene = formed(hands=[[], [zap] * 3]).do("play Zap", "target Giant", "play Zap", "target Right")
    assert (scene["Giant"]["damage"], scene["Right"]["damage"]) == (5, 5)
    scene.do("play Zap", "target Left")
    assert (scene.place("Left"), scene.units()) == ("disabled", [["Right"]])


def test_ccg_36_a_spy_may_aim_at_a_part():
    scene = formed([robot("Spy", 7, 3, "Sneak Attack 4.")]).fight("Spy", "Giant").do("target Left")
    assert (scene.place("Left"), scene.units(), scene.hit_points) == (
        "disabled",
        [["Right"]],
        [43, 50],
    )


@pytest.mark.parametrize(("energon", "left", "units"), [(12, 0, 1), (11, 9, 2)])
def test_ccg_37_a_gestalt_costs_10_at_each_command_phase_or_falls_apart(energon, left, units):
    scene = team(energon=energon).do("form Giant").next_turn(2)
    assert (scene.energon[0], len(scene.units())) == (left, units)
    assert "form Giant" not in scene.legal


@pytest.mark.parametrize(("attack", "place"), [(60, "disabled"), (100, "gone")])
def test_ccg_37_the_opponent_picks_the_part_that_falls(attack, place):
    scene = formed([robot("B", attack, 99)]).fight("B", "Giant")
    assert (scene.asked, scene.legal) == (
        (1, "fallen part"),
        ["target Left #1 @1", "target Right #1 @1"],
    )
    scene.do("target Right")
    assert (scene.place("Right"), scene.units()) == (place, [["Left"]])
    assert "Giant" not in scene.player()["discards"]
    assert not scene.player()["gestalts"][0]["formed"]


def test_ccg_20_the_parts_of_a_gestalt_that_attacked_have_attacked():
    scene = team(hands=[[STUN]]).do("form Giant", "pass", "attack Giant", "pass")
    assert scene.do("play Stun", "target Left").legal == ["pass"]


def test_a_gestalts_own_equipment_lies_idle_when_it_comes_apart():
    scene = team(hands=[[gear("Sword")]]).do("form Giant", "play Sword", "split Giant")
    assert scene.player()["unattached"] == ["Sword #1 @1"]
    assert scene.do("move Sword", "onto Left")["Sword"]["works"]
