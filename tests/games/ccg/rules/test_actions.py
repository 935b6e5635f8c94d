import pytest

from playmat.games.ccg.rules.actions import Meaning, meaning, piece_of
from tests.games.ccg.helpers import Scene, event, robot

ODD = 'Élita "2", under target 1'
ZAP = event("Zap", "Deal 9 damage to a character.")


def test_a_card_takes_its_seats_lowest_free_number():
    twin = robot("Twin", text="Pay 0 energon: destroy this character.")
    scene = Scene([twin, twin], [twin], hands=[[twin]]).do("use Twin #1", "play Twin")
    assert sorted(scene.view["pieces"]) == ["Twin #1 @1", "Twin #1 @2", "Twin #2 @1"]


def test_any_name_stays_unambiguous_when_both_seats_have_it():
    scene = Scene([robot(ODD)], [robot(ODD)], hands=[[ZAP]]).do("pass", "play Zap")
    assert [meaning(action, 0) for action in scene.legal] == [
        Meaning("target", ODD, f"{ODD} #1 @1", 0),
        Meaning("target", ODD, f"{ODD} #1 @2", 1),
    ]
    assert "more than one card" in scene.refusal(f"target {ODD}")
    scene.do(f"TARGET {ODD.replace('É', 'e')} @2")
    assert scene.player(1)["disabled"] == [f"{ODD} #1 @2"]
    assert piece_of(f"{ODD} #12 @3") == (ODD, 12, 2)


@pytest.mark.parametrize(
    ("action", "meant"),
    [
        ("pass", Meaning("pass")),
        ("play Moonbase 2", Meaning("play", card="Moonbase 2")),
        ("attack Jazz #2", Meaning("attack", "Jazz", "Jazz #2 @2", 1)),
        ("player 3", Meaning("player", seat=2)),
        ("become Race Car", Meaning("become", mode="Race Car")),
        ("ability 2", Meaning("ability", ability=1)),
    ],
)
def test_what_a_name_means(action, meant):
    assert meaning(action, 1) == meant


def test_the_view_says_why_each_card_in_hand_cannot_be_played():
    scene = Scene(hands=[[ZAP, robot("Free")]])
    reasons = {each["card"]: each["why_not"] for each in scene.state.view(0)["hand"]}
    assert reasons == {
        "Filler": scene.refusal("play Filler"),
        "Free": None,
        "Zap": "Events are played in the Battle phase.",
    }


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("play Zap", "no Zap in your hand"),
        ("discard Filler", "hand limit"),
        ("form Anything", "No gestalt card"),
        ("repair Bot", "not disabled"),
        ("move Bot", "Only equipment"),
        ("split Bot", "Only a gestalt"),
        ("under Bot", '"assign"'),
        ("block Bot", "no attack to block"),
        ("tranform Bot", 'Did you mean "transform Bot #1"?'),
        ("", "cannot be played now"),
    ],
)
def test_a_refusal_gives_its_reason(typed, reason):
    assert reason in Scene([robot("Bot", text="T: Car.")], decks=[[ZAP]]).refusal(typed)
