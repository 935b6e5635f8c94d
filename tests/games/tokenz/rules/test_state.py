import pytest

import playmat
from playmat import CHANCE, IllegalAction
from tests.games.tokenz.helpers import PAWNS, PAWNS_TIE, battle, card, dealt, play, public, started


def attacker(effect, specials=(16, 32)):
    return card("A", attack=8, attack_specials=specials, attack_effect=effect)


def defender(effect=None, specials=()):
    return card("B", defense=5, defense_specials=specials, defense_effect=effect)


def winner(state):
    """The seat that won the first battle, or None while it lasts."""
    return next((seat for seat, won in enumerate(public(state, "won")) if won), None)


def test_tz_1_a_card_has_a_strength_and_specials_for_each_role_and_treasures():
    row = card("A", 8, 4, 3, attack_specials=[16], attack_effect="win")
    row |= {"defense_specials": [8, 12], "defense_effect": "add 5"}
    assert {**dealt(row).view(0)["hand"][0], "count": 1} == row


def test_tz_2_both_seats_draw_from_one_deck_of_twenty():
    state = playmat.load("tokenz").new_state()
    assert [odds for _, odds in state.chance_outcomes()] == [1 / 20] * 20
    first = state.legal_actions()[0]
    state.apply(first)
    assert first not in state.legal_actions()
    assert state.view(None)["turn"] == 1


def test_tz_2_copies_make_a_draw_likelier():
    state = playmat.load("tokenz", cards=[card("A", count=9), card("B", count=3)]).new_state()
    assert state.chance_outcomes() == [("draw A", 0.75), ("draw B", 0.25)]


def test_tz_2_one_die_or_two():
    assert dict(dealt().chance_outcomes()) == {f"roll {n}": 1 / 12 for n in range(1, 13)}
    two_dice = {f"roll {n}": (6 - abs(n - 7)) / 36 for n in range(2, 13)}
    assert dict(dealt(dice="2d6").chance_outcomes()) == two_dice


@pytest.mark.parametrize(
    ("rolls", "chooser", "choice", "opener"),
    [((9, 2), 0, "attack", 0), ((9, 2), 0, "defend", 1), ((2, 9), 1, "defend", 0)],
)
def test_tz_3_five_cards_each_and_the_higher_roll_picks_a_role(rolls, chooser, choice, opener):
    state = dealt()
    assert public(state, "hand_size") == [5, 5]
    play(state, *rolls)
    assert (state.to_act, state.legal_actions()) == (chooser, ["attack", "defend"])
    state.apply(choice)
    assert state.to_act == state.view(None)["attacker"] == opener


def test_tz_3_equal_rolls_are_rolled_again():
    state = dealt()
    assert play(state, 7, 7)[-1].kind == "rolled level"
    assert public(state, "roll") == [None, None]
    play(state, 1)
    assert (state.to_act, public(state, "roll")) == (CHANCE, [1, None])
    play(state, 2)
    assert state.to_act == 1


def test_tz_4_the_defender_sees_the_attack_before_answering():
    state = started()
    assert state.legal_actions() == ["play A", "play Pawn"]
    (event,) = play(state, "play A")
    assert event.reveals
    assert (state.to_act, state.legal_actions()) == (1, ["play B", "play Pawn"])
    assert state.view(1)["players"][0]["laid"][0]["name"] == "A"


@pytest.mark.parametrize(("roll", "seat"), [(6, 0), (7, 1)])
def test_tz_5_the_higher_product_collects_both_cards(roll, seat):
    state = battle(card("A", attack=8, defense=2), card("B", attack=12, defense=5))
    play(state, 4)
    assert public(state, "total") == [32, None]
    play(state, roll)
    assert public(state, "won")[seat] == ["A", "B"]


@pytest.mark.parametrize(("specials", "seat"), [((16, 32), 0), ((4,), 1), ((16, 40), 1)])
def test_tz_6_a_loser_fires_on_the_total_not_the_roll(specials, seat):
    state = battle(attacker("win", specials), defender())
    play(state, 4, 7)
    assert winner(state) == seat


def test_tz_6_the_defender_has_a_second_chance_too():
    state = battle(attacker("win"), defender("win", [15]))
    play(state, 12, 3)
    assert winner(state) == 1


def test_tz_6_only_the_specials_of_the_role_count():
    state = battle(card("A", attack=8, defense_specials=[32], defense_effect="win"), defender())
    play(state, 4, 7)
    assert winner(state) == 1


@pytest.mark.parametrize(("roll", "last"), [(7, "collected"), (8, "tied")])
def test_tz_6_winning_and_level_totals_fire_nothing(roll, last):
    state = battle(attacker("double", [40]), defender("double", [40]))
    assert [event.kind for event in play(state, 5, roll)] == ["rolled", "rolled", last]


