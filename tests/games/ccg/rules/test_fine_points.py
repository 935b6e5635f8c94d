"""Small points of the rules, each of which the other tests would let change unnoticed."""

from collections import defaultdict

import pytest

from playmat.core.errors import IllegalAction
from playmat.games.ccg.rules import hands
from playmat.games.ccg.rules.actions import all_actions, all_chance_outcomes
from playmat.games.ccg.rules.forecast import forecast
from playmat.games.ccg.rules.pieces import Player
from tests.games.ccg.helpers import (
    FILLER,
    GIANT,
    LEFT,
    RIGHT,
    Scene,
    event,
    gear,
    minicon,
    new_state,
    robot,
)

ZAP = event("Zap", "Disable a character.")
CAR = "T: Car, Rundown 2."
HEAL = "Pay 1 energon: gain 1 hit point."


def test_ccg_6_only_the_first_five_cards_are_dealt_in_silence():
    state = new_state([[FILLER] * 9] * 2)
    events = [each for _ in range(10) for each in state.narrate("draw Filler")]
    assert [each.facts["opening"] for each in events] == [True] * 10
    assert [facts["opening"] for facts in Scene().told("drew")] == [False]


def test_ccg_7_the_lot_names_the_players_from_one():
    state = new_state([[FILLER] * 9] * 2)
    while len(state.legal_actions()) == 1:
        state.apply(state.legal_actions()[0])
    assert state.chance_outcomes() == [("first 1", 0.5), ("first 2", 0.5)]


def test_ccg_8_a_player_who_cannot_draw_gets_no_more_of_the_turn():
    scene = Scene([], [], [])
    scene.state.players[1].deck["Filler"] = 0
    scene.do("pass", "pass")
    assert scene.told("lost") == [{"seat": 1, "cause": "empty deck"}]
    assert scene.asked == (2, "command")
    assert [facts["seat"] for facts in scene.told("phase")] == [0, 0, 0, 2]


def test_ccg_8_a_draw_says_why_and_nothing_can_follow_it():
    scene = Scene(hands=[[event("Doom", "Each player loses 50 hit points.")]])
    scene.do("pass", "play Doom")
    assert scene.state.outcome.reason == "the last players lose together"
    with pytest.raises(IllegalAction):
        scene.state.apply("pass")


@pytest.mark.parametrize("action", ["attack", "play Filler", "draw Nothing"])
def test_an_action_that_is_not_on_offer_is_refused_for_a_player_and_for_chance(action):
    for state in (Scene().state, new_state([[FILLER] * 9] * 2)):
        with pytest.raises(IllegalAction):
            state.apply(action)


def test_ccg_12_equipment_that_changes_hands_is_still_set_off_once_a_turn():
    coil = gear("Coil", "Its bearer has +1 Strength. When it transforms: gain 1 hit point.")
    scene = Scene([robot("A", text=CAR), robot("B", text=CAR)], hands=[[coil]])
    scene.do("play Coil", "onto A", "transform A", "move Coil", "onto B", "transform B")
    assert scene.hit_points == [51, 50]
    assert [facts["host"] for facts in scene.told("attached")] == ["A #1 @1", "B #1 @1"]


def test_ccg_12_the_view_tells_which_ability_has_been_used():
    scene = Scene([robot("Medic", text=f"{HEAL} Pay 2 energon: draw a card. {HEAL}")])
    scene.do("use Medic", "ability 2")
    assert [each["used"] for each in scene["Medic"]["paid"]] == [False, True, False]


def test_ccg_16_a_commander_with_a_full_span_keeps_it_when_others_regroup():
    sides = [robot("Chief", leadership=6), *map(robot, "ABC"), robot("Boss", leadership=2)]
    scene = Scene([*sides, robot("D")], hands=[[ZAP]]).lead("Chief", *"ABC").lead("Boss", "D")
    scene.do("pass", "play Zap", "target Boss")
    assert scene.units() == [["Chief", "A", "B", "C"], ["D"]]
    assert [facts["followers"] for facts in scene.told("regrouped")] == [["D #1 @1"]]


def test_ccg_17_a_unit_that_joins_brings_all_of_its_followers_to_be_counted():
    officers = [robot("Top", leadership=5), robot("X", leadership=4), robot("Y", leadership=4)]
    scene = Scene([*officers, *map(robot, "ABCD")]).lead("X", *"AB").lead("Y", *"CD")
    assert "assign Y #1" not in scene.lead("Top", "X").legal


def test_ccg_19_a_copy_of_the_position_also_loses_a_bonus_to_leadership():
    pep = event("Pep", "Give each friendly character +3 Leadership until end of turn.")
    scene = Scene([robot("A")], hands=[[pep]]).do("pass", "play Pep")
    assert [boost["leadership"] for boost in scene["A"]["boosts"]] == [3]
    scene.state = scene.state.copy()
    assert scene.next_turn()["A"]["leadership"] == 1


