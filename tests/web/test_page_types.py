"""The scripts are checked against the types that the server really sends."""

import pytest

from tests.page_types import FILES, Declarations


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_the_generated_types_are_current(file):
    current = str(Declarations(FILES[file]))
    assert file.read_text(encoding="utf-8") == current, "Run: python -m tests.page_types"
