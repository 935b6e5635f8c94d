from collections import defaultdict

import pytest

from tests.games.race.helpers import TOWER, board, duel, facts, phase, play, position, seat

WIN, LOSE, TIE = duel(5, 2), duel(2, 5), duel(3, 3)


def scorer(state):
    return state.view(None)["megatron"]["scorer"]


def test_race_18_a_player_arrives_discards_and_battles_in_one_turn():
    state = position(38, hand=["allspark", "energon +3"], cards=1)
    play(state, "autobot spins 6")
    assert (seat(state)["space"], seat(state)["power_cards"]) == (TOWER, [])
    assert sum(state.view(0)["discards"].values()) == 2
    assert (phase(state), scorer(state)) == ((0, "autobot spin"), 1)
    play(state, *LOSE)
    assert (phase(state), seat(state)["power_cards"]) == ((1, "move spin"), [])


@pytest.mark.parametrize(("spins", "after"), [(WIN, 4), (LOSE, 2), (TIE, 3)])
def test_race_19_the_scorer_starts_at_the_card_count_and_slides_by_one(spins, after):
    state = position(TOWER, cards=3)
    assert scorer(state) == 3
    spun = [event.facts for event in play(state, *spins) if event.kind == "spun"]
    assert [spin["purpose"] for spin in spun] == ["megatron"] * 2
    assert (scorer(state), phase(state)) == (after, (0, "autobot spin"))


def test_race_20_the_mark_wins_the_game():
    state = position(TOWER, cards=5)
    play(state, *WIN)
    assert not state.is_over
    play(state, *WIN)
    assert (state.outcome.winners, state.to_act, state.legal_actions()) == ((0,), None, [])


@pytest.mark.parametrize(
    ("cards", "spins"), [(1, LOSE), (0, LOSE), (0, TIE + LOSE), (0, WIN + WIN + LOSE + LOSE)]
)
def test_race_20_at_nought_the_attempt_fails_and_the_pawn_stays(cards, spins):
    state = position(TOWER, cards=cards)
    assert facts(play(state, *spins), "attempt_failed") == {"seat": 0}
    assert (seat(state)["space"], phase(state), scorer(state)) == (TOWER, (1, "move spin"), None)


def test_race_21_a_player_who_failed_waits_until_every_rival_has_tried():
    state = position(TOWER, 39, 38, cards=1, players=3)
    play(state, *LOSE, "autobot spins 1", *LOSE)
    events = play(state, "autobot spins 1", "draws allspark")
    assert [event.facts["seat"] for event in events if event.kind == "skipped"] == [0, 1]
    assert phase(state) == (2, "move spin")
    play(state, "autobot spins 1", *LOSE)
    assert (phase(state), scorer(state)) == ((0, "autobot spin"), 1)
    play(state, *LOSE)
    assert (phase(state), scorer(state)) == ((1, "autobot spin"), 0)


def test_race_21_a_house_rule_gives_a_try_on_every_turn():
    state = position(TOWER, cards=1, players=2, retry="each_turn")
    play(state, *LOSE, "autobot spins 1", "draws allspark")
    assert (phase(state), scorer(state)) == ((0, "autobot spin"), 1)


def next_scores(state):
    """From the engine's own odds: where a pair of spins leaves the scorer, or None for a fail."""
    odds, states = defaultdict(float), {}
    for ours, first in state.chance_outcomes():
        half = state.copy()
        half.apply(ours)
        for theirs, second in half.chance_outcomes():
            after = half.copy()
            after.apply(theirs)
            odds[after.scorer] += first * second
            states[after.scorer] = after
    return odds, states


def chance_of_winning(start, mark):
    steps, waiting = {}, [start]
    while waiting:
        state = waiting.pop()
        if state.scorer not in (None, mark, *steps):
            steps[state.scorer], states = next_scores(state)
            waiting += states.values()
    # Take each score out of the chain in turn, which leaves only winning and failing.
    steps["start"] = defaultdict(float, {start.scorer: 1})
    for score in [score for score in steps if score != "start"]:
        onward = steps.pop(score)
        leaves = 1 - onward.pop(score, 0)
        for odds in steps.values():
            through = odds.pop(score, 0)
            for target, chance in onward.items():
                odds[target] += through * chance / leaves
    return steps["start"][mark]


@pytest.mark.parametrize("mark", [7, 10])
@pytest.mark.parametrize("cards", range(7))
def test_race_20_known_odds_are_k_in_n_and_half_of_one_in_n_from_none(cards, mark):
    state = position(TOWER, cards=cards, board=board(megatron={"space": TOWER, "mark": mark}))
    assert chance_of_winning(state, mark) == pytest.approx((cards or 0.5) / mark, abs=1e-12)
