"""The card game on the real board."""

import pytest
from playwright.sync_api import expect

from playmat.games.ccg.picture import picks
from tests.browser.screens import at_each_size, faults
from tests.games.ccg.positions import armies, crowded, dealt, play

pytestmark = pytest.mark.slow


def steps_of(player):
    player.settle()
    return [step.action for step in player.server.match(player.table_id).steps]


def view_of(player):
    player.settle()
    return player.server.match(player.table_id).state.view(None)


def carry(player, pick, onto):
    """Drag with the mouse to any element, since a target grows once the piece is in the air."""
    player.pick(pick).hover()
    player.page.mouse.down()
    box = onto.bounding_box()
    player.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    player.page.mouse.up()


def test_cards_are_dragged_to_the_board_a_bearer_a_commander_and_the_opponent(player):
    player.resume(dealt(["Chief", "Scout", "Gun"], [], bot="easy"))
    page, chief, scout = player.page, "Chief #1 @1", "Scout #1 @1"
    carry(player, picks.held("Scout"), player.pick(picks.held("Pricey")))
    expect(player.button("Play Scout")).to_be_visible()
    carry(player, picks.held("Scout"), page.locator(".is-near .staging"))
    expect(player.pick(scout)).to_contain_class("can-pick")
    carry(player, picks.held("Chief"), page.locator(".field"))
    expect(player.pick(chief)).to_contain_class("can-pick")
    player.drag(picks.held("Gun"), scout)
    player.until_choosing()
    player.drag(scout, chief)
    player.make("pass")
    player.until_choosing()
    carry(player, scout, page.locator(".rivals .staging"))
    expect(page.get_by_role("log")).to_contain_text("Bo loses 12 hit points")


def test_four_crowded_sides_fit_every_screen_and_a_folded_rival_opens(player):
    def check():
        for size in at_each_size(player):
            assert faults(player.page) == [], size

    match = crowded(4)
    player.resume(match)
    player.switch("Open hands")
    expect(player.page.locator(".hand [data-pick]")).to_have_count(10)
    check()

    player.resize(360, 640)
    expect(player.pick("Chief #1 @3")).to_be_hidden()
    player.page.get_by_role("button", name="Cy's cards").click()
    expect(player.pick("Chief #1 @3")).to_be_in_viewport()
    player.page.keyboard.press("Escape")

    player.make("pass")
    player.until_choosing()
    player.take(
        next(
            each
            for each in player.now["choices"]
            if each["button"] and each["actions"] == ["play Doom"]
        )
    )
    check()

    play(match, "pass", "pass", "discard Filler", "discard Filler", "discard Pricey")
    player.resume(play(match, "pass", "attack Chief", "player 1"))
    check()
    player.resize(360, 640)
    for shown in ("Chief #1 @2", "Chief #1 @1", picks.player(1)):
        expect(player.pick(shown)).to_be_in_viewport(ratio=1)


def test_every_kind_of_command_on_a_phone(arrive):
    player = arrive("phone")
    player.resume(armies(["Triple", "Medic", "Left", "Left"], [], ["Right"], bot="easy"))
    for action in (
        "play Right",
        "form Giant",
        "combine Left #2",
        "split Giant #1",
        "use Medic #1",
        "ability 1",
        "transform Triple #1",
        "become Jet",
    ):
        player.make(action)
    assert view_of(player)["pieces"]["Triple #1 @1"]["mode"] == "Jet"

    match = play(dealt(["Triple"], [], bot="easy"), "play Triple", "transform Triple", "become Jet")
    player.resume(play(match, "pass"))
    player.make("switch Triple #1")
    assert view_of(player)["pieces"]["Triple #1 @1"]["mode"] == "Tank"
    assert player.accessibility_faults() == []


def test_a_mulligan_a_search_and_a_discard_by_keyboard(player):
    player.resume(dealt([], [], bot="easy", mulligan="once"))
    player.by_keyboard = True
    player.make("mulligan")
    assert "mulligan" in steps_of(player)

    player.resume(play(dealt(["Finder", "Spill", "Swamp"], [], bot="easy"), "play Finder"))
    for action in ("take Filler", "play Swamp", "play Spill", "discard Filler"):
        player.make(action)
    view = view_of(player)
    assert view["location"] == "Swamp #1 @1"
    assert view["players"][0]["discards"] == ["Spill", "Filler"]

    player.press(player.page.locator(".is-near").get_by_role("button", name="Discards"))
    player.pick("discards-0 Spill").click()
    expect(player.page.locator("dialog.zoom img")).to_be_visible()


def test_units_and_equipment_are_rearranged_and_the_fallen_are_repaired(player):
    match = armies(["Chief", "Scout", "Spy"], ["Chief"], ["Gun"], spare=[])
    play(match, "play Gun", "onto Chief", "assign Scout", "under Chief")
    play(match, "pass", "attack Spy", "block Chief", "pass", "pass", "pass")
    player.resume(match)
    player.press(player.button("Show Ana's hand"))
    expect(player.pick(picks.held("Pricey"))).to_be_visible()
    player.make("repair Spy #1")
    player.make("assign Scout #1", "alone")
    player.make("move Gun #1", "onto Scout #1")
    view = view_of(player)
    assert view["pieces"]["Spy #1 @1"]["healing"]
    assert view["pieces"]["Gun #1 @1"]["host"] == "Scout #1 @1"
    assert len(view["players"][0]["units"]) == 3


