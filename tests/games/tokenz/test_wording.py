from random import Random

import pytest

import playmat
from tests.games.tokenz.helpers import battle, card, dealt, play, random_game, started

NAMES = ["Ana", "[b]Ben"]
GAME = playmat.load("tokenz")
WORDING = GAME.wording(NAMES)


def said(events, seat=None):
    return [WORDING.event(event.seen_by(seat)) for event in events]


def special(effect):
    return card("A", attack=8, attack_specials=[16, 32], attack_effect=effect)


def test_a_battle_is_told_with_its_arithmetic():
    state = started(special("reroll"), card("B", defense=5, treasures=4))
    assert said(play(state, "play A", "play B", 4, 7, 5)) == [
        "Ana attacks with A (8x, 1 Treasure).",
        "[b]Ben defends with B (5x, 4 Treasures).",
        "Ana rolls 4: 8 x 4 = 32.",
        "[b]Ben rolls 7: 5 x 7 = 35.",
        "Ana's 8 x 4 = 32 loses to 35, but 32 is a special: reroll.",
        "Ana rolls 5: 8 x 5 = 40.",
        "40 beats 35. Ana collects A and B: 5 Treasures, making 5.",
    ]
    drawn = play(state, "draw Pawn")
    assert said(drawn, 0) + said(drawn, 1) == ["[b]Ben draws a card.", "[b]Ben draws Pawn."]


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("double", "double, which makes 64. 64 beats 35."),
        ("win", "win. The special wins the battle. Ana collects"),
        ("add 3", "Both have 35: a tie. The roles swap and [b]Ben attacks; each lays another"),
    ],
)
def test_what_an_instruction_did(effect, words):
    assert words in " ".join(said(play(battle(special(effect), card("B", defense=5)), 4, 7)))


def test_the_prompt_and_the_help_follow_the_role():
    state = dealt(card("A", attack=8), card("B", defense=5, treasures=2))
    play(state, 9, 2)
    assert "attack or defend" in WORDING.prompt(state.view(0), 0)
    play(state, "attack")
    assert WORDING.action(state.view(0), "play A") == "Attack 8x, 1 Treasure."
    play(state, "play A")
    assert "against A, which attacks at 8x" in WORDING.prompt(state.view(1), 1)
    assert WORDING.action(state.view(1), "play B") == "Defense 5x, 2 Treasures."


def test_every_moment_of_a_game_is_told_in_sentences():
    for _, events in random_game(playmat.load("tokenz", dice="2d6"), Random(1)):
        assert all(line.endswith(".") for line in said(events) if line)
