"""Everything that happens can be put in words, and every view can be drawn."""

import json
import re

from rich.cells import cell_len

from playmat.sdk.wording import Wording
from tests.conformance.setups import every_game, every_setup
from tests.conformance.transcripts import COLUMNS, drawn

NAMES = ["Ana", "[/bold]Bo", "Cy {0}", "Di"]
ANY_NAME = re.compile("|".join(map(re.escape, NAMES)))
NOT_WORDS = re.compile(r"\bNone\b|[{}\[\]_]|  ")


def assert_plain_words(texts):
    """A game says most things many times, so each is looked at once."""
    for text in set(texts):
        assert not NOT_WORDS.search(ANY_NAME.sub("N", text)), text


@every_setup
def test_every_event_is_json_and_has_its_own_wording(setup):
    names = NAMES[: setup.game.players]
    wording, fallback, state = setup.game.wording(names), Wording(names), setup.game.new_state()
    events = [event for action in setup.actions for event in state.narrate(action)]
    assert events
    sentences = []
    for event in events:
        for seat in (None, *event.audience):
            seen = event.seen_by(seat)
            assert json.loads(json.dumps(seen.facts)) == seen.facts
            sentences.append(wording.event(seen))
            assert sentences[-1] != fallback.event(seen)
    assert_plain_words(sentences)
    assert state.outcome.reason in wording.outcome(state.outcome)


@every_setup
def test_every_choice_has_a_prompt_and_each_action_its_wording(setup):
    wording, fallback, texts = setup.game.wording(NAMES[: setup.game.players]), Wording(NAMES), []
    for state, _ in setup.walk():
        if isinstance(seat := state.to_act, int):
            view = state.view(seat)
            prompt = wording.prompt(view, seat)
            assert prompt not in ("", fallback.prompt(view, seat))
            texts += [prompt, *(wording.action(view, action) for action in state.legal_actions())]
    assert_plain_words(texts)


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