def test_an_event_and_a_unit_choose_among_opponents_and_the_winner_deals_fates(player):
    match = dealt(["Chief", "Zap", "Tax"], ["Wall", "Scout", "Spy"], [], battle="margin", spare=[])
    play(match, "play Chief", "pass", "pass", "play Wall", "play Scout", "play Spy")
    play(match, "assign Scout", "under Wall", "pass", "pass", "pass")
    player.resume(match)
    player.switch("Open hands")
    expect(player.pick(picks.held("Zap"))).to_be_visible()
    player.make("play Zap", "target Spy #1 @2")
    player.make("play Tax", "player 3")
    player.make("attack Chief #1", "player 2")
    player.make("block Wall #1")
    player.until_choosing()
    player.take(player.now["choices"][0])
    assert {"spare", "disable", "destroy"} & set(steps_of(player))


def sneak_attack():
    match = dealt(["Chief", "Spy", "Medic"], ["Wall", "Scout"], spare=[])
    play(match, "play Chief", "play Spy", "play Medic", "assign Spy", "under Chief")
    play(match, "assign Medic", "under Chief", "pass", "pass", "play Wall", "play Scout")
    play(match, "assign Scout", "under Wall")
    while (match.state.turn, match.state.phase) != (3, "battle"):
        play(match, "pass")
    return play(match, "attack Chief", "block Wall", "pass")


def rundown():
    match = armies(["Chief"], ["Scout"], ["Zap"], spare=[])
    return play(match, "transform Chief", "play Zap", "attack Chief")


def fallen_part():
    match = dealt(["Doom"], ["Left", "Right"], spare=[])
    play(match, "play Left", "play Right", "form Giant", "pass", "pass")
    return play(match, "play Doom", "target Giant")


def salvage():
    match = dealt(["Spill", "Spill", "Dig"], [], spare=[])
    play(match, "play Spill", "discard Filler", "discard Pricey")
    return play(match, "play Spill", "discard Pricey", "discard Pricey", "play Dig")


@pytest.mark.parametrize(
    ("position", "decision", "action"),
    [
        (sneak_attack, "sneak attack", "target Wall #1 @2"),
        (lambda: play(sneak_attack(), "target Wall"), "odd point", "target Scout #1 @2"),
        (rundown, "rundown", "target Scout #1 @2"),
        (fallen_part, "fallen part", "target Right #1 @2"),
        (salvage, "salvage", "take Pricey"),
        (lambda: dealt([], [], mulligan="once"), "mulligan", "keep"),
    ],
)
def test_the_rarer_decisions_are_made_on_the_board(player, position, decision, action):
    match = position()
    assert match.state.decision.kind == decision
    player.resume(match)
    player.make(action)
    assert steps_of(player)[len(match.steps)] == action


def pass_while_asked(player, clicks):
    """Play no card until the battle is over, and count each seat's clicks."""
    while (view := view_of(player))["battle"]:
        clicks[view["decision"]["seat"]] += clicks_for(player, "pass")
    return clicks


def clicks_for(player, action):
    before = player.clicks
    assert player.settle() == "choosing", "A curtain has come down."
    player.take(next(each for each in player.now["choices"] if each["actions"][0] == action))
    return player.clicks - before


EVENTS = pytest.mark.parametrize("events", [[], ["Brace"]], ids=["no events", "events in hand"])


@EVENTS
def test_attacking_a_bot_costs_at_most_three_clicks(player, events):
    match = armies(["Chief", "Spy"], ["Scout"], events, bot="easy")
    player.resume(play(match, "pass"))
    clicks = pass_while_asked(player, [clicks_for(player, "attack Chief #1"), 0])
    assert clicks == [3 if events else 2, 0]


@EVENTS
@pytest.mark.parametrize(("answer", "cost"), [("block Scout #1", 2), ("pass", 1)])
def test_being_attacked_by_a_bot_costs_at_most_three_clicks(player, events, answer, cost):
    match = armies(["Scout"], ["Chief"], events, bot="easy")
    player.resume(play(match, "pass", "pass", "pass", "attack Chief"))
    clicks = clicks_for(player, answer)
    if events:
        clicks += clicks_for(player, "pass")
    assert clicks == cost + len(events)
    view = view_of(player)
    assert (view["active"], view["battle"]) == (0, None)


@EVENTS
def test_on_a_shared_device_an_attack_has_no_curtain_and_three_clicks_each(player, events):
    player.resume(play(armies(["Chief", "Spy"], ["Scout"], events, events), "pass"))
    clicks = [clicks_for(player, "attack Chief #1"), clicks_for(player, "block Scout #1")]
    assert "Brace" not in player.page.locator(".board").inner_html()
    assert pass_while_asked(player, clicks) == ([3, 3] if events else [2, 2])
    assert player.settle() == "choosing"
