"""Small points of the rules, each of which the other tests would let change unnoticed."""

from tests.games.ccg.helpers import Scene, event, robot

ZAP = event("Zap", "Disable a character.")


def test_ccg_28_a_character_that_is_disabled_while_it_heals_does_not_go_on_healing():
    mend = event("Mend", "Repair a disabled friendly character.")
    scene = Scene([robot("Tank")], hands=[[ZAP, mend, ZAP]])
    scene.do("pass", "play Zap", "play Mend", "play Zap")
    assert (scene["Tank"]["place"], scene["Tank"]["healing"]) == ("disabled", False)
    assert scene.next_turn(2).told("recovered") == []
