import pytest

import playmat


def choice(fen, rules, seed):
    game = playmat.load("checkers", fen=fen, rules=rules)
    state = game.new_state()
    action = playmat.make_bot("normal", game, seed=seed).choose(state)
    assert state.view(None) == game.new_state().view(None)
    return action


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("fen", "rules", "best"),
    [
        ("B:W14,22,32:B1,10", "box", "10x17x26"),
        ("B:W21,32:B14", "english", "14-18"),
        ("W:W20,32:B28", "box", "20-16"),
    ],
)
def test_normal_takes_pieces_keeps_its_own_and_wins(fen, rules, best, seed):
    assert choice(fen, rules, seed) == best


def test_a_seed_fixes_the_choice():
    openings = [[choice(None, "box", seed) for seed in range(6)] for _ in range(2)]
    assert openings[0] == openings[1]
    assert len(set(openings[0])) > 1


@pytest.mark.parametrize("rules", ["box", "english"])
@pytest.mark.parametrize("seat", [0, 1])
def test_normal_beats_random(rules, seat):
    game = playmat.load("checkers", rules=rules)
    bots = [playmat.make_bot("normal" if at == seat else "random", game, seed=1) for at in (0, 1)]
    state = game.new_state()
    while not state.is_over:
        state.apply(bots[state.to_act].choose(state))
    assert state.outcome.winners == (seat,)
