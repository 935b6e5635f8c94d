import pytest

import playmat
from tests.games.race.helpers import TOWER, duel, facts, in_battle, phase, play, position, seat


def test_race_6_a_pawn_moves_as_far_as_it_spins():
    state = position(5)
    move = facts(play(state, "autobot spins 4"), "moved")
    assert (move["from"], move["to"], seat(state)["space"]) == (5, 9, 9)


def test_race_6_any_number_of_energon_cards_may_follow_the_spin():
    state = position(5, hand=["energon +1", "energon +1", "energon +2"])
    assert state.to_act is playmat.CHANCE
    state.apply("autobot spins 1")
    assert state.legal_actions() == ["move", "energon +1", "energon +2"]
    play(state, "energon +2", "energon +1", "move")
    assert (seat(state)["space"], seat(state)["power_cards"]) == (9, ["energon +1"])
    assert state.view(0)["discards"]["energon +2"] == 1


def test_nobody_is_asked_about_cards_that_would_change_nothing():
    state = position(hand=["energon +3", "bridge", "allspark"])
    play(state, "spin", "autobot spins 5")
    assert phase(state) == (0, "turn over")


def test_the_view_says_where_each_choice_lands():
    state = position(5, 7, hand=["energon +1", "energon +3", "bridge"])
    assert state.view(0)["landings"]["bridge"]["to"] == 11
    play(state, "spin", "autobot spins 1")
    landings = state.view(0)["landings"]
    spaces = {action: landing["to"] for action, landing in landings.items()}
    assert spaces == {"move": 6, "energon +1": 8, "energon +3": 9, "bridge": 11}
    assert landings["energon +1"]["bumped"] == [1]


def test_race_7_a_battle_space_with_cards_stops_a_pawn():
    state = position(3)
    move = facts(play(state, "autobot spins 6"), "moved")
    assert (move["to"], move["cut_short"], move["arrival"]) == (5, True, "battle")
    assert phase(state) == (0, "turn over")


@pytest.mark.parametrize(("energon", "space"), [("move", 10), ("energon +3", 11)])
def test_race_7_an_emptied_one_is_passed(energon, space):
    state = position(4, empty=[0], hand=["energon +3"])
    play(state, "autobot spins 6", energon)
    assert seat(state)["space"] == space


@pytest.mark.parametrize(
    ("others", "space", "then"),
    [((2,), 3, "draw"), ((3, 2), 4, "draw"), ((2, 3, 4), 5, "turn over")],
)
def test_race_8_a_pawn_hops_on_until_it_finds_room(others, space, then):
    state = position(0, *others)
    move = facts(play(state, "autobot spins 2"), "moved")
    assert [seat(state, other)["space"] for other in move["bumped"]] == list(range(2, space))
    assert (seat(state)["space"], phase(state)) == (space, (0, then))


@pytest.mark.parametrize(
    ("start", "zone", "empty", "then"),
    [(4, 5, [], "turn over"), (4, 5, [0], "draw"), (39, TOWER, [], "autobot spin")],
)
def test_race_9_a_zone_holds_any_number_of_pawns(start, zone, empty, then):
    state = position(start, zone, zone, zone, empty=empty)
    state.apply("autobot spins 1")
    assert (seat(state)["space"], phase(state)) == (zone, (0, then))


def test_race_9_the_space_after_the_battle_space_is_step_one():
    state = position(5)
    state.apply("autobot spins 1")
    assert seat(state)["space"] == 6


@pytest.mark.parametrize("first", [(), ("spin", "autobot spins 2")])
def test_race_10_a_bridge_replaces_the_move_before_or_after_the_spin(first):
    state = position(5, hand=["bridge", "bridge", "energon +1"])
    play(state, *first, "bridge")
    assert (seat(state)["space"], phase(state)) == (11, (0, "turn over"))
    assert seat(state)["power_cards"] == ["energon +1", "bridge"]


def test_race_10_a_bridge_never_goes_with_energon():
    state = position(5, hand=["bridge", "energon +1", "energon +1"])
    play(state, "spin", "autobot spins 1", "energon +1")
    assert state.legal_actions() == ["move", "energon +1"]


def test_race_10_a_bridge_stops_at_an_empty_location_and_no_second_follows():
    state = position(hand=["bridge", "bridge"], empty=[0])
    state.apply("bridge")
    assert (seat(state)["space"], phase(state)) == (5, (1, "move spin"))


def test_race_10_after_the_last_location_a_bridge_leads_to_megatron():
    state = position(35, hand=["bridge"])
    assert facts(play(state, "bridge"), "attempt")["seat"] == 0
    assert seat(state)["space"] == TOWER


