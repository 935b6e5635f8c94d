"""What every game's components promise to the workshop and the command line."""

import json
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playmat
from playmat.core.errors import OptionError
from playmat.games.catalog import all_games

GAMES = {game.id: game for kind in all_games() if (game := kind.load({})).components()}
for_each_game = pytest.mark.parametrize(
    "components", [game.components() for game in GAMES.values()], ids=list(GAMES)
)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=20)

cells = (
    st.text(max_size=8)
    | st.sampled_from(["", "=1+1", "data:image/jpeg;base64,AAAA", "T: Jet", "x" * 3000, "\ud800"])
    | st.integers(-2, 300)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.lists(st.integers(-1, 120) | st.text(max_size=2), max_size=4)
    | st.sampled_from([None, True, {}, {"a": 1}, [[1]]])
)


def few_rows(components):
    return {name: rows[:12] for name, rows in components.loaded().items()}


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_components_are_sound_json_that_loads_the_same_game(game):
    components = game.components()
    tables = json.loads(json.dumps(components.loaded()))
    assert components.read(tables) == (tables, [], [])
    assert (
        playmat.load(game.id, **{components.option: components.option_value(tables)}).options
        == game.options
    )
    for table in components.schemas:
        names = {field.name for field in table.fields}
        assert all(set(row) == names for row in [*tables[table.name], table.new_row or names])


@pytest.mark.slow
@for_each_game
def test_every_export_reads_back_the_same(components):
    for suffix in components.formats:
        (content,) = components.export(components.loaded(), f"Mine{suffix.upper()}").values()
        assert components.read(content) == (components.loaded(), [], []), suffix
    with pytest.raises(OptionError, match=components.formats[0]):
        components.export(components.loaded(), "mine.pdf")


@for_each_game
def test_a_faulty_number_is_pointed_at_and_kept_as_typed_even_through_a_file(components):
    for table in components.schemas:
        field = next(field.name for field in table.fields if field.kind.startswith("number"))
        tables = few_rows(components)
        position = len(tables[table.name]) - 1
        tables[table.name][position][field] = "lots"
        for source in (tables, *components.export(tables, f"mine{components.formats[0]}").values()):
            draft = components.read(source)
            assert draft.value[table.name][position][field] == "lots"
            assert [len(rows) for rows in draft.value.values()] == list(map(len, tables.values()))
            places = [each[1:] for each in draft.problems if "lots" in each.problem.message]
            assert places == [(table.name, position, field)]


@for_each_game
@pytest.mark.parametrize("source", [{}, [], {"cards": [1]}, b"", b"PK\x03\x04", b"\0\1\2"])
def test_what_is_no_set_at_all_is_a_problem(components, source):
    draft = components.read(source)
    assert draft.problems
    assert list(draft.value) == [table.name for table in components.schemas]


@pytest.mark.slow
@for_each_game
@seeded
@given(st.data())
def test_any_edit_is_read_drawn_and_exported(components, data):
    tables = few_rows(components)
    table = data.draw(st.sampled_from(components.schemas))
    row = data.draw(st.sampled_from(tables[table.name]))
    names = st.sampled_from([field.name for field in table.fields])
    row.update(data.draw(st.dictionaries(names, cells, min_size=1, max_size=3)))
    draft = components.read(tables)
    assert list(map(len, draft.value.values())) == list(map(len, tables.values()))
    for remark in [*draft.problems, *draft.warnings]:
        str(remark.problem).encode()
        assert remark.position is None or remark.position < len(tables[remark.section])
    for drawing in filter(None, [components.face(table.name, row), components.preview(tables)]):
        assert ElementTree.fromstring(drawing).tag.endswith("svg")
    suffix = ".csv" if ".csv" in components.formats else components.formats[0]
    again = components.read(components.export(draft.value, f"mine{suffix}")[f"mine{suffix}"])
    assert draft.problems or not again.problems


@pytest.mark.slow
@for_each_game
@seeded
@given(st.data())
def test_a_damaged_file_gives_json_rows_and_problems(components, data):
    name = f"mine{data.draw(st.sampled_from(components.formats))}"
    content = components.export(
        {table: rows[:2] for table, rows in few_rows(components).items()}, name
    )[name]
    start = data.draw(st.integers(0, 20_000)) % len(content)
    end = start + data.draw(st.integers(0, 20))
    draft = components.read(content[:start] + data.draw(st.binary(max_size=6)) + content[end:])
    assert json.loads(json.dumps(draft.value, allow_nan=False)) == draft.value
    assert draft.problems or all(draft.value.values())


@pytest.mark.parametrize("game_id", ["ccg", "tokenz"])
def test_a_card_draws_itself_in_a_notebook_at_its_true_size(game_id):
    name, card = next(iter(playmat.load(game_id).cards().items()))
    drawing = ElementTree.fromstring(card._repr_svg_())
    assert (drawing.get("width"), drawing.get("height")) == ("63mm", "88mm")
    assert name in drawing.itertext()


@pytest.mark.parametrize("kind", all_games())
def test_a_game_says_whether_it_has_decks(kind):
    components = kind.load({}).components()
    assert kind.has_decks == bool(components and components.decks())