def test_ccg_20_an_attack_is_told_as_unblocked_whether_or_not_the_defender_is_asked():
    assert Scene([robot("A")]).do("pass", "attack A").told("unblocked") == [{"seat": 1}]
    scene = Scene([robot("A")], [robot("B")]).do("pass", "attack A", "pass")
    assert scene.told("unblocked") == [{"seat": 1}]


def test_ccg_21_an_attacker_with_an_ability_and_no_card_to_play_is_asked():
    scene = Scene([robot("A", text=HEAL)], [robot("B")], hands=[[], [ZAP]]).fight("A", "B")
    assert scene.legal == ["use A #1", "pass"]
    assert scene.view["decision"] == {"kind": "respond", "seat": 0, "last": False}
    assert scene.do("pass").view["decision"] == {"kind": "respond", "seat": 1, "last": True}
    assert scene.view["battle"]["forecast"]["blocked"] is True


def test_ccg_21_a_battle_with_no_attacker_left_has_no_forecast():
    mine = event("Mine", "Disable an enemy character, then discard a card.")
    scene = Scene([robot("A")], hands=[[], [mine, ZAP]]).do("pass", "attack A", "play Mine")
    assert (scene.asked, scene.view["battle"]["forecast"]) == ((1, "discard"), None)
    assert scene.state.view(1)["hand"][0]["why_not"] is not None


@pytest.mark.parametrize(
    ("rule", "strength", "is_open"),
    [("margin", 30, True), ("margin", 2, False), ("even", 30, False)],
)
def test_ccg_26_a_forecast_is_open_if_a_winner_will_share_out_the_damage(rule, strength, is_open):
    unit = [robot("A", strength, 9, leadership=2), robot("B", 0, 9)]
    scene = Scene(unit, [robot("C", 2, 18)], battle=rule).lead("A", "B")
    seen = forecast(scene.state, "A #1 @1", "C #1 @2")
    assert (seen["attacker"]["open"], seen["blocker"]["open"]) == (is_open, False)


def test_ccg_28_a_character_that_is_disabled_while_it_heals_does_not_go_on_healing():
    mend = event("Mend", "Repair a disabled friendly character.")
    scene = Scene([robot("Tank")], hands=[[ZAP, mend, ZAP]])
    scene.do("pass", "play Zap", "play Mend", "play Zap")
    assert (scene["Tank"]["place"], scene["Tank"]["healing"]) == ("disabled", False)
    assert scene.next_turn(2).told("recovered") == []


def test_ccg_29_the_last_energon_pays_for_a_transformation_and_going_back_sets_off_nothing():
    text = "When it transforms: gain 1 hit point. T (5 energon): Car."
    scene = Scene([robot("A", text=text)]).do("transform A")
    assert (scene.energon[0], scene.hit_points[0]) == (0, 51)
    assert scene.next_turn(2).do("transform A").hit_points[0] == 51
    assert [facts["cost"] for facts in scene.told("transformed")] == [5, 0]


def test_ccg_30_a_keyword_in_a_mode_is_the_characters_own_in_that_mode_alone():
    scene = Scene([robot("A", text="T: Jet, Transformed Attack 6; Sneak Attack 1.")])
    assert (scene["A"]["sneak_attack"], scene["A"]["transformed_attack"]) == (0, False)
    scene.do("transform A")
    assert (scene["A"]["sneak_attack"], scene["A"]["transformed_attack"]) == (1, True)


def test_ccg_31_only_a_disabled_character_can_be_run_down():
    truck = robot("Truck", text="T: Truck, Rundown 20.")
    scene = Scene([truck], [robot("Down"), robot("Up")], hands=[[ZAP]])
    scene.do("transform Truck", "pass", "play Zap", "target Down", "attack Truck", "pass")
    assert scene.legal == ["player 2", "target Down #1 @2"]


def test_ccg_32_a_spy_that_falls_to_a_spy_does_not_strike():
    blockers = [robot("Wall", 0, 30, leadership=2), robot("Mole", 0, 2, "Sneak Attack 9.")]
    scene = Scene([robot("Spy", text="Sneak Attack 2.")], blockers).next_turn()
    scene.lead("Wall", "Mole").next_turn().fight("Spy", "Wall").do("target Mole")
    assert (scene.place("Mole"), scene["Spy"]["damage"]) == ("disabled", 0)
    assert len(scene.told("sneaked")) == 1


def test_ccg_36_damage_to_each_character_hits_a_gestalt_and_not_its_parts():
    storm = event("Storm", "Deal 9 damage to each character.")
    scene = Scene([LEFT, RIGHT], hands=[[storm]], beside=[GIANT])
    scene.do("form Giant", "pass", "play Storm")
    assert [scene[name]["damage"] for name in ("Giant", "Left", "Right")] == [9, 0, 0]