@pytest.mark.parametrize(
    ("effect", "more_rolls", "totals", "seat"),
    [
        ("reroll", [5], (40, 35), 0),
        ("reroll", [1], (35, 8), 1),
        ("opponent rerolls", [6], (32, 30), 0),
        ("opponent rerolls", [12], (60, 32), 1),
        ("add 4", [], (36, 35), 0),
        ("add 2", [], (35, 34), 1),
        ("double", [], (64, 35), 0),
        ("win", [], (32, 35), 0),
    ],
)
def test_tz_7_each_instruction(effect, more_rolls, totals, seat):
    facts = play(battle(attacker(effect), defender()), 4, 7, *more_rolls)[-1].facts
    assert (facts["seat"], (facts["total"], facts["against"])) == (seat, totals)


def test_tz_8_win_ends_the_battle_unanswered():
    state = battle(attacker("win"), defender("win", [35]))
    play(state, 4, 7)
    assert winner(state) == 0


def test_tz_8_an_instruction_can_make_a_tie():
    assert play(battle(attacker("add 3"), defender()), 4, 7)[-1].kind == "tied"


def test_tz_8_the_new_loser_fires_too():
    facts = play(battle(attacker("add 4"), defender("double", [35])), 4, 7)[-1].facts
    assert (facts["seat"], facts["total"], facts["against"]) == (1, 70, 36)


def test_tz_8_a_total_rolled_again_loses_what_was_added():
    state = battle(attacker("add 40"), defender("opponent rerolls", [35]))
    assert play(state, 4, 7, 3)[-1].facts["against"] == 24


def test_tz_8_each_side_fires_once_for_a_pair():
    state = battle(attacker("reroll"), defender())
    play(state, 4, 7, 2)
    assert winner(state) == 1


def test_tz_8_a_new_pair_may_fire_again():
    second = card("B", defense=5)
    pawn = card("Pawn", count=18, defense_specials=[1], defense_effect="win")
    state = playmat.load("tokenz", cards=[attacker("add 3"), second, pawn]).new_state()
    play(state, "draw A", "draw B", *["draw Pawn"] * 8, 9, 2, "attack")
    play(state, "play A", "play B", 4, 7, *PAWNS, 12, 1)
    assert winner(state) == 0


def test_tz_9_ties_swap_the_roles_until_one_wins_every_card():
    state = started()
    play(state, *PAWNS_TIE)
    assert state.to_act == 1
    play(state, "play B", "play A", 5, 5)
    assert state.to_act == 0
    play(state, *PAWNS, 2, 6)
    assert list(map(len, public(state, "won"))) == [0, 6]


def tied_out(size):
    """Five ties have emptied the hands. The last pair is A, 2x and 6x, against B, 3x and 4x."""
    first = card("A", 2, 6, defense_specials=[6], defense_effect="win")
    state = started(first, card("B", 3, 4), size)
    play(state, *PAWNS_TIE * 4, "play A", "play B", 2, 1)
    return state


def test_tz_10_empty_hands_draw_one_card_each():
    state = tied_out(size=20)
    events = play(state, "draw Pawn", "draw Pawn")
    assert [event.facts["seat"] for event in events] == [1, 0]
    assert (state.to_act, public(state, "hand_size")) == (1, [1, 1])


@pytest.mark.parametrize("size", [10, 11])
def test_tz_10_with_no_pair_to_draw_the_last_cards_swap_roles_and_roll_again(size):
    state = tied_out(size)
    assert public(state, "roll") == [None, None]
    play(state, 4)
    assert public(state, "total") == [None, 12]
    play(state, 2, 5)
    assert public(state, "total") == [10, None]
    play(state, 2)
    assert state.outcome.winners == (0,)
    assert public(state, "treasures") == [10, 0]


def test_tz_10_the_last_cards_are_still_one_pair():
    first = card("A", attack_specials=[1], attack_effect="add 1")
    state = started(first | {"defense_specials": [1], "defense_effect": "win"}, size=10)
    play(state, *PAWNS_TIE * 4, "play A", "play B", 1, 2, 9, 1)
    assert state.outcome.winners == (1,)


def test_tz_11_hands_refill_to_five_in_turn_after_the_battle_and_not_between_ties():
    state = started()
    play(state, *PAWNS_TIE)
    assert (state.to_act, public(state, "hand_size")) == (1, [4, 4])
    play(state, *PAWNS, 9, 2)
    assert [event.facts["seat"] for event in play(state, *["draw Pawn"] * 4)] == [1, 0, 1, 0]
    assert (state.to_act, public(state, "hand_size")) == (1, [5, 5])


