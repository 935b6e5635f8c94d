"""Everything that happens can be put in words, and every view can be drawn."""

import json
import re

from rich.cells import cell_len

from playmat.sdk.wording import Wording
from tests.conformance.setups import every_game, every_setup
from tests.conformance.transcripts import COLUMNS, drawn

NAMES = ["Ana", "[/bold]Bo", "Cy {0}", "Di"]


def assert_plain_words(text):
    assert not re.search(
        r"\bNone\b|[{}\[\]_]|  ", re.sub("|".join(map(re.escape, NAMES)), "N", text)
    )


@every_setup
def test_every_event_is_json_and_has_its_own_wording(setup):
    names = NAMES[: setup.game.players]
    wording, fallback, state = setup.game.wording(names), Wording(names), setup.game.new_state()
    events = [event for action in setup.actions for event in state.narrate(action)]
    assert events
    for event in events:
        for seat in (None, *event.audience):
            seen = event.seen_by(seat)
            assert json.loads(json.dumps(seen.facts)) == seen.facts
            assert wording.event(seen) != fallback.event(seen)
            assert_plain_words(wording.event(seen))
    assert state.outcome.reason in wording.outcome(state.outcome)


@every_setup
def test_every_choice_has_a_prompt_and_each_action_its_wording(setup):
    wording = setup.game.wording(NAMES[: setup.game.players])
    for state, _ in setup.walk():
        if isinstance(seat := state.to_act, int):
            view = state.view(seat)
            assert wording.prompt(view, seat) not in ("", Wording(NAMES).prompt(view, seat))
            assert_plain_words(wording.prompt(view, seat))
            for action in state.legal_actions():
                assert_plain_words(wording.action(view, action))


@every_setup
def test_views_draw_in_a_terminal_with_names_as_text(setup):
    names, watchers = NAMES[: setup.game.players], setup.watchers
    for index, state in enumerate(setup.samples()):
        board = drawn(setup.game, state.view(watchers[index % len(watchers)]), names)
        assert [name for name in names if name in board] == names
        assert max(map(cell_len, board.splitlines())) <= COLUMNS


@every_game
def test_the_rules_page_names_every_rule_that_an_option_cites(game_type):
    named = re.findall(r"\b[A-Z]+-[0-9]+\b", game_type.rules_page())
    cited = {option.about.rule for option in game_type.options_type.declared().values()}
    assert cited - {None} <= set(named)