def test_ccg_40_a_minicon_lends_only_what_is_in_its_mode():
    text = "Sneak Attack 1. This character has +4 Strength. T: Gun, its bearer has +1 Strength."
    scene = Scene([robot("A"), minicon("Mini", text)])
    assert scene["Mini"]["sneak_attack"] == 1
    scene.do("transform Mini")
    assert (scene["A"]["strength"], scene["A"]["sneak_attack"]) == (4, 0)
    assert "once a turn" in scene.refusal("transform Mini")


def test_ccg_42_one_piece_of_equipment_is_chosen_to_be_destroyed():
    smash = event("Smash", "Destroy a piece of friendly equipment.")
    scene = Scene([robot("A")], hands=[[gear("Gun"), gear("Axe"), smash]])
    scene.do("play Gun", "play Axe", "pass", "play Smash", "target Axe")
    assert (scene.place("Gun"), scene.place("Axe")) == ("equipment", "gone")


@pytest.mark.parametrize(
    "card",
    [
        robot("It", text="When played: destroy this character, then disable this character."),
        gear("It", "When played: disable its operator.", traits=["Standalone"]),
    ],
)
def test_ccg_42_an_effect_whose_character_is_not_there_is_skipped(card):
    assert Scene(hands=[[card]]).do("play It").told("no_target") == [{"seat": 0, "card": "It"}]


def test_ccg_42_a_card_that_returns_from_the_discard_pile_is_named():
    dig = event(
        "Dig", "Discard a card, then return a Character card from your discard pile to your hand."
    )
    scene = Scene(hands=[[dig]]).do("pass", "play Dig", "discard Filler")
    assert scene.told("salvaged") == [{"seat": 0, "card": "Filler"}]


def test_a_refusal_sends_a_follower_to_its_commander_and_a_card_to_wait_its_turn():
    scene = Scene([robot("Chief", leadership=2), robot("A")], hands=[[robot("B")]])
    scene.do("assign A")
    assert scene.state.view(0)["hand"][0]["why_not"] == "Another choice comes first."
    assert '"attack Chief #1"' in scene.do("under Chief", "pass").refusal("attack A")


def test_what_the_others_know_of_a_hand_follows_the_cards_that_enter_it():
    scene = Scene(hands=[[robot("A"), robot("B")]])
    player, mines = scene.state.players[0], frozenset(["Mine"])
    hands.note_at_most(player, mines, 2)
    assert scene.next_turn(2).state.players[0].at_most == ((mines, 3),)

    player = Player({})
    hands.note_at_most(player, mines, 0)
    for name, most in (("Mine", 1), ("Tank", 1)):
        hands.take_openly(player, name)
        assert player.at_most == ((mines, most),)


def test_the_list_of_actions_has_what_each_kind_of_card_can_do_and_no_more():
    triple = robot("Triple", text="T: Tank. T: Jet.", traits=["Triple Changer"])
    medic = robot("Medic", text=f"{HEAL} {HEAL}")
    deck = [LEFT, RIGHT, triple, medic, minicon("Mini", "T: Gun."), gear("Axe", HEAL), ZAP]
    setup = new_state([deck, [FILLER] * 9], [GIANT], mulligan="once", battle="margin").setup
    verbs = defaultdict(set)
    for action in all_actions(setup):
        verb, _, noun = action.partition(" ")
        verbs[noun].add(verb)
    fighter = {"assign", "under", "onto", "attack", "block"}
    held, character = {"play", "discard", "take"}, {*fighter, "repair"}
    assert {noun: each for noun, each in verbs.items() if "Filler" not in noun} == {
        "": {"pass", "alone", "keep", "mulligan", "spare", "disable", "destroy"},
        **dict.fromkeys("12", frozenset({"player", "ability"})),
        **{card.name: held for card in deck},
        **{f"{card.name} #1 @1": {"target"} for card in (*deck[:-1], GIANT)},
        "Giant": {"form"},
        "Giant #1": {*fighter, "split"},
        "Left #1": {*character, "transform", "combine"},
        "Right #1": {*character, "combine"},
        "Triple #1": {*character, "transform", "switch"},
        "Tank": {"become"},
        "Jet": {"become"},
        "Medic #1": {*character, "use"},
        "Mini #1": {*character, "transform", "move"},
        "Axe #1": {"move", "use"},
    }
    outcomes = all_chance_outcomes(setup)
    assert ("draw Axe" in outcomes, "draw Giant" in outcomes) == (True, False)
    assert outcomes[-2:] == ("first 1", "first 2")


def test_abilities_are_numbered_only_if_some_card_has_several():
    assert "ability 1" not in all_actions(Scene([robot("Medic", text=HEAL)]).state.setup)


def test_a_refusal_does_not_guess_at_half_an_action():
    scene = Scene([robot("A")])
    assert "Battle phase" in scene.refusal("attack A")
    assert "Battle phase" not in scene.refusal("attack")
    assert "more than one" not in str(scene.do("pass").state.refusal("attack A"))
