"""Whatever is done to a record, to PDN or to a FEN, it gives games or a clear error."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playmat import InputError
from playmat.core.record import Record
from playmat.games.checkers.rules.fen import read_fen, write_fen
from playmat.games.saved_games import games_in, is_record, open_record

FOLDER = Path(__file__).parents[1] / "conformance/playthroughs"
RECORDS = [
    (FOLDER / f"{game}.json").read_text(encoding="utf-8")
    for game in ("tictactoe", "checkers", "race", "tokenz")
]
PDN = """[Black "Ana"] [White "Bo"] [Result "1-0"] [GameType "21,B,8,8"]
[FEN "W:W18,22,K32:B5,10."] [PlaymatRules "box"] [PlaymatAutoDraw "true"]
1... 18-14 {a gift} 2. 10x26 (2. 10x17 $2) g1-f2 3. 26-30! 1-0
"""

SCRAPS = st.lists(
    st.sampled_from([*'[]{}()"\\:,.-xKW019 \n²٣½ſ\0\x1b\ud800', "9" * 5000]) | st.characters(),
    max_size=4,
).map("".join)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 40) | st.integers() | st.floats() | SCRAPS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(SCRAPS, inner, max_size=2),
    max_leaves=3,
)
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@st.composite
def retyped(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(SCRAPS) + text[start + draw(st.integers(0, 4)) :]
    return text


@st.composite
def edited_records(draw):
    """One value, at any depth, is replaced or taken out."""
    record = holder = json.loads(draw(st.sampled_from(RECORDS)))
    while True:
        key = draw(st.sampled_from([*holder] if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 5))):
            break
        holder = holder[key]
    holder[key] = draw(VALUES)
    if not draw(st.integers(0, 5)):
        del holder[key]
    return json.dumps(record)


def assert_fit_to_show(message):
    assert message
    assert not re.search(r"[\x00-\x09\x0b-\x1f]", message)
    assert max(map(len, message.encode().splitlines())) < 1000


@pytest.mark.slow
@SEEDED
@given(retyped(PDN) | retyped(RECORDS[0]) | edited_records())
def test_a_damaged_file_gives_games_that_can_be_saved_or_a_reason(text):
    try:
        games = list(games_in(text))
    except InputError as error:
        games = [(None, str(error))]
    for match, fault in games:
        if fault is not None or match is None:
            assert_fit_to_show(fault)
        if match:
            saved = open_record(Record.from_json(match.record().to_json()))
            assert (saved.match.record(), saved.error) == (match.record(), None)


@SEEDED
@given(retyped("W:W18,K24,g3:B1-3"))
def test_a_damaged_fen_gives_a_position_or_a_reason(text):
    try:
        position = read_fen(text)
    except InputError as error:
        assert_fit_to_show(str(error))
    else:
        assert read_fen(write_fen(position)) == position


def test_a_notation_may_mention_records_and_a_record_may_lose_its_head():
    ((match, fault),) = games_in('1. 11-15 {"format": "playmat-record"} 22-18 *')
    assert (match.moves, fault) == (2, None)
    for damaged in (RECORDS[1][1:], f"Here it is: {RECORDS[1]}"):
        assert is_record(damaged)
