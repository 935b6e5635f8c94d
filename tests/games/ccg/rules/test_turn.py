from tests.games.ccg.helpers import FILLER, Scene, event, gear, location, resource, robot

MINE = resource("Mine", "Yields 4 energon. Capacity +2.")
TANK = robot("Tank", 4, 5, "T: Car, Rundown 6.", leadership=4, intelligence=7, cost=3)
ZAP = event("Zap", "Deal 2 damage to an enemy character.", cost=1)


def test_ccg_2_a_character_is_paid_for_and_enters_in_robot_mode_in_the_command_phase():
    scene = Scene(hands=[[TANK] * 2]).do("play Tank")
    stats = [
        scene["Tank"][name] for name in ("strength", "endurance", "intelligence", "leadership")
    ]
    assert (stats, scene["Tank"]["mode"], scene.energon) == ([4, 5, 7, 4], "robot", [2, 5])
    assert "too little energon" in scene.refusal("play Tank")
    assert "Command phase only" in Scene(hands=[[TANK]]).do("pass").refusal("play Tank")


def test_ccg_2_leadership_stays_within_10():
    proud = robot("Proud", text="This character has +5 Leadership.", leadership=8)
    assert Scene([proud])["Proud"]["leadership"] == 10


def test_ccg_3_a_legend_is_in_play_once_whoever_owns_it_even_when_disabled():
    prime = robot("Prime", 1, 2, traits=["Legend"])
    finish = event("Finish", "Destroy a disabled character.")
    scene = Scene([], [prime], hands=[[prime, ZAP, finish]])
    assert "Legend" in scene.refusal("play Prime")
    scene.do("pass", "play Zap").next_turn(2)
    assert scene.place("Prime") == "disabled"
    assert "Legend" in scene.refusal("play Prime")
    scene.do("pass", "play Finish").next_turn(2).do("play Prime")
    assert scene["Prime"]["seat"] == 0


def test_ccg_5_each_card_goes_to_its_pile():
    wreck = event("Wreck", "Destroy a friendly character.")
    scene = Scene([TANK], [robot("Weak", 1, 1)], hands=[[MINE, ZAP, wreck]]).do("play Mine")
    assert scene.units() == [["Tank"]]
    scene.do("pass", "play Zap", "play Wreck")
    assert scene.player(0)["resources"] == ["Mine #1 @1"]
    assert scene.player(0)["discards"] == ["Zap", "Wreck", "Tank"]
    assert scene.player(1)["disabled"] == ["Weak #1 @2"]


def test_ccg_8_a_player_loses_at_0_hit_points():
    scene = Scene([robot("A", 49), robot("B", 1)]).do("pass", "attack A")
    assert not scene.state.is_over
    state = scene.do("attack B").state
    assert (state.outcome.winners, state.to_act, scene.legal) == ((0,), None, [])


def test_ccg_8_a_player_loses_on_having_to_draw_from_an_empty_deck():
    scene = Scene(fillers=5).next_turn(9)
    assert not scene.state.is_over
    assert scene.next_turn().state.outcome == ((1,), "the last opponent has no card to draw")


def test_ccg_8_the_last_players_draw_if_they_lose_together():
    for text in ("Each player loses 50 hit points.", "Each player draws 30 cards."):
        assert (
            Scene(hands=[[event("End", text)]]).do("pass", "play End").state.outcome.winners == ()
        )


def test_ccg_8_a_losers_cards_leave_play_and_the_others_play_on():
    scene = Scene([robot("Huge", 50)], [TANK], [], hands=[[], [location("Moon")]])
    scene.next_turn().do("pass", "play Moon").next_turn(2)
    scene.do("pass", "attack Huge", "player 2", "pass")
    assert (scene.place("Tank"), scene.view["location"]) == ("gone", None)
    assert scene.next_turn().view["active"] == 2
    assert scene.next_turn().view["active"] == 0


def test_ccg_8_a_player_who_loses_in_their_own_battle_gets_no_more_of_the_turn():
    scene = Scene([robot("Weak", 1, 1), TANK], [robot("Huge", 60, 9)], [])
    scene.do("pass", "attack Weak", "player 2", "block Huge")
    assert (scene.asked, scene.view["battle"]) == ((1, "command"), None)
    assert (scene.place("Tank"), scene["Huge"]["damage"]) == ("gone", 0)


def test_ccg_8_a_defender_who_loses_in_mid_battle_ends_it():
    doom = event("Doom", "Lose 50 hit points, then draw a card.")
    scene = Scene([TANK], [TANK], [], hands=[[], [doom]])
    scene.do("pass", "attack Tank", "player 2", "play Doom")
    assert (scene.asked, scene.view["battle"], scene.hand(1)) == ((0, "battle"), None, [])


def test_ccg_9_a_card_is_drawn_and_one_resource_must_be_played_free():
    scene = Scene(hands=[[MINE, MINE]], energon=0)
    assert (scene.hand(), scene.legal) == (["Filler", "Mine", "Mine"], ["play Mine"])
    assert "have to play a resource" in scene.refusal("pass")
    assert "One resource a turn" in scene.do("play Mine").refusal("play Mine")


