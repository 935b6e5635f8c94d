"""Forecasts and warnings, against what the rules then do."""

import re
from itertools import islice
from random import Random

import pytest

from playmat import CHANCE, load, make_bot
from playmat.core.state import draw_outcome
from playmat.games.ccg.rules import endings
from playmat.games.ccg.rules.endings import Playout
from playmat.games.ccg.rules.events import HEALED
from playmat.games.ccg.wording import forecasts
from playmat.games.ccg.wording.forecasts import MoveForecaster
from playmat.games.ccg.wording.risks import is_risky
from tests.games.ccg.helpers import GIANT, LEFT, RIGHT, Scene, event, random_states, resource, robot

NAMES = ["Ana", "Bo", "Cy"]


def foretold(scene, *typed, with_hand=True):
    state = scene.state
    run = [state.parse_action(typed[0]), *typed[1:]]
    forecast = MoveForecaster(state, NAMES, with_hand=with_hand).forecast(*run)
    return " ".join(filter(None, forecast))


def test_an_attack_is_forecast_against_each_unit_that_could_block():
    blockers = [robot("Weak", 1, 4), robot("Wall", 1, 9), robot("Brute", 9, 9)]
    scene = Scene([robot("A", 5, 5), robot("B", 0, 9)], blockers).do("pass")
    assert foretold(scene, "attack A") == (
        "Unblocked, Bo loses 5 hit points. Beats Weak. Stalemates Wall. Loses to Brute."
    )
    scene.fight("B", "Brute")
    assert foretold(scene, "attack A").endswith("Beats Weak. Stalemates Wall.")


def test_only_the_strongest_blockers_are_tried():
    scene = Scene([robot("A", 9, 9)], [robot(f"B{n}", n, 1) for n in range(6)]).do("pass")
    assert foretold(scene, "attack A").endswith(
        "Beats B2, B3, B4 and B5. 2 weaker units could block too."
    )


def test_a_trigger_counts():
    text = "When it attacks: give each character in this unit +4 Strength until end of turn."
    scene = Scene([robot("A", 2, 3, text)], [robot("B", 4, 5)]).do("pass")
    assert foretold(scene, "attack A") == "Unblocked, Bo loses 6 hit points. Beats B."


def test_a_spy_counts():
    scene = Scene([robot("A", 2, 9, "Sneak Attack 2.")], [robot("B", 2, 3)]).do("pass", "attack A")
    assert (
        foretold(scene, "block B") == "Stalemate. Your side takes 3: B is disabled. Ana's takes 1."
    )
    assert foretold(scene, "pass") == "You lose 2 hit points."


def spied_on():
    unit = [robot("B", 6, 2, leadership=2), robot("C", 1, 9)]
    scene = Scene([robot("A", 4, 5, "Sneak Attack 2.")], unit).next_turn().lead("B", "C")
    return scene.next_turn().do("pass", "attack A")


def test_a_choice_that_is_left_gives_a_range():
    assert foretold(spied_on(), "block B") == (
        "Warning: B's unit may break up. You may win or stalemate the battle. "
        "Your side takes 4: B may fall. Ana's takes 0 to 7: A may fall. "
        "Ana loses 0 to 2 hit points."
    )


def test_a_forecast_that_could_not_try_every_choice_says_so(monkeypatch):
    monkeypatch.setattr(endings, "MOST_TRIED", 0)
    assert foretold(spied_on(), "block B").endswith("too many choices to try them all.")


def test_a_move_that_loses_the_game_says_so_first():
    scene = Scene([robot("A", 60, 9)], [robot("B", 1, 30)]).do("pass", "attack A")
    assert foretold(scene, "pass").startswith("Warning: you lose the game.")
    assert "Warning" not in foretold(scene, "block B")
    assert foretold(Scene(energon=60), "pass", "pass") == "Warning: you lose the game."
    scene = Scene([robot("A", 1, 1)], [robot("B", 60, 9)]).do("pass")
    assert foretold(scene, "attack A").startswith("Warning: you may lose the game.")


