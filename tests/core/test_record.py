import json

import pytest

from playmat.core.errors import InputError
from playmat.core.match import replay
from playmat.core.record import MAX_ACTIONS, MAX_NAME, Record, Seat
from tests.core.toy import Toy, dealt

TEXT = dealt("show", "wait", rounds=1).record().to_json()


def changed(**fields):
    return json.dumps(json.loads(TEXT) | fields)


def replayed(**fields):
    return replay(Toy, Record.from_json(changed(**fields)))


def test_the_format_of_version_1():
    assert json.loads(TEXT) == {
        "format": "playmat-record",
        "version": 1,
        "game": "toy",
        "revision": 1,
        "options": {
            "players": 2,
            "rounds": 1,
            "sleepy": False,
            "mood": "calm",
            "motto": "stock",
            "decks": ["plain", "lucky"],
        },
        "seats": [{"name": "Player 1", "player": "human"}, {"name": "Player 2", "player": "human"}],
        "actions": ["walrus", "quokka", "show", "wait"],
        "resignations": [],
        "agreed_draw": False,
        "outcome": {"winners": [0], "reason": "most shown"},
    }


def test_a_record_replays_to_the_same_match_resignations_included():
    match = dealt("wait", players=3)
    match.resign(2)
    match.play("show")
    again, error = replay(Toy, Record.from_json(match.record().to_json()))
    assert error is None
    assert again.record() == match.record()
    assert again.entries == match.entries


def test_a_record_holds_a_files_content_and_not_its_name(tmp_path):
    motto = tmp_path / "motto.txt"
    motto.write_text("Roll out")
    text = dealt(motto=motto).record().to_json()
    motto.unlink()
    assert replay(Toy, Record.from_json(text)).match.game.options.motto == "Roll out"


def test_a_record_cut_at_any_point_is_refused_as_cut_off():
    for length in range(1, len(TEXT.rstrip())):
        with pytest.raises(InputError, match="cut off"):
            Record.from_json(TEXT[:length])


def test_braces_in_a_name_do_not_hide_that_a_record_is_cut_off():
    with pytest.raises(InputError, match="cut off"):
        Record.from_json(TEXT.replace("Player 1", "}}}}")[:-30])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"name": "left-pad"}', "not a Playmat record"),
        ("[1, 2]", "not a Playmat record"),
        ("Dear Ana,", "not a Playmat record"),
        ("[" * 100_000, "not a Playmat record"),
        (changed(version=2, actions={"new": "shape"}), "newer Playmat.*version 2"),
        (changed(version=0), "damaged at version"),
        (changed(actions=["walrus", 7]), "damaged at actions.1"),
        (changed(actions=["wait"] * (MAX_ACTIONS + 1)), "limit of 100,000 actions"),
        (changed(seats=[{"name": "Ana"}] * 101), "damaged at seats: .* at most 100"),
        (
            changed(options=dict.fromkeys(map(str, range(101)))),
            "damaged at options: .* at most 100",
        ),
        (TEXT.replace('"show",', '"show"'), "damaged at line"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_not_a_readable_record_is_refused_with_the_cause(text, reason):
    with pytest.raises(InputError, match=reason):
        Record.from_json(text)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"revision": 2}, "newer Playmat.*revision 2"),
        ({"options": {"colour": "red"}}, 'set-up cannot be used.*no option "colour"'),
        ({"seats": [{"name": "Ana"}]}, "2 players, not 1"),
    ],
)
def test_a_record_that_cannot_begin_is_refused(fields, reason):
    with pytest.raises(InputError, match=reason):
        replayed(**fields)


def test_an_illegal_action_is_named_and_the_match_stops_before_it():
    match, error = replayed(actions=["walrus", "quokka", "show", "fly"])
    assert error.startswith('At action 4, "fly":')
    assert match.moves == 1


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"outcome": {"winners": [1], "reason": "most shown"}}, "do not lead to the result"),
        ({"actions": ["walrus"]}, "do not lead to the result"),
        ({"resignations": [{"seat": 0, "after": 99}]}, "resignation after action 99"),
        ({"resignations": [{"seat": 7, "after": 2}]}, "At the resignation after action 2"),
        ({"agreed_draw": True}, "At the agreed draw"),
    ],
)
def test_an_ending_that_does_not_fit_the_actions_is_an_error(fields, reason):
    assert reason in replayed(**fields).error


def test_a_name_is_one_short_line_of_text():
    assert Seat(name=" A\x1b[2Jna\n B ").name == "A[2Jna B"
    assert len(Seat(name="x" * 500).name) == MAX_NAME
