from random import Random
from statistics import fmean

import pytest

import playmat
from playmat.core.state import draw_outcome
from playmat.games.race.strategy.journey import Course, Journey
from playmat.games.race.strategy.megatron import megatron_odds
from tests.games.race.helpers import TOWER, board, duel, in_battle, play, position, race

GAME = race()
ANALYST = GAME.analyst()
WORDING = GAME.wording(GAME.seat_names())


def hint(state):
    return ANALYST.reason(state, ANALYST.analyse(state, Random(1)), WORDING)


def at_the_tower(ours, theirs, **options):
    state = position(TOWER, TOWER, cards=ours, players=2, **options)
    state.trophies[1] = tuple((location, 0) for location in range(theirs))
    return state


def test_with_equal_spinners_each_battle_card_is_an_equal_share_of_beating_megatron():
    expected = [1 / 14, *(cards / 7 for cards in range(1, 8))]
    assert megatron_odds(GAME.options.board) == pytest.approx(expected)


@pytest.mark.parametrize("retry", ["after_others", "each_turn"])
@pytest.mark.parametrize("spinners", [board()["spinners"], {"autobot": [1, 5, 6], "enemy": [1, 4]}])
def test_chances_at_the_tower_follow_by_the_rules_from_the_chances_one_spin_on(retry, spinners):
    state, rng = at_the_tower(0, 1, retry=retry, board=board(spinners=spinners)), Random(2)
    while not state.is_over:
        expected = 0
        for spin, odds in state.chance_outcomes():
            after = state.copy()
            after.apply(spin)
            expected += odds * ANALYST.chances(after)[0]
        assert ANALYST.chances(state)[0] == pytest.approx(expected, abs=1e-4)
        state.apply(draw_outcome(state, rng))


def test_the_first_to_try_has_the_edge():
    first, second = 3 / 7, 4 / 7 * 3 / 7
    assert ANALYST.chances(at_the_tower(3, 3))[0] == pytest.approx(first / (first + second))


def test_a_journey_without_power_cards_has_the_cards_and_turns_of_plain_arithmetic():
    own = board(
        spinners={"autobot": [1, 2], "enemy": [0, 2]},
        power_cards={},
        location=[{"name": "Swindle", "space": 2, "battle_cards": [0, 0, 0]}],
        megatron={"space": 3, "mark": 2},
    )
    journey = Journey(Course(playmat.load("race", board=own).options.board, True, False, False))
    cards, turns, squared = journey.stage(0, (0,)).turn[:, 0, 0]
    assert (cards, turns, squared) == pytest.approx((2 / 3, (1 + 2) / 2, (1 + 4) / 2))


def test_a_rival_about_to_take_the_last_card_costs_a_pawn_its_chances():
    early, late = position(1, 0, players=2), position(1, 4, players=2)
    assert ANALYST.chances(early)[0] > ANALYST.chances(late)[0] + 0.05


@pytest.mark.parametrize(
    ("hand", "spins", "start"),
    [
        (["energon +2"], (3, 3), "Play Energon +2 to beat Meltdown, 5 to 4. You should reach"),
        (["energon +1"] * 2, (3, 3), "Play Energon +1 and Energon +1 to beat Meltdown, 5 to 4."),
    ],
)
def test_a_hint_in_a_battle_gives_the_sum(hand, spins, start):
    state = in_battle(hand=hand, players=2)
    play(state, *duel(*spins))
    assert hint(state).startswith(start)


def test_a_hint_sets_its_move_against_another():
    state = position(35, 38, hand=["energon +3"], cards=4, players=2)
    play(state, "autobot spins 2")
    assert hint(state).startswith(
        "Play Energon +3 to face Megatron now. You should reach Megatron this turn with 4 Battle"
    )
    assert "If you move " in hint(state)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "battle_energon": False, "bridge_draw": True},
        {"players": 3, "after_loss": "choose"},
        {"players": 4, "retry": "each_turn"},
    ],
)
def test_it_weighs_every_moment_of_a_game(options):
    state, rng = playmat.load("race", **options).new_state(), Random(1)
    while not state.is_over:
        chances = ANALYST.chances(state)
        assert sum(chances) == pytest.approx(1)
        assert min(chances) >= 0
        if state.to_act is playmat.CHANCE:
            state.apply(draw_outcome(state, rng))
            continue
        analysis = ANALYST.analyse(state, rng)
        assert set(analysis.chances) == set(state.legal_actions())
        assert list(analysis.chances.values()) == sorted(analysis.chances.values(), reverse=True)
        assert f"{chances[state.turn]:.0%} chance" in ANALYST.reason(state, analysis, WORDING)
        state.apply(rng.choice(state.legal_actions()))
    assert ANALYST.chances(state)[state.outcome.winners[0]] == 1


def test_its_chance_for_a_leader_is_near_the_share_of_games_that_the_leader_wins():
    start, rng = position(18, 7, cards=2, players=2), Random(1)
    bot, wins = playmat.make_bot("normal", GAME, seed=1), []
    for _ in range(600):
        state = start.copy()
        while not state.is_over:
            by_chance = state.to_act is playmat.CHANCE
            state.apply(draw_outcome(state, rng) if by_chance else bot.choose(state))
        wins.append(state.outcome.winners == (0,))
    assert ANALYST.chances(start)[0] == pytest.approx(fmean(wins), abs=0.05)
