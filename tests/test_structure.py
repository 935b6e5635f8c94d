"""The shape of the source: no import circle, one meaning for a name, one anatomy for a game."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

import playmat
from tests.conformance.setups import every_game

SOURCE = Path(playmat.__file__).parent
TREES = {file: ast.parse(file.read_bytes()) for file in sorted(SOURCE.rglob("*.py"))}
IN_THE_OPENAPI = {"Order", "Position"}
"""Released names of schemas, which printing and the card game also have."""


def test_imports_make_no_circle():
    graph = grimp.build_graph("playmat", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len([*TopologicalSorter(imports).static_order()]) == len(TREES)


def test_no_class_name_is_defined_twice():
    classes = (node for tree in TREES.values() for node in ast.walk(tree))
    names = Counter(node.name.lstrip("_") for node in classes if isinstance(node, ast.ClassDef))
    assert {name for name, count in names.items() if count > 1} == IN_THE_OPENAPI


def test_every_module_says_what_it_is():
    assert [file for file, tree in TREES.items() if not ast.get_docstring(tree)] == []


@every_game
@pytest.mark.parametrize("part", ["game", "options", "rules", "wording", "strategy/levels"])
def test_every_game_has_the_same_parts(game_type, part):
    path = SOURCE / "games" / game_type.id / part
    assert path.is_dir() or path.with_suffix(".py").is_file()


@every_game
def test_all_that_a_game_declares_can_be_found(game_type):
    provides = game_type.provides
    assert all(provides.resolve(name) for name in provides[1:] if name)
