from random import Random

from playmat.games.catalog import load
from tests.games.ccg.helpers import FILLER, Scene, new_state, random_states, resource, robot

MINE = resource("Mine", "Yields 1 energon.")
RARE = robot("Rare", cost=9)


def guesses(state, seat=0, by=1):
    """The hands that another seat thinks this one might hold."""
    return {tuple(state.resample(by, Random(seed)).players[seat].hand) for seed in range(60)}


def test_only_its_owner_sees_a_hand_or_a_draw():
    scene = Scene(hands=[[RARE]]).next_turn()
    assert "Rare" in str(scene.state.view(0))
    assert "Rare" not in str([scene.state.view(1), scene.state.view(None)])
    _, drew = (each for each in scene.events if each.kind == "drew")
    assert [drew.seen_by(seat).facts.get("card") for seat in (0, 1, None)] == [None, "Filler", None]


def test_a_resampled_hand_keeps_a_card_that_was_searched_for():
    seeker = robot("Seeker", text='When played: search your deck for "Rare".')
    scene = Scene(hands=[[seeker]], decks=[[RARE, *[robot("Common")] * 20]])
    hands = guesses(scene.do("play Seeker", "take Rare").state)
    assert hands == {("Common", "Rare"), ("Filler", "Rare")}


def test_a_hand_that_had_to_play_a_resource_and_did_not_is_known_to_hold_none():
    def after_passing(rule):
        return Scene(hands=[[FILLER]], decks=[[MINE] * 20], resource_play=rule).do("pass")

    assert ("Mine", "Mine") in guesses(after_passing("may").state)
    scene = after_passing("must")
    assert guesses(scene.state) == {("Filler", "Filler")}
    scene.next_turn().do("pass", "pass")
    assert {hand.count("Mine") for hand in guesses(scene.state)} == {0, 1}


def test_a_card_shown_from_the_deck_is_not_in_the_opening_hand():
    state = new_state([[RARE, *[FILLER] * 6]] * 2)
    for _ in range(10):
        state.apply("draw Filler")
    assert len(guesses(state)) == 2
    state.apply("show Rare")
    assert guesses(state) == {("Filler",) * 5}


def test_a_resample_depends_on_nothing_that_its_seat_cannot_see():
    rng = Random(3)
    game = load("ccg", players=3, decks=["aerialbots", "constructicons", "decepticons"])
    for step, state in enumerate(random_states(game.new_state(), rng)):
        if step % 3:
            continue
        seat = rng.randrange(3)
        twin = state.resample(seat, rng)
        assert (twin.view(seat), twin.to_act) == (state.view(seat), state.to_act)
        assert state.to_act != seat or twin.legal_actions() == state.legal_actions()
        first, second = state.resample(seat, Random(step)), twin.resample(seat, Random(step))
        assert [each.hand for each in first.players] == [each.hand for each in second.players]
        assert first.legal_actions() == second.legal_actions()
