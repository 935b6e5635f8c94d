"""Playmat as it is installed: from a wheel, outside the checkout, beside a sixth game."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tomllib
import venv
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from tests.serving import Server

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "playmat"
COMES_WITH = {"gymnasium": "pettingzoo", "pydantic-core": "pydantic", "starlette": "fastapi"}
"""Packages whose versions are chosen by one that we declare, as part of its own interface."""


def build(builder, project, folder):
    return Path(next(builder(str(project)).build(directory=str(folder), versions=["standard"])))


def files_in(folder):
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {file.as_posix() for file in files if "__pycache__" not in file.parts}


class Installation:
    """A new environment, which borrows the dependencies of this one. Its PATH has no Node."""

    def __init__(self, folder, *wheels):
        self.folder = folder
        venv.create(folder / "env", symlinks=os.name != "nt")
        paths = sysconfig.get_paths("venv", {"base": folder / "env", "platbase": folder / "env"})
        self.python = shutil.which("python", path=paths["scripts"])
        pip = [sys.executable, "-m", "pip", "--python", self.python]
        subprocess.check_output([*pip, "install", "--no-deps", "--no-index", *wheels])
        borrowed = sysconfig.get_path("purelib")
        Path(paths["purelib"], "borrowed.pth").write_text(borrowed, encoding="utf-8")
        self.playmat = shutil.which("playmat", path=paths["scripts"])
        self.environment = {**os.environ, "PATH": paths["scripts"], "PYTHONPATH": ""}

    def run(self, *command):
        settings = {"cwd": self.folder, "env": self.environment, "stdin": subprocess.DEVNULL}
        return subprocess.check_output(command, encoding="utf-8", **settings)

    def __call__(self, arguments):
        return self.run(self.playmat, *arguments.split())


def fetch(server, path, order=None):
    body = order and json.dumps(order).encode()
    with urlopen(Request(server.address + path, body, {"Content-Type": "application/json"})) as got:
        return got.read().decode()


@pytest.mark.slow
def test_installed_from_a_wheel_it_serves_plays_simulates_and_prints(tmp_path):
    sdist = build(SdistBuilder, ROOT, tmp_path)
    with tarfile.open(sdist) as archive:
        archive.extractall(tmp_path, filter="data")
    unpacked = tmp_path / sdist.name.removesuffix(".tar.gz")
    assert {path.name for path in unpacked.iterdir()} == {
        *("src", "docs", "examples", "pyproject.toml"),
        *("README.md", "LICENSE", "PKG-INFO", ".gitignore"),
    }
    wheel = build(WheelBuilder, unpacked, tmp_path)
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {f"playmat/{name}" for name in files_in(SOURCE)} >= {"playmat/py.typed"}

    playmat = Installation(tmp_path, wheel, build(WheelBuilder, ROOT / "examples/pig", tmp_path))
    home = playmat.run(playmat.python, "-c", "import playmat; print(playmat.__file__)")
    assert Path(home.strip()).is_relative_to(tmp_path)
    assert " wins: first to the goal." in playmat("play pig --seats easy,random --set goal=20")
    for game in ("ccg", "pig"):
        out = playmat(f"simulate {game} --games 2 --seats random,random --jobs 1 --json")
        assert json.loads(out)["games"] == 2
    playmat("print tictactoe -o game.pdf")
    assert (tmp_path / "game.pdf").read_bytes().startswith(b"%PDF")

    with Server(tmp_path / "data", program=[playmat.playmat], env=playmat.environment) as server:
        lobby = fetch(server, "/")
        assert all(title in lobby for title in ("Race to Megatron", "TokenZ", "Pig"))
        table = json.loads(fetch(server, "/api/tables", {"game": "pig", "seats": ["human"] * 2}))
        page = fetch(server, f"/tables/{table['id']}")
        assert "/games/pig/picture.css" in page
        for path in re.findall(r'(?:src|href)="(/(?:static|games)/[^"]+)"', lobby + page):
            assert fetch(server, path)
    assert server.errors() == ""


@pytest.mark.slow
@pytest.mark.parametrize("extra", [None, "cluster", "rl"])
def test_every_import_is_declared(extra):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = project["dependencies"] + project["optional-dependencies"].get(extra, [])
    declared = {normal(re.match(r"[\w-]+", each)[0]) for each in requirements}
    providers, undeclared = packages_distributions(), set()
    for file in SOURCE.rglob("*.py"):
        text = file.read_text(encoding="utf-8")
        if next(iter(re.findall(r'with needs_extra\("(\w+)"\)', text)), None) == extra:
            for module in imports(text) - {*sys.stdlib_module_names, "playmat"}:
                names = map(normal, providers.get(module, [module]))
                if not declared & {COMES_WITH.get(name, name) for name in names}:
                    undeclared.add((file.name, module))
    assert undeclared == set()


def normal(name):
    return name.lower().replace("_", "-")


def imports(text):
    nodes = list(ast.walk(ast.parse(text)))
    names = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    names += [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    return {name.partition(".")[0] for name in names}
