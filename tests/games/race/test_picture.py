from collections import defaultdict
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


def looks(element, unseen, key=None):
    """Each picture and word, with the key of its piece, or None if it waits for no needle."""
    if element.get("class") not in unseen and not element.get("data-preview"):
        key = element.get("data-key", key)
        if any(look := (element.get("href"), element.get("src"), element.text)):
            yield key, look
        for child in element:
            yield from looks(child, unseen, key)


@pytest.mark.slow
def test_nothing_gives_a_spin_away_before_the_needle_stops():
    state, rng, earlier = GAME.new_state(), Random(3), []
    while not state.is_over:
        if state.phase in (MOVE_SPIN, AUTOBOT_SPIN, ENEMY_SPIN):
            sights = [defaultdict(list), defaultdict(list)]
            unseen = {"unseen", "finger"} | (set() if state.phase == MOVE_SPIN else {"city"})
            for sight, end in zip(sights, (0, -1), strict=True):
                twin = state.copy()
                picture = drawn(scene_of(twin, play(twin, state.legal_actions()[end]), earlier))
                for key, look in looks(picture, unseen):
                    sight[key].append(look)
            low, high = sights
            assert [key for key in low.keys() & high.keys() if low[key] != high[key]] == []
        earlier = [*earlier[-30:], *play(state, rng.choice(state.legal_actions()))]


def fights(picture):
    return [each.get("class") for each in picture.iterfind("./div/div[@data-key]")]


def fallen(picture):
    figures = (each.get("class", "").split() for each in picture.iter())
    return [look[1] for look in figures if "is-fallen" in look]


@pytest.mark.parametrize(("ours", "loser", "flights"), [(6, "enemy", 1), (1, "autobot", 0)])
def test_a_battle_is_staged_until_its_loser_has_fallen(ours, loser, flights):
    state, (our_spin, their_spin) = in_battle(), duel(ours, 3)
    earlier = play(state, our_spin)
    picture = drawn(scene_of(state, earlier))
    assert (fights(picture), fallen(picture)) == (["fight battle"], [])

    events = play(state, their_spin)
    picture = drawn(scene_of(state, events, earlier))
    assert (fights(picture), fallen(picture)) == (["fight battle"], [loser])
    assert picture.find(".//*[@data-key='enemy total 4']") is not None
    assert len(picture.findall(".//*[@class='won']/*[@data-from='battle card']")) == flights

    assert fights(drawn(scene_of(state, play(state, "draws bridge"), events))) == []


def test_a_battle_is_seen_to_end_although_there_is_no_card_to_draw():
    state = in_battle()
    state.power_pile = dict.fromkeys(state.power_pile, 0)
    picture = drawn(scene_of(state, play(state, *duel(6, 1))))
    assert (state.turn, fights(picture), fallen(picture)) == (
        1,
        ["fight battle is-left"],
        ["enemy"],
    )


@pytest.mark.parametrize(
    ("rival", "staged"),
    [(3, ["fight duel is-left"]), (TOWER, ["fight duel", "fight duel is-left"])],
)
def test_a_failed_duel_is_seen_to_end_before_the_next_turn(rival, staged):
    state = position(TOWER, rival, cards=1)
    picture = drawn(scene_of(state, play(state, *duel(1, 6))))
    assert (fights(picture), fallen(picture)) == (staged, ["autobot"])
    assert picture.find(".//*[@class='fight duel is-left']//*[@data-pick]") is None
    assert len(picture.findall(".//*[@data-pick='autobot spinner']")) == 1


def test_the_game_ends_on_the_winning_autobot():
    state = position(TOWER, cards=6)
    scene = scene_of(state, play(state, *duel(6, 1)))
    assert fallen(drawn(scene)) == ["enemy"]
    (picture,), score = PICTURE.draw(scene).finale
    assert picture == "winner optimus"
    assert score == "Battle cards: 6 for Ana, 0 for Ben, 0 for Cy and 0 for Di"
    assert ElementTree.fromstring(PICTURE.art(picture)).tag.endswith("svg")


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
