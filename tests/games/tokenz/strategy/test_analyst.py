from random import Random

import pytest

import playmat
from playmat.games.tokenz.rules.phases import LAY
from tests.games.tokenz.helpers import card, play, random_action, started

GAME = playmat.load("tokenz")
ANALYST = GAME.analyst()
WORDING = GAME.wording(["Ana", "Ben"])
TIE_OFTEN = [
    card("Echo", 2, 2, 3, count=3, attack_specials=[2, 4, 6], attack_effect="double"),
    card("Mirror", 2, 4, 5, count=3, defense_specials=[4, 8, 12], defense_effect="reroll"),
    card("Shade", 4, 2, 1, count=4, defense_specials=[2, 6, 10], defense_effect="add 2"),
]


def next_chances(state):
    chances = {}
    for action in state.legal_actions():
        after = state.copy()
        after.apply(action)
        chances[action] = ANALYST.chances(after)
    return chances


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_every_chance_in_an_ending_follows_by_the_rules_from_the_chances_one_step_on(seed):
    """With the true result at the end of the game, that makes them exact."""
    rng, game = Random(seed), playmat.load("tokenz", cards=TIE_OFTEN, dice=("d12", "2d6")[seed % 2])
    state = game.new_state()
    while state.draws_due:
        state.apply(random_action(state, rng))
    while not state.is_over:
        now, after = ANALYST.chances(state), next_chances(state)
        if isinstance(seat := state.to_act, int):
            analysis = ANALYST.analyse(state, rng)
            assert analysis.exact
            assert analysis.chances == pytest.approx({act: after[act][seat] for act in after})
            assert now[seat] == pytest.approx(analysis.chances[analysis.best])
            state.apply(random_action(state, rng))
        else:
            odds = state.chance_outcomes()
            assert now[0] == pytest.approx(sum(odd * after[roll][0] for roll, odd in odds))
            state.apply(f"roll {rng.choice([2, 3, 4, 6])}")
    winners = state.outcome.winners
    assert ANALYST.chances(state)[0] == {(0,): 1, (1,): 0, (): 0.5}[winners]


def test_hard_takes_the_best_line_of_an_ending():
    state, rng, bot = GAME.new_state(), Random(3), playmat.make_bot("hard", GAME, seed=1)
    while not state.is_over:
        if state.phase == LAY and not state.pile_size:
            after = {act: chances[state.to_act] for act, chances in next_chances(state).items()}
            assert after[bot.choose(state)] == pytest.approx(max(after.values()))
        state.apply(random_action(state, rng))


@pytest.mark.slow
@pytest.mark.parametrize("size", [11, 14])
def test_it_weighs_every_moment_of_a_game_and_a_hint_uses_no_secret(size):
    game = playmat.load("tokenz", cards=[*TIE_OFTEN, card("Rich", treasures=9, count=size - 10)])
    state, rng = game.new_state(), Random(size)
    while not state.is_over:
        first, second = ANALYST.chances(state)
        assert 0 <= first == pytest.approx(1 - second)
        if isinstance(seat := state.to_act, int):
            other = state.resample(seat, rng)
            analysis = ANALYST.analyse(state, Random(1))
            assert analysis == ANALYST.analyse(other, Random(1))
            assert set(analysis.chances) == set(state.legal_actions())
            assert analysis.exact == (not state.pile_size)
            reason = ANALYST.reason(state, analysis, WORDING)
            assert reason == ANALYST.reason(other, analysis, WORDING)
            assert f"{analysis.chances[analysis.best]:.0%}" in reason
        tying = "roll 2" in state.legal_actions() and rng.random() < 0.6
        state.apply("roll 2" if tying else random_action(state, rng))


def test_a_reason_gives_the_odds_and_the_stake():
    state = started(card("A", attack=1, treasures=20), card("B", defense=12))
    play(state, "play A")
    reason = ANALYST.reason(state, ANALYST.analyse(state, Random(1)), WORDING)
    assert reason.startswith("It beats A 99% of the time, with 21 Treasures at stake. ")
    assert reason.endswith(" with Pawn.")


def test_winning_a_rich_card_all_but_wins_the_game():
    state = started(card("A", treasures=20))
    play(state, "play A", "play B")
    assert ANALYST.chances(state)[0] == pytest.approx(0.5, abs=0.02)
    play(state, 1, 2)
    assert ANALYST.chances(state)[1] > 0.99
