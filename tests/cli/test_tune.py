import json
from pathlib import Path

import pytest

import playmat
from tests.lab import sets

TUNE = "tune race --set board=mine.toml --aim turns=3.5..5 --games 40 --seed 1 --jobs 1"


@pytest.fixture
def original(data):
    components = playmat.load("race", **sets.race()["options"]).components()
    Path("mine.toml").write_bytes(
        content := components.export(components.loaded(), "mine.toml")["mine.toml"]
    )
    return content


@pytest.mark.slow
def test_a_new_sheet_and_its_changes_are_written_and_nothing_is_replaced(run, original):
    code, out, _ = run(f"{TUNE} --report tuned.html")
    tuned = json.loads(run(f"{TUNE} --json").out)
    space = next(each for each in tuned["changes"] if each["subject"] == "Megatron")["after"]
    assert (code, tuned["files"]) == (0, ["mine-tuned-2.toml", "mine-tuned-2-changes.txt"])
    assert "The new sheet is mine-tuned.toml" in out
    assert playmat.load("race", board=Path("mine-tuned.toml")).options.board.tower == space
    assert f"Megatron: space 12 to {space}\n" in Path("mine-tuned-changes.txt").read_text("utf-8")
    assert f"12 to {space}" in Path("tuned.html").read_text("utf-8")
    assert Path("mine.toml").read_bytes() == original


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--to ./mine.toml --force", "reads this file"),
        ("--to other.toml", "The file exists"),
        ("--to new.csv", "must end in .toml"),
        ("--to new.toml --report new.toml", "two names"),
        ("--trials 0", "trials"),
    ],
)
def test_a_sheet_that_could_not_be_written_is_refused_first(run, original, flags, message):
    Path("other.toml").write_text("mine")
    ran = run(f"{TUNE} --games 100000000 {flags}")
    assert ran.code in (1, 2)
    assert message in ran.err
    assert (Path("mine.toml").read_bytes(), Path("other.toml").read_text()) == (original, "mine")
