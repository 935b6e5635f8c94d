import os
import re
import shutil
import subprocess
import sys
import tomllib

import httpx2
import pytest

from playmat.cli import main
from tests.released.helpers import PATIENCE_SECONDS, RELEASE, Visitor, kept


@pytest.fixture(scope="package")
def with_pig(tmp_path_factory):
    """The environment of a process that finds the release's Pig, laid out as pip would."""
    site = tmp_path_factory.mktemp("site")
    shutil.copytree(RELEASE / "pig" / "playmat_pig", site / "playmat_pig")
    project = tomllib.loads((RELEASE / "pig" / "pyproject.toml").read_text("utf-8"))["project"]
    ((group, games),) = project["entry-points"].items()
    about = site / "playmat_pig-1.0.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: playmat-pig\nVersion: 1.0.0\n")
    (about / "entry_points.txt").write_text(f"[{group}]\npig = {games['pig']}\n")
    paths = filter(None, [str(site), os.environ.get("PYTHONPATH")])
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}


@pytest.fixture(scope="package")
def client(tmp_path_factory, with_pig):
    """Of one real server, on a copy of the release's database. No two tests change one table."""
    folder = tmp_path_factory.mktemp("data")
    shutil.copyfile(RELEASE / "tables.sqlite3", folder / "tables.sqlite3")
    command = [sys.executable, "-m", "playmat", "serve", "--no-browser", "--port", "0"]
    command += ["--seed", "1", "--data", str(folder)]
    errors = folder / "errors.log"
    with (
        errors.open("w") as log,
        subprocess.Popen(command, env=with_pig, stdout=subprocess.PIPE, stderr=log) as server,
    ):
        try:
            found = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline().decode())
            assert found, errors.read_text()
            with httpx2.Client(base_url=found[0], timeout=PATIENCE_SECONDS, trust_env=False) as own:
                yield own
        finally:
            server.terminate()
    assert errors.read_text() == ""  # A bot that fails is replaced, and is only heard of here.


@pytest.fixture
def visitors(client):
    tokens = kept("tables.json")["tokens"] | {"spectator": None}
    return {name: Visitor(client, token) for name, token in tokens.items()}


@pytest.fixture
def ana(visitors):
    """The host."""
    return visitors["ana"]


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs a command line beside a copy of the release's files, and gives its output."""
    for name in ("records", "exports"):
        shutil.copytree(RELEASE / name, tmp_path / name)
    monkeypatch.chdir(tmp_path)

    def run(line, code=0):
        try:
            main(line.split())
            ended = 0
        except SystemExit as leaving:
            ended = leaving.code or 0
        out, err = capsys.readouterr()
        assert ended == code, err or out
        return out

    return run