@pytest.mark.parametrize(
    ("ours", "theirs", "cards", "then"),
    [(5, 3, 1, "draw"), (4, 3, 0, "autobot spin"), (3, 3, 0, "draw")],
)
def test_race_11_the_card_adds_to_the_enemy_and_the_higher_total_wins(ours, theirs, cards, then):
    state = in_battle()
    totals = facts(play(state, *duel(ours, theirs)), "totals")
    assert (totals["total"], totals["enemy_total"]) == (ours, theirs + 1)
    assert (len(seat(state)["battle_cards"]), phase(state)) == (cards, (0, then))


def test_race_12_a_player_who_is_behind_may_add_energon():
    state = in_battle(hand=["energon +1", "energon +2", "energon +3"])
    play(state, *duel(2, 3))
    assert state.legal_actions() == ["give up", "energon +1", "energon +2", "energon +3"]
    play(state, "energon +1", "energon +2")
    assert (len(seat(state)["battle_cards"]), seat(state)["power_cards"]) == (1, ["energon +3"])


def test_race_12_level_totals_are_spun_again_and_spent_energon_is_gone():
    state = in_battle(hand=["energon +1", "energon +2"])
    play(state, *duel(2, 3), "energon +2")
    assert state.legal_actions() == ["spin", "energon +1"]
    assert facts(play(state, "spin", *duel(3, 3)), "totals")["total"] == 3
    assert state.legal_actions() == ["give up", "energon +1"]


@pytest.mark.parametrize(("spins", "cards"), [((6, 1), 1), ((1, 3), 0)])
def test_race_12_nobody_is_asked_when_ahead_or_out_of_reach(spins, cards):
    state = in_battle(hand=["energon +2"])
    play(state, *duel(*spins))
    assert (len(seat(state)["battle_cards"]), phase(state)) == (cards, (0, "draw"))


def test_race_12_a_house_rule_keeps_energon_out_of_battles():
    state = in_battle(hand=["energon +3"], battle_energon=False)
    assert facts(play(state, *duel(3, 3)), "battle_lost")["seat"] == 0


@pytest.mark.parametrize("first", [(), ("spin", *duel(1, 6)), ("spin", *duel(2, 1))])
def test_race_13_an_allspark_wins_before_or_after_the_spin(first):
    state = in_battle(hand=["allspark"], battle_energon=False)
    assert facts(play(state, *first, "allspark"), "battle_won")["allspark"]
    assert (len(seat(state)["battle_cards"]), seat(state)["power_cards"]) == (1, [])


def test_race_13_an_allspark_has_no_use_outside_a_battle():
    state = position(hand=["allspark", "bridge"])
    assert state.legal_actions() == ["spin", "bridge"]
    play(state, "spin", "autobot spins 1")
    assert state.legal_actions() == ["move", "bridge"]


def test_race_14_the_winner_keeps_the_card_and_cannot_win_a_second_there():
    state = in_battle()
    play(state, *duel(6, 1), "draws ratchet")
    assert seat(state)["battle_cards"] == [{"enemy": "Meltdown", "bonus": 1}]
    assert (state.view(0)["locations"][0]["pile"], phase(state)) == (2, (0, "move spin"))


def test_race_14_a_lost_card_is_shuffled_back():
    state = in_battle()
    play(state, *duel(1, 6), "draws ratchet", "battle")
    assert dict(state.chance_outcomes()) == pytest.approx(
        {f"turns over card {card}": 1 / 3 for card in (1, 2, 3)}
    )


def test_race_15_a_move_or_a_battle_is_followed_by_one_draw():
    walker, bridger = position(), position(hand=["bridge"])
    play(walker, "autobot spins 1", "draws energon +2")
    play(bridger, "bridge", "turns over card 1", *duel(1, 6), "draws energon +2")
    for state in (walker, bridger):
        assert (seat(state)["power_cards"], phase(state)) == (["energon +2"], (1, "move spin"))


@pytest.mark.parametrize(("draw", "then"), [(False, (1, "move spin")), (True, (0, "draw"))])
def test_race_15_a_bridge_to_an_empty_location_draws_only_by_house_rule(draw, then):
    state = position(hand=["bridge"], empty=[0], **({"bridge_draw": True} if draw else {}))
    state.apply("bridge")
    assert phase(state) == then


def test_race_16_ratchet_is_played_at_once_for_another_whole_turn():
    state = position()
    play(state, "autobot spins 1", "draws ratchet", "autobot spins 2", "draws bridge")
    assert (seat(state)["space"], seat(state)["power_cards"]) == (3, ["bridge"])
    assert (state.view(0)["discards"]["ratchet"], phase(state)) == (1, (1, "move spin"))


