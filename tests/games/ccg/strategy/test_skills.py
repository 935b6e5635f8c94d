"""What every level can do, with cards that it has never seen. `easy` does it on a good day."""

import pytest

from playmat import load, make_bot
from playmat.games.ccg.rules.cards import Trait
from tests.games.ccg.helpers import (
    GIANT,
    LEFT,
    RIGHT,
    Scene,
    event,
    gear,
    location,
    minicon,
    robot,
)

GAME = load("ccg")
SEEDS = {"easy": range(12), "normal": [0], "hard": [0]}

BRUTE = robot("Brute", 9, 9)
CAPTAIN = robot("Captain", 4, 6, "Leadership.", leadership=8)
PRIVATE, CORPORAL = robot("Private", 3, 4), robot("Corporal", 3, 4, leadership=2)


def position_with(players, *sides, **more):
    """Further players, who have no part in the scene, are as well guarded as the second."""
    mine, theirs = [*sides, []][:2]
    return Scene(mine, *[theirs] * (players - 1), **more)


def play(scene, bot, seat):
    """The bot plays one seat to the end of this turn, and the others do nothing if they may."""
    state, turn = scene.state, scene.state.turn
    while state.turn == turn and not state.is_over:
        if state.to_act == seat:
            scene.do(bot.choose(state))
        else:
            scene.do("pass" if "pass" in scene.legal else scene.legal[0])
    return scene


@pytest.fixture(params=SEEDS)
def games(request):
    """Plays a scene out once for each of a level's seeds."""

    def games(set_up, seat=0):
        bots = [make_bot(request.param, GAME, seed=seed) for seed in SEEDS[request.param]]
        return [play(set_up(), bot, seat) for bot in bots]

    return games


@pytest.fixture(params=[2, 3, 4])
def players(request):
    return request.param


def test_it_builds_a_unit_that_outweighs_the_blocker(games, players):
    scenes = games(lambda: position_with(players, [PRIVATE, CAPTAIN, CORPORAL], [BRUTE]))
    assert any(
        [sorted(unit) for unit in scene.units()] == [["Captain", "Corporal", "Private"]]
        and scene.told("attacked")
        for scene in scenes
    )


def test_it_transforms_into_a_stronger_mode_and_not_into_a_useless_one(games, players):
    sleeper = robot("Sleeper", 2, 3, "T: Tank, Transformed Attack 9.")
    radio = robot("Radio", 6, 6, "T: Box.")
    scenes = games(lambda: position_with(players, [sleeper, radio]))
    assert any(scene["Sleeper"]["mode"] == "Tank" for scene in scenes)
    assert all(scene["Radio"]["mode"] == "robot" for scene in scenes)


def test_a_triple_changer_takes_the_better_mode(games):
    text = "T: Cart, Rundown 3. T: Gunship, Transformed Attack 10."
    shifter = robot("Shifter", 2, 2, text, traits=[Trait.TRIPLE_CHANGER])
    modes = {scene["Shifter"]["mode"] for scene in games(lambda: Scene([shifter]))}
    assert modes - {"robot"} == {"Gunship"}


def test_it_repairs(games, players):
    veteran = robot("Veteran", 9, 9, repair=2)
    stun = event("Stun", "Disable a friendly character.")

    def set_up():
        scene = position_with(players, [veteran], hands=[[stun]])
        return scene.do("pass", "play Stun").next_turn(players)

    assert any(scene.place("Veteran") == "standing" for scene in games(set_up))


def test_it_forms_a_gestalt(games, players):
    scenes = games(
        lambda: position_with(players, [LEFT, RIGHT], [BRUTE], beside=[GIANT], energon=10)
    )
    assert any(scene.told("formed") and scene.told("attacked") for scene in scenes)


def test_the_heuristic_searches_for_the_part_that_is_lacking():
    call = event("Call", "Search your deck for a part of Giant.")
    scene = Scene([RIGHT], hands=[[call]], decks=[[LEFT, RIGHT]], beside=[GIANT])
    scene.do("pass", "play Call")
    assert make_bot("normal", GAME, seed=1).choose(scene.state) == "take Left"


def attacked(players, attacker, blockers, hand=(), hit_points=50):
    scene = position_with(players, [attacker], blockers, hands=[[], hand])
    scene.state.players[1].hit_points = hit_points
    return scene.do("pass", f"attack {attacker.name}", *["player 2"] * (players > 2))


def blockers_in(scenes):
    return {tuple(told["unit"]) for scene in scenes for told in scene.told("blocked")}


def test_it_blocks_with_the_unit_that_wins(games, players):
    scenes = games(lambda: attacked(players, robot("Raider", 6, 5), [PRIVATE, BRUTE]), seat=1)
    assert blockers_in(scenes) == {("Brute #1 @2",)}


def test_it_does_not_throw_a_blocker_away_unless_its_life_depends_on_it(games):
    gunner = robot("Gunner", 8, 2)
    ram = robot("Ram", 9, 20)
    assert not blockers_in(games(lambda: attacked(2, ram, [gunner]), seat=1))
    assert blockers_in(games(lambda: attacked(2, ram, [gunner], hit_points=9), seat=1))


def test_it_answers_an_attack_with_an_event(games, players):
    trap = event("Trap", "Deal 9 damage to a battling enemy character.", cost=2)
    scenes = games(lambda: attacked(players, BRUTE, [], hand=[trap]), seat=1)
    assert any(scene.place("Brute") == "disabled" and scene.hit_points[1] == 50 for scene in scenes)


def test_it_keeps_an_event_that_would_do_nothing(games):
    pebble = event("Pebble", "Deal 1 damage to a battling enemy character.", cost=2)
    scenes = games(lambda: attacked(2, BRUTE, [], hand=[pebble]), seat=1)
    assert not any(scene.told("played") for scene in scenes)


def test_ccg_15_it_spends_energon_that_would_burn_and_saves_what_would_not(games, players):
    heater = robot("Heater", 1, 1, "Pay 6 energon: gain 1 hit point.")

    def spent(energon):
        scenes = games(lambda: position_with(players, [heater], energon=energon))
        return any(scene.told("used") for scene in scenes)

    assert spent(16)
    assert not spent(6)


def test_it_arms_a_character_and_takes_the_field(games):
    lance = gear("Lance", "Its bearer has +5 Strength.", cost=2)
    hill = location("Hill", "Each friendly character has +3 Strength.", cost=2)
    pack = minicon("Pack", "T: Booster, its bearer has +6 Strength.")
    scenes = games(lambda: Scene([BRUTE, pack], hands=[[lance, hill]]))
    assert any(scene.hit_points[1] == 50 - (9 + 5 + 3 + 6) for scene in scenes)


def test_it_finishes_off_the_opponent_that_it_can(games):
    def set_up():
        scene = Scene([BRUTE], [], [robot("Sniper", 16, 1)] * 3, [])
        scene.state.players[2].hit_points = 8
        return scene

    assert all(scene.hit_points == [50, 50, 0, 50] for scene in games(set_up))


def test_ccg_8_it_does_not_draw_itself_out_of_the_game(games):
    binge = event("Binge", "Draw 5 cards.")
    scenes = games(lambda: Scene([BRUTE], hands=[[binge]], fillers=4))
    assert not any(scene.told("played") for scene in scenes)