def test_a_card_is_warned_of_only_for_a_target_that_would_break_up_a_unit():
    zap = event("Zap", "Deal 5 damage to a character.")
    scene = Scene([robot("A", leadership=2), robot("B")], hands=[[zap]]).lead("A", "B").do("pass")
    assert foretold(scene, "play Zap") == foretold(scene, "play Zap", "target B #1 @1") == ""
    assert foretold(scene, "play Zap", "target A #1 @1") == "Warning: A's unit breaks up."


def test_a_gestalt_that_could_not_be_paid_for_is_warned_of():
    warning = (
        "Warning: Giant will fall apart next turn, unless a new resource pays the upkeep of 10."
    )
    hand = [robot("Dear", cost=1), resource("Mine", "Yields 1 energon.")]
    scene = Scene([LEFT, RIGHT], hands=[hand[:1]], beside=[GIANT], energon=12)
    assert foretold(scene, "form Giant") == foretold(scene.do("form Giant"), "pass", "pass") == ""
    assert foretold(scene, "play Dear") == warning
    assert foretold(scene.do("play Dear"), "pass", "pass") == warning
    assert "Giant #1 @1" not in scene.next_turn(2).state.pieces

    scene = Scene([LEFT, RIGHT], hands=[hand[1:] * 2], beside=[GIANT], energon=9)
    scene.do("play Mine", "form Giant")
    assert foretold(scene, "pass", "pass") == ""
    assert foretold(scene, "pass", "pass", with_hand=False) == warning


@pytest.mark.slow
def test_a_move_that_is_not_played_out_would_have_had_no_warning(monkeypatch):
    game, skipped = load("ccg", decks=["aerialbots", "constructicons"]), 0
    monkeypatch.setattr(forecasts, "is_risky", lambda *_: True)
    for state in islice(random_states(game.new_state(), Random(3)), 400):
        if isinstance(seat := state.to_act, int) and not state.battle:
            for action in state.legal_actions():
                if not action.startswith("assign") and not is_risky(state, seat, action):
                    assert not MoveForecaster(state, NAMES).forecast(action).warning
                    skipped += 1
    assert skipped


def fought_out(state, action, rng):
    """The true state after a battle in which no card is played, with all its events."""
    state = state.copy()
    told = state.narrate(action)
    while state.battle and not state.is_over:
        if state.to_act is CHANCE:
            told += state.narrate(draw_outcome(state, rng))
        else:
            passes = state.decision.kind == "respond"
            told += state.narrate("pass" if passes else rng.choice(state.legal_actions()))
    return state, told


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"decks": ["aerialbots", "constructicons"]},
        {"decks": ["decepticons", "autobots"], "battle": "margin"},
        {"players": 3},
    ],
)
def test_a_forecast_holds_the_result_when_no_card_is_played(options):
    game, rng, compared = load("ccg", **options), Random(1), 0
    state, bot = game.new_state(), make_bot("normal", game, seed=1)
    while not state.is_over:
        if state.to_act is CHANCE:
            state.apply(draw_outcome(state, rng))
            continue
        answers = state.legal_actions() if state.decision.kind == "block" else []
        for action in (it for it in answers if not it.startswith("play ")):
            seat, imagined = state.to_act, state.resample(state.to_act, rng)
            found = endings.endings([Playout(imagined).after(action)], whole_battle=True)
            if not found.is_whole:
                continue
            after, told = fought_out(state, action, rng)
            assert endings.ending(told) in found.each
            warning, words = MoveForecaster(imagined, NAMES).forecast(action)
            said = re.search(r"\blose (\d+)(?: to (\d+))? hit point", words)
            least, most = (int(said[1]), int(said[2] or said[1])) if said else (0, 0)
            healed = sum(it["amount"] for it in HEALED.among(told) if it["seat"] == seat)
            left = state.players[seat].hit_points + healed
            assert max(left - most, 0) <= after.players[seat].hit_points <= max(left - least, 0)
            assert "lose the game" in warning or not after.players[seat].lost_by
            compared += 1
        state.apply(bot.choose(state.copy()))
    assert compared >= 10