def test_ccg_9_the_resource_may_be_held_back_by_house_rule():
    assert Scene(hands=[[MINE]], resource_play="may").do("pass").hand() == ["Filler", "Mine"]


def test_ccg_9_a_hand_without_a_resource_gets_a_lone_pass():
    scene = Scene(decks=[[MINE]])
    assert (scene.asked, scene.legal) == ((0, "resource"), ["pass"])


def test_ccg_10_every_resource_adds_to_what_was_left_with_no_limit_yet():
    scene = Scene(hands=[[MINE, MINE]]).do("play Mine")
    assert (scene.energon[0], scene.player()["capacity"]) == (9, 12)
    scene.next_turn().do("pass", "pass", "play Mine")
    assert (scene.energon[0], scene.player()["capacity"], scene.player()["burn"]) == (17, 14, 3)


def test_ccg_10_a_resources_ability_costs_energon():
    scene = Scene(hands=[[resource("Bay", "Pay 4 energon: gain 2 hit points.")]])
    scene.do("play Bay", "use Bay")
    assert (scene.energon[0], scene.hit_points[0]) == (1, 52)
    assert "too little energon" in scene.next_turn(2).refusal("use Bay")


def test_ccg_11_commands_come_in_any_order_and_only_in_the_command_phase():
    scout = robot("Scout", text="T: Bike.")
    scene = Scene([TANK], hands=[[scout, gear("Gun")]]).do("play Gun", "play Scout")
    commands = {"assign Scout #1", "move Gun #1", "transform Tank #1", "transform Scout #1"}
    assert set(scene.legal) == commands | {"pass"}
    assert "Battle phase" in scene.refusal("attack Tank")
    scene.do("pass")
    assert all("Command phase" in scene.refusal(command) for command in commands)


def test_ccg_12_a_character_is_reassigned_once_and_equipment_moves_once():
    scene = Scene([TANK, robot("Scout")], hands=[[gear("Gun")]]).lead("Tank", "Scout")
    scene.do("play Gun", "onto Tank", "move Gun", "onto Scout")
    assert "once a turn" in scene.refusal("assign Scout")
    assert "once a turn" in scene.refusal("move Gun")
    scene.next_turn(2).do("assign Scout", "alone", "move Gun", "onto Tank")
    assert scene.units() == [["Tank"], ["Scout"]]


def test_ccg_12_each_ability_is_used_once_a_turn():
    text = "Pay 0 energon: gain 1 hit point. Pay 1 energon: gain 5 hit points."
    scene = Scene([robot("Medic", text=text)]).do("use Medic", "ability 2")
    assert scene.hit_points[0] == 55
    assert "once a turn" in scene.do("use Medic", "pass").refusal("use Medic")
    assert scene.hit_points[0] == 56
    assert "use Medic #1" in scene.next_turn(2).legal


def test_ccg_12_a_character_fights_on_the_turn_it_is_played():
    assert Scene(hands=[[TANK]]).do("play Tank", "pass", "attack Tank").hit_points == [50, 46]


def test_ccg_13_one_location_and_any_events_and_equipment_need_no_attack():
    hand = [location("Moon"), location("Ark"), ZAP, ZAP, gear("Gun")]
    scene = Scene([robot("Mine")], [TANK], hands=[hand])
    assert "Battle phase" in scene.refusal("play Moon")
    assert "Battle phase" in scene.refusal("play Zap")
    scene.do("pass", "play Moon", "play Zap", "play Zap", "play Gun")
    assert "one location a turn" in scene.refusal("play Ark")
    assert scene["Tank"]["damage"] == 4


def test_ccg_13_one_location_serves_every_player_until_it_is_replaced():
    scene = Scene(hands=[[location("Moon")], [location("Ark")]]).do("pass", "play Moon")
    assert scene.next_turn().view["location"] == "Moon #1 @1"
    scene.do("pass", "play Ark")
    assert (scene.view["location"], scene.player(0)["discards"]) == ("Ark #1 @2", ["Moon"])


def test_ccg_14_effects_end_and_damage_is_cleared():
    rally = event("Rally", "Give an enemy character +2 Strength until end of turn.")
    scene = Scene([], [TANK], hands=[[ZAP, rally]]).do("pass", "play Zap", "play Rally")
    assert (scene["Tank"]["damage"], scene["Tank"]["strength"]) == (2, 6)
    scene.next_turn()
    assert (scene["Tank"]["damage"], scene["Tank"]["strength"]) == (0, 4)


def test_ccg_14_the_player_discards_down_to_seven():
    scene = Scene(hands=[[FILLER] * 7 + [TANK]]).do("pass", "pass")
    assert scene.legal == ["discard Filler", "discard Tank"]
    scene.do("discard Tank", "discard Filler")
    assert (scene.hand(), scene.asked) == (["Filler"] * 7, (1, "command"))


def test_ccg_15_only_energon_above_capacity_burns_and_only_in_its_owners_turn():
    scene = Scene(energon=13).next_turn()
    assert (scene.hit_points, scene.energon) == ([47, 50], [10, 13])
    assert scene.next_turn(2).hit_points == [47, 47]
    assert Scene(energon=60).next_turn().state.outcome.winners == (1,)
