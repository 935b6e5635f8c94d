from tests.games.ccg.helpers import Scene, event, gear, minicon, robot

SMART = robot("Smart", text="T: Car.", intelligence=6)
DIM = robot("Dim", intelligence=5)
GUN = gear("Gun", "Its bearer has +3 Strength.", intelligence=6)
TURRET = gear("Turret", "Pay 1 energon: an opponent loses 2 hit points.", traits=["Standalone"])
MINI = minicon("Mini", "T: Blaster, Sneak Attack 2; its bearer has +1 Strength.")
STUN = event("Stun", "Disable a friendly character.")
WRECK = event("Wreck", "Destroy a friendly character.")


def test_ccg_38_the_bearer_or_operator_needs_the_intelligence():
    assert "enough Intelligence" in Scene([DIM], hands=[[GUN]]).refusal("play Gun")
    radar = gear("Radar", intelligence=6, traits=["Standalone"])
    scene = Scene([DIM, SMART], hands=[[GUN, radar]]).do("play Gun", "play Radar")
    assert scene["Smart"]["equipment"] == ["Gun #1 @1", "Radar #1 @1"]
    assert scene.legal == ["transform Smart #1", "pass"]


def test_ccg_38_equipment_is_idle_while_its_bearer_is_not_clever_enough():
    cap = gear("Cap", "Its bearer has +1 Intelligence.")
    scene = Scene([DIM], hands=[[GUN, cap, SMART]]).do("play Cap", "play Gun", "play Smart")
    assert scene["Dim"]["strength"] == 6
    assert scene.do("move Cap", "onto Smart")["Dim"]["strength"] == 3


def test_ccg_39_equipment_stays_on_a_disabled_bearer_and_can_be_moved_off():
    flag = gear("Flag", "Each friendly character has +1 Strength.")
    scene = Scene([SMART, DIM], hands=[[flag, STUN]]).do("play Flag", "onto Smart")
    scene.do("pass", "play Stun", "target Smart")
    assert (scene["Flag"]["host"], scene["Dim"]["strength"]) == ("Smart #1 @1", 3)
    assert scene.next_turn(2).do("move Flag", "onto Dim")["Dim"]["strength"] == 4


def test_ccg_39_equipment_is_destroyed_with_its_bearer():
    scene = Scene([SMART], hands=[[GUN, WRECK]]).do("play Gun", "pass", "play Wreck")
    assert sorted(scene.player()["discards"]) == ["Gun", "Smart", "Wreck"]


def test_ccg_40_a_minicon_is_played_in_the_command_phase_as_a_character():
    scene = Scene(hands=[[MINI, MINI]]).do("play Mini", "pass", "attack Mini")
    assert (scene.hit_points, scene["Mini"]["sneak_attack"]) == ([50, 49], 0)
    assert "Command phase only" in scene.refusal("play Mini")


def test_ccg_40_transformed_it_lends_its_attack_and_is_no_character():
    scene = Scene([MINI, DIM]).do("transform Mini")
    assert (scene["Dim"]["sneak_attack"], scene["Dim"]["strength"]) == (2, 4)
    assert scene.units() == [["Dim"]]
    scene.next_turn(2).do("transform Mini")
    assert (scene["Dim"]["sneak_attack"], scene.units()) == (0, [["Mini"], ["Dim"]])


def test_ccg_40_it_needs_a_bearer_that_is_no_minicon_and_a_unit_of_one():
    assert "can bear it" in Scene([MINI, MINI]).refusal("transform Mini #1")
    scene = Scene([MINI, robot("Chief", text="T: Van.", leadership=4)]).lead("Chief", "Mini")
    assert "unit of one" in scene.refusal("transform Chief")


def test_ccg_40_it_stands_up_if_its_bearer_is_disabled_and_is_destroyed_with_it():
    scene = Scene([MINI, DIM], hands=[[STUN]]).do("transform Mini", "pass", "play Stun")
    assert (scene.units(), scene["Mini"]["mode"]) == ([["Mini"]], "robot")
    scene = Scene([MINI, DIM], hands=[[WRECK]]).do("transform Mini", "pass", "play Wreck")
    assert scene.place("Mini") == "gone"


def test_ccg_41_standalone_equipment_works_only_with_an_operator_in_robot_mode():
    scene = Scene(hands=[[TURRET, SMART]]).do("play Turret", "play Smart")
    assert "idle" in scene.refusal("use Turret")
    assert scene.do("move Turret", "onto Smart", "use Turret").hit_points == [50, 48]
    assert "idle" in scene.next_turn(2).do("transform Smart").refusal("use Turret")


def test_ccg_41_it_outlives_its_operator():
    scene = Scene([DIM], hands=[[TURRET, WRECK]]).do("play Turret", "pass", "play Wreck")
    assert scene.player()["unattached"] == ["Turret #1 @1"]


def test_ccg_41_unless_it_says_otherwise():
    drone = gear("Drone", "Needs no operator. " + TURRET.text, traits=["Standalone"])
    assert Scene(hands=[[drone]]).do("play Drone", "use Drone").hit_points == [50, 48]
