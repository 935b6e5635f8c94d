"""The launcher's decisions. Making an environment and running pip are played by a stand-in."""

import re
import shutil
import subprocess
import sys
import threading
import tomllib

import pytest

import run


class Pretend(run.Environment):
    """It notes each step, and leaves behind the files that the real step would."""

    def __init__(self, root):
        super().__init__(root, root / ".venv")
        self.steps, self.failure = [], None

    def run_step(self, command, advice):
        self.steps.append("venv" if "venv" in command else command[-1])
        if self.failure:
            raise self.failure
        (self.packages / "rich").mkdir(parents=True, exist_ok=True)
        self.scripts.mkdir(exist_ok=True)
        self.python.touch()

    def steps_for(self, dev=False):
        self.steps = []
        self.ensure(dev)
        return self.steps


@pytest.fixture
def fresh(tmp_path):
    root = tmp_path / "my games"
    root.mkdir()
    for name in ("pyproject.toml", "constraints.txt"):
        (root / name).write_text(name)
    return Pretend(root)


@pytest.fixture
def ready(fresh):
    fresh.ensure(dev=False)
    return fresh


def test_the_first_start_installs_with_progress_on_standard_error(fresh, capsys):
    assert fresh.steps_for() == ["venv", "."]
    out, err = capsys.readouterr()
    assert (out, "Installing" in err) == ("", True)
    assert fresh.steps_for() == []
    assert capsys.readouterr() == ("", "")


def test_the_dev_extra_is_added_once_and_serves_for_play_too(ready):
    assert ready.steps_for(dev=True) == [".[dev]"]
    assert ready.steps_for(dev=True) == ready.steps_for() == []


@pytest.mark.parametrize("name", ["pyproject.toml", "constraints.txt"])
def test_changed_requirements_are_installed_into_the_same_environment(ready, name):
    (ready.root / name).write_text("changed")
    assert ready.steps_for() == ["."]


@pytest.mark.parametrize(
    "damage",
    [
        lambda environment: environment.python.unlink(),
        lambda environment: (environment.packages / "rich").rmdir(),
        lambda environment: shutil.rmtree(environment.packages),
        lambda environment: environment.stamp_file.write_text('{"home": ['),
        lambda environment: environment.stamp_file.write_text("[]"),
    ],
)
def test_a_broken_environment_is_made_again_from_nothing(ready, damage):
    (ready.folder / "junk").touch()
    damage(ready)
    assert ready.steps_for() == ["venv", "."]
    assert not (ready.folder / "junk").exists()


def test_another_python_gets_a_new_environment(ready, monkeypatch):
    monkeypatch.setattr(sys, "version", "3.99.0")
    assert ready.steps_for() == ["venv", "."]


def test_a_moved_folder_gets_a_new_environment(ready):
    assert Pretend(ready.root.rename(ready.root.with_name("moved"))).steps_for() == ["venv", "."]


def test_an_interrupted_install_is_made_again(ready):
    ready.failure = KeyboardInterrupt
    with pytest.raises(KeyboardInterrupt):
        ready.ensure(dev=True)
    ready.failure = None
    assert ready.steps_for() == ["venv", "."]


def test_a_failed_addition_leaves_what_worked_before(ready):
    ready.failure = run.SetupError("No network.")
    with pytest.raises(run.SetupError):
        ready.ensure(dev=True)
    assert ready.is_ready(dev=False)
    assert not ready.is_ready(dev=True)


def test_a_second_start_waits_for_the_first_and_installs_nothing(fresh, monkeypatch):
    waiting, second = threading.Event(), Pretend(fresh.root)
    monkeypatch.setattr(run, "say", lambda message: "Waiting" in message and waiting.set())
    thread = threading.Thread(target=second.ensure, args=(False,))
    with fresh.locked():
        thread.start()
        assert waiting.wait(60)
        fresh.install(dev=False)
    thread.join()
    assert second.steps == []


def test_a_failed_step_gives_its_output_and_advice(tmp_path):
    step = [sys.executable, "-c", "raise SystemExit('No route.')"]
    with pytest.raises(run.SetupError, match=r"No route\.\s+Try again\."):
        run.Environment(tmp_path, tmp_path).run_step(step, "Try again.")


@pytest.mark.parametrize(("failing", "code"), [("none", 0), ("mypy", 1), ("pytest", 1)])
def test_every_check_runs_and_any_failure_fails_the_whole(ready, monkeypatch, failing, code):
    commands = []

    def call(command, **_):
        program = run.Path(command[0]).name
        commands.append([program, *command[1:]])
        return subprocess.CompletedProcess(command, program == failing, stdout="")

    monkeypatch.setattr(subprocess, "run", call)
    assert run.test(ready, ["-k", "race"]) == code
    assert sorted(commands[:-1]) == sorted(run.CHECKS)
    assert commands[-1] == ["pytest", "-n", "auto", "--dist=worksteal", "-k", "race"]


def test_a_quick_run_leaves_out_the_slow_tests(ready, monkeypatch):
    commands = []

    def call(command, **_):
        commands.append(command)
        return subprocess.CompletedProcess(command, 0, stdout="")

    monkeypatch.setattr(subprocess, "run", call)
    assert run.test(ready, ["--quick", "-x"]) == 0
    assert commands[-1][1:] == ["-n", "auto", "--dist=worksteal", "-m", "not slow", "-x"]


def test_an_old_python_is_told_what_is_needed():
    script = f"import runpy, sys; sys.version_info = (3, 10); runpy.run_path({run.__file__!r})"
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ended.returncode == 1
    assert ended.stderr.startswith("Playmat needs Python 3.11 or later.")


def test_pins_leave_out_the_project_itself():
    chosen = [
        {"is_direct": name == "playmat", "metadata": {"name": name, "version": "1.0"}}
        for name in ("Typing_Extensions", "playmat", "lark")
    ]
    assert run.pins(chosen).splitlines()[1:] == ["lark==1.0", "typing-extensions==1.0"]


def test_the_constraints_hold_only_pins_and_one_for_each_dependency():
    lines = (run.ROOT / "constraints.txt").read_text().splitlines()[1:]
    assert all(re.fullmatch(r"[a-z0-9.-]+==[\w.]+", line) for line in lines)
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"].values()
    required = [*project["dependencies"], *(each for extra in extras for each in extra)]
    names = {re.split(r"[^\w.-]", each)[0].lower().replace("_", "-") for each in required}
    assert names - {"playmat"} <= {line.partition("==")[0] for line in lines}, (
        "Run: python3 run.py pin"
    )
