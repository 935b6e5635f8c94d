"""The manual's examples work, its links lead somewhere, and it names the public surface."""

import re
import shlex
from pathlib import Path

import pytest
import typer

import playmat
import playmat.plugin
from playmat import cli
from playmat.games.catalog import game_type

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
PLAYMAT = typer.main.get_command(cli.build_app())


def examples(page):
    """Each is padded to its line of the page, so that a failure names its place."""
    text = page.read_text(encoding="utf-8")
    blocks = re.finditer(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    return ["\n" * text.count("\n", 0, block.start(1)) + block[1] for block in blocks]


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_a_pages_examples_run_one_after_another(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for code in examples(page):
        exec(compile(code, page, "exec"), names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_file_has_its_file(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_heading_has_its_heading(page):
    links = re.findall(r"\]\(([^):#]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    for name, anchor in links:
        text = (page.parent / (name or page.name)).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.+)", text.lower(), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def command_lines():
    """Those in blocks and within sentences, without the program's name. `run.py` has two more."""
    program = r"(?:time )?(?:playmat|python3 run\.py)"
    lines = re.findall(rf"(?:^ *|`){program} ([a-z-][^`\n]*)", MANUAL, re.MULTILINE)
    return sorted({line for line in lines if line.split()[0] not in ("test", "pin")})


def parsed(line):
    """The command and its arguments, as the parser reads them. Nothing is run, and N is 1."""
    command, words = PLAYMAT, shlex.split(re.sub(r"\bN\b", "1", line), comments=True)
    while words and hasattr(command, "commands"):
        command = command.commands[words.pop(0)]
    return command.make_context("playmat", words).params if words else {}


@pytest.mark.parametrize("line", command_lines())
def test_a_command_line_has_only_commands_flags_and_options_that_exist(line):
    given = parsed(line)
    game = given.get("game")
    if isinstance(game, str) and game != "GAME":
        settings = [*(given.get("settings") or ()), *(given.get("versus") or ())]
        names = {setting.partition("=")[0] for setting in settings}
        assert names <= game_type(game).options_type.declared().keys()


def commands(group=PLAYMAT):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from ((f"{name} {inner}", each) for inner, each in commands(command))
        else:
            yield name, command


def test_every_command_and_flag_is_named():
    page = (ROOT / "docs" / "terminal.md").read_text(encoding="utf-8")
    named = set(re.findall(r"--[a-z-]+", MANUAL))
    for name, command in commands():
        assert f"| `{name}" in page
        for parameter in command.params:
            flags = {flag for flag in parameter.opts + parameter.secondary_opts if flag[0] == "-"}
            assert not flags or flags & named, (name, flags)


def test_every_public_python_name_is_named():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    names = [*playmat.__all__, *playmat.plugin.__all__]
    assert [name for name in names if not re.search(rf"(`|playmat\.){name}\b", page)] == []