def test_race_16_ratchet_lets_a_beaten_player_battle_again_or_move_on():
    state = in_battle()
    play(state, *duel(1, 6), "draws ratchet")
    assert state.legal_actions() == ["spin", "battle"]
    leaver = state.copy()
    play(leaver, "spin", "autobot spins 1")
    play(state, "battle", "turns over card 1", *duel(6, 1))
    assert seat(leaver)["space"] == 6
    assert (seat(state)["space"], len(seat(state)["battle_cards"])) == (5, 1)


def test_race_16_there_is_no_second_battle_where_no_cards_remain():
    state = position(4, empty=[0])
    play(state, "autobot spins 1", "draws ratchet")
    assert phase(state) == (0, "move spin")


@pytest.mark.parametrize(("options", "asked"), [({}, False), ({"after_loss": "choose"}, True)])
def test_race_17_a_beaten_player_moves_on_unless_the_house_rule_says(options, asked):
    state = in_battle(players=2, **options)
    play(state, *duel(1, 6), "draws allspark", "autobot spins 1", "draws allspark")
    assert phase(state) == (0, "before move" if asked else "move spin")
    assert ("battle" in state.legal_actions()) == asked


def moving(*actions):
    state = position(hand=["bridge", "energon +1", "energon +1", "allspark"])
    play(state, *actions)
    return state


def fighting(*actions, **options):
    state = in_battle(hand=["bridge", "energon +1", "allspark"], **options)
    play(state, *actions)
    return state


@pytest.mark.parametrize(
    ("state", "action", "reason"),
    [
        (position(), "move", "A spin is due"),
        (moving(), "move", "Spin first"),
        (moving(), "energon +1", "after you see the spin"),
        (moving(), "Energon +3", r"no Energon \+3 card"),
        (moving(), "allspark", "only in a battle"),
        (moving(), "ratchet", "as soon as it is drawn"),
        (moving(), "battle", "only where you were beaten"),
        (moving(), "give up", "behind in a battle"),
        (moving(), "brige", 'Did you mean "bridge"'),
        (moving("spin", "autobot spins 1"), "spin", "spun already"),
        (moving("spin", "autobot spins 1", "energon +1"), "bridge", "too late"),
        (position(5, hand=["bridge"]), "battle", "unless Ratchet"),
        (fighting(), "bridge", "no help in a battle"),
        (fighting(), "move", "Finish the battle"),
        (fighting(), "battle", "already"),
        (fighting(), "energon +1", "after you see the spin"),
        (fighting("spin", *duel(1, 6)), "move", "Finish the battle"),
        (fighting("spin", *duel(1, 6)), "spin", "totals are the same"),
        (fighting("spin", *duel(1, 1), battle_energon=False), "energon +1", "not for battles"),
    ],
)
def test_a_refusal_gives_the_reason(state, action, reason):
    with pytest.raises(playmat.IllegalAction, match=reason):
        state.apply(action)


def test_race_12_the_house_rule_offers_no_energon_beside_an_allspark():
    state = fighting("spin", *duel(3, 3), battle_energon=False)
    assert state.legal_actions() == ["give up", "allspark"]


def test_a_legal_action_that_is_mistyped_is_not_blamed_on_a_rule():
    with pytest.raises(playmat.IllegalAction, match='Did you mean "bridge"'):
        moving().apply("Bridge")


def test_a_bridge_to_an_empty_location_is_told_with_the_draw_that_it_loses():
    events = play(position(hand=["bridge"], empty=[0]), "bridge")
    assert (facts(events, "moved")["by"], facts(events, "moved")["to"]) == ("bridge", 5)
    assert facts(events, "no_draw") == {"seat": 0, "why": "empty bridge"}


def test_energon_and_the_cards_that_are_turned_over_or_drawn_are_told():
    state = position(hand=["energon +1", "energon +2"])
    boost = facts(play(state, "autobot spins 4", "energon +1"), "energon")
    assert boost == {"seat": 0, "adds": 1, "total": 5, "purpose": "move"}
    turned = facts(play(state, "turns over card 3"), "turned_over")
    assert turned == {"seat": 0, "enemy": "Meltdown", "card": 3, "bonus": 1}
    boost = facts(play(state, *duel(3, 3), "energon +2"), "energon")
    assert boost == {"seat": 0, "adds": 2, "total": 5, "purpose": "battle"}
    assert facts(play(state, "draws bridge"), "drew") == {"seat": 0, "card": "bridge"}


def test_a_copy_plays_on_alone():
    state = in_battle(hand=["allspark"], players=2)
    state.spaces[1] = TOWER
    before, twin = state.view(None), state.copy()
    play(twin, "allspark", "draws bridge", *duel(1, 6))
    assert twin.waiting_for[1]
    assert state.view(None) == before
    assert not state.waiting_for[1]