def test_tz_11_hands_that_ties_have_emptied_are_refilled_too():
    state = started()
    play(state, *PAWNS_TIE * 4, "play A", "play B", 9, 2)
    assert (public(state, "hand_size"), state.view(None)["pile"]) == ([0, 0], 10)
    play(state, *["draw Pawn"] * 10)
    assert (state.to_act, public(state, "hand_size")) == (1, [5, 5])


def test_tz_11_an_odd_last_card_is_set_aside_and_scores_for_nobody():
    state = started(size=13)
    assert play(state, *PAWNS_TIE, *PAWNS, 9, 2, "draw Pawn", "draw Pawn")[-1].kind == "set aside"
    assert (state.view(0)["pile"], state.view(0)["set_aside"]) == (0, 1)
    play(state, "play B", "play A", 9, 2, *(*PAWNS, 9, 2) * 3)
    assert state.is_over
    assert sum(public(state, "treasures")) == 12


@pytest.mark.parametrize("ties", [0, 1, 2])
@pytest.mark.parametrize("rolls", [(9, 2), (2, 9)])
def test_tz_12_openers_alternate_whatever_the_ties_and_whoever_won(ties, rolls):
    state = started(size=10)
    play(state, *PAWNS_TIE * ties, *PAWNS, *rolls)
    assert state.to_act == 1
    play(state, *PAWNS, *rolls)
    assert state.to_act == 0


@pytest.mark.parametrize(("treasures", "winners"), [(8, (0,)), (7, ()), (6, (1,))])
def test_tz_13_treasures_decide_not_cards(treasures, winners):
    state = started(card("A", treasures=treasures), size=10)
    play(state, "play A", "play B", 9, 2, *PAWNS_TIE * 3, *PAWNS, 2)
    assert state.outcome is None
    play(state, 9)
    assert list(map(len, public(state, "won"))) == [2, 8]
    assert (state.outcome.winners, state.to_act, state.legal_actions()) == (winners, None, [])


def test_before_the_deal_and_after_the_count_nobody_has_a_role_a_roll_or_a_special():
    last = started(card("A", attack_specials=[2], attack_effect="win"), size=10)
    play(last, *(*PAWNS, 9, 2) * 4, "play A", "play B", 2, 9)
    for state in (playmat.load("tokenz").new_state(), last):
        assert state.view(None)["opener"] is state.view(None)["attacker"] is None
        assert public(state, "roll") == public(state, "total") == [None, None]
        assert public(state, "fired") == [False, False]


def test_tz_14_the_times_table_covers_the_dice_and_the_deck():
    table = playmat.load("tokenz", dice="2d6", cards=[card("A", 15, count=10)]).times_table()
    assert list(table) == [*range(1, 13), 15]
    assert table[15] == {roll: 15 * roll for roll in range(2, 13)}
    assert "| **8** | 8 | 16 | 24 | 32 |" in playmat.load("tokenz").rules_page()


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        ([], "play A", "time to roll, from 1 to 12"),
        ([], "roll 13", "time to roll"),
        ([9, 2], "play A", "choose your opening role"),
        ([9, 2, "attack"], "defend", "roles are settled"),
        ([9, 2, "attack"], "play B", "B is not in your hand"),
        ([9, 2, "attack"], "play pwn", 'Did you mean "play Pawn"'),
        ([9, 2, "attack"], "PLAY A", 'Did you mean "play A"'),
        ([9, 2, "attack"], "roll 3", "Lay a card"),
        ([9, 2, "attack"], "draw Pawn", "Lay a card"),
        ([9, 2, "attack", "play A"], "play Nobody", "Lay a card"),
        ([9, 2, "attack", *PAWNS, 9, 2], "draw A", "one from the pile"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(before, action, reason):
    state = dealt()
    play(state, *before)
    views = [state.view(0), state.view(1)]
    with pytest.raises(IllegalAction, match=reason):
        state.apply(action)
    assert [state.view(0), state.view(1)] == views


def test_only_a_card_of_the_deck_can_be_drawn():
    with pytest.raises(IllegalAction, match="one from the pile"):
        playmat.load("tokenz").new_state().apply("draw Nobody")


def test_an_actions_own_name_comes_before_a_card_that_is_so_called():
    state = playmat.load("tokenz", cards=[card("A", count=5), card("play A", count=5)]).new_state()
    play(state, *["draw A"] * 5, *["draw play A"] * 5, 9, 2, "attack")
    assert state.parse_action("play A") == "play A"


@pytest.mark.parametrize("typed", ["play Café", "PLAY  cafe", "cafe"])
def test_a_card_is_played_by_its_name_however_it_is_typed(typed):
    assert started(card("Café")).parse_action(typed) == "play Café"
