from itertools import combinations, pairwise
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest

import playmat
from playmat.games.race.picture.route import ASPECT, PLOT_HEIGHT, PLOT_WIDTH, ROAD, route
from playmat.games.race.rules.phases import AUTOBOT_SPIN, ENEMY_SPIN, MOVE_SPIN
from playmat.sdk.picture import Scene
from tests.games.race.helpers import TOWER, board, duel, in_battle, play, position, race
from tests.tables.test_pictures import parsed

GAME = race(players=4)
PICTURE = GAME.picture()


def scene_of(state, events=(), earlier=(), previous_action=None):
    to_act = state.to_act if isinstance(state.to_act, int) else None
    return Scene(
        view=state.view(None),
        wording=GAME.wording(["Ana", "Ben", "Cy", "Di"]),
        seat=None,
        near=0,
        to_act=to_act,
        outcome=state.outcome,
        events=events,
        recent=[*earlier, *events],
        actions=[] if to_act is None else state.legal_actions(),
        imagine=state.copy,
        switches=frozenset(),
        narrow=False,
        art=str,
        previous_action=previous_action,
    )


def drawn(scene):
    return parsed(PICTURE.draw(scene).html)


def glowing(state):
    helpful = drawn(scene_of(state)).iterfind(".//*[@class='power is-helpful']")
    return [card.get("data-pick") for card in helpful]


def big_button(state):
    (main,) = (choice for choice in PICTURE.draw(scene_of(state)).choices if choice.main)
    return main.button


def test_only_cards_that_go_further_glow():
    state = position(0, hand=["energon +1", "bridge", "allspark"], empty=[0])
    assert (glowing(state), big_button(state)) == ([], "↻ Spin")
    play(state, "spin", "autobot spins 6")
    assert "bridge" in state.legal_actions()
    assert (glowing(state), big_button(state)) == (["energon +1"], "➜ Move 6")


@pytest.mark.parametrize(
    ("hand", "ours", "glow", "button"),
    [
        (["energon +1", "energon +2", "energon +3"], 4, ["energon +2", "energon +3"], "Energon +2"),
        (["energon +1", "energon +2"], 3, ["energon +1", "energon +2"], "Energon +2"),
        (["energon +3", "allspark"], 4, ["energon +3", "allspark"], "Energon +3"),
        (["energon +1", "allspark"], 4, ["allspark"], "Allspark"),
        (["energon +1"], 4, ["energon +1"], "Energon +1"),
        (["allspark"], 5, ["allspark"], "Spin"),
    ],
)
def test_the_big_button_saves_a_battle_cheaply(hand, ours, glow, button):
    state = in_battle(hand=hand)
    play(state, *["spin"] * ("allspark" in hand), *duel(ours, 4))
    assert glowing(state) == glow
    assert big_button(state).endswith(button)


def test_the_landing_is_shown_and_named():
    state = position(0, 2, hand=["energon +2"])
    picture = drawn(scene_of(state, play(state, "autobot spins 2")))
    assert picture.find(".//*[@data-pick='landing']").get("aria-label") == "Go to space 3."
    assert picture.find(".//*[@data-preview='energon +2']") is not None


def test_a_pawn_hops_along_every_space_and_then_into_the_zone():
    state = position(2)
    picture = drawn(scene_of(state, play(state, "autobot spins 6")))
    hops = picture.find(".//*[@data-key='pawn 0']").get("data-via").split()
    assert hops == ["hop-3", "hop-4", "hop-5"]
    assert all(picture.find(f".//*[@data-key='{hop}']") is not None for hop in hops)


def test_race_1_the_neighbour_on_the_right_may_tap_for_the_enemy():
    state = in_battle()
    ours, theirs = (PICTURE.cue(scene_of(state, play(state, spin))).taps for spin in duel(6, 1))
    assert [(tap.seats, tap.pick) for tap in ours] == [((0,), "autobot spinner")]
    assert [(tap.seats, tap.prompt) for tap in theirs] == [((0, 3), "Now spin for Meltdown!")]
    assert not ours[0].keep_going


def test_choosing_to_spin_is_the_tap():
    state = position(0, hand=["bridge"])
    events = play(state, "spin", "autobot spins 2")
    assert not PICTURE.cue(scene_of(state, events, previous_action="spin")).taps


def test_both_spins_against_megatron_offer_to_keep_spinning():
    state = position(TOWER, cards=3)
    taps = [PICTURE.cue(scene_of(state, play(state, spin))).taps[0] for spin in duel(6, 1)]
    assert [tap.keep_going for tap in taps] == ["» Keep spinning"] * 2


def seen_at_once(element, pieces):
    """What the page shows while a needle still turns. Keyed pieces wait, and go into `pieces`."""
    if key := element.get("data-key"):
        pieces.setdefault(key, set()).add(b"".join(map(ElementTree.tostring, element[0])))
    if key or element.get("class") in ("unseen", "spinner") or element.get("data-preview"):
        return []
    within = [part for child in element for part in seen_at_once(child, pieces)]
    return within if element.tag.endswith("}g") else [element.attrib, element.text, *within]


@pytest.mark.slow
def test_nothing_gives_a_spin_away_before_the_needle_stops():
    state, rng, earlier = GAME.new_state(), Random(3), []
    while not state.is_over:
        if state.phase in (MOVE_SPIN, AUTOBOT_SPIN, ENEMY_SPIN):
            pieces, sights = {}, []
            for outcome in (state.legal_actions()[0], state.legal_actions()[-1]):
                twin = state.copy()
                picture = drawn(scene_of(twin, play(twin, outcome), earlier))
                sights.append(seen_at_once(picture, pieces))
            assert sights[0] == sights[1]
            assert [key for key, looks in pieces.items() if len(looks) > 1] == []
        earlier = [*earlier[-30:], *play(state, rng.choice(state.legal_actions()))]


def test_a_screen_reader_is_told_the_whole_board():
    lines = [line.text for line in drawn(scene_of(in_battle(hand=["bridge"]))).iter("li")]
    assert lines[0] == (
        "Ana is in the Meltdown Battle Zone, with 0 Battle cards. Power cards: Space Bridge."
    )
    assert "Meltdown, space 5: 2 cards left." in lines
    assert "The Meltdown card adds 1 to the enemy's spin." in lines


@pytest.mark.parametrize(
    "stops", [(1, 2), (5, 11, 17, 23, 29, 35, 40), (*range(1, 13), 200), (*range(188, 201),)]
)
def test_any_board_is_laid_out_with_nothing_overlapping(stops):
    places = [{"name": f"<{n}>", "space": n, "battle_cards": [0, 1, 2]} for n in stops[:-1]]
    data = board(location=places, megatron={"space": stops[-1], "mark": 13})
    game = playmat.load("race", board=data)
    path = route(game.options.board, ASPECT)

    assert len(path.spaces) == stops[-1] + 1
    assert min(dist(*pair) for pair in pairwise(path.spaces)) > 0.9 * ROAD
    for one, other in combinations(path.plots.values(), 2):
        assert abs(one.x - other.x) > PLOT_WIDTH or abs(one.y - other.y) > PLOT_HEIGHT
    for plot in path.plots.values():
        assert PLOT_WIDTH / 2 < plot.x < path.road.width - PLOT_WIDTH / 2
    city = ElementTree.fromstring(game.picture().art("city"))
    assert f"<{stops[0]}>" in city.itertext()
