#!/usr/bin/env python3
"""Set Playmat up in .venv, once, and start it. It needs nothing but Python.

python3 run.py [ARGS]         runs `playmat ARGS`
python3 run.py test [ARGS]    runs every check, then `pytest ARGS`; --quick skips the slow tests
python3 run.py pin            pins the newest versions in constraints.txt
"""

# An old Python must get as far as the message below, so this file keeps to old syntax.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Playmat needs Python 3.11 or later. This is Python {sys.version.split()[0]}.")

import hashlib
import json
import os
import shlex
import shutil
import signal
import subprocess
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    ["python", "-m", "tests.javascript"],
    ["python", "-m", "tests.browser.chromium"],
    ["python", "-m", "tests.browser.other_engines"],
]
"""Programs in the environment, which `test` runs two at a time before pytest."""

ROOT = Path(__file__).resolve().parent
PIP_INSTALL = ["-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
PIP_PROGRESS = ("Collecting ", "Installing collected")
PINS_HEADING = "# The versions that run.py installs. Refresh them with: python3 run.py pin\n"


class SetupError(Exception):
    """Its message is for the user."""


class Environment:
    """A virtual environment, and a stamp that says what was installed in it, and for whom."""

    def __init__(self, root: Path, folder: Path) -> None:
        self.root, self.folder = root, folder
        paths = sysconfig.get_paths("venv", {"base": str(folder), "platbase": str(folder)})
        self.scripts, self.packages = Path(paths["scripts"]), Path(paths["purelib"])
        self.python = self.scripts / ("python.exe" if sys.platform == "win32" else "python")
        self.stamp_file, self.lock_file = folder / "playmat-stamp.json", folder / "playmat.lock"

    def ensure(self, dev: bool) -> None:
        if not self.is_ready(dev):
            with self.locked():
                if not self.is_ready(dev):  # Another start may have done it while this one waited.
                    self.install(dev)

    def is_ready(self, dev: bool) -> bool:
        stamp = self.sound_stamp()
        return stamp is not None and stamp["wanted"] == self.wanted() and (stamp["dev"] or not dev)

    def sound_stamp(self) -> "dict[str, Any] | None":
        """The stamp, if an install finished here with this Python, and none of it has gone."""
        try:
            stamp = json.loads(self.stamp_file.read_text(encoding="utf-8"))
            is_whole = self.python.exists() and set(stamp["contents"]) <= set(self.contents())
            return stamp if is_whole and stamp["home"] == self.home() else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def home(self) -> "list[str]":
        return [str(self.root), sys.base_prefix, sys.version]

    def wanted(self) -> str:
        files = (self.root / "pyproject.toml", self.root / "constraints.txt")
        return hashlib.sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()

    def contents(self) -> "list[str]":
        return sorted(entry.name for entry in self.packages.iterdir() if entry.stem[:2] != "__")

    def install(self, dev: bool) -> None:
        """Add to a sound environment, or else start again from nothing."""
        earlier = self.sound_stamp()
        dev = dev or bool(earlier and earlier["dev"])
        say(f"Setting up Playmat in {self.folder}. Later starts skip this.")
        self.stamp_file.unlink(missing_ok=True)
        if earlier is None:
            self.create()
        say("Installing packages ...")
        try:
            # The tests use a small part of their tools, so it would be a waste to compile all.
            wanted = ["--no-compile", "-e", ".[dev]"] if dev else ["-e", "."]
            self.pip("-c", "constraints.txt", *wanted)
        except SetupError:
            if earlier:  # With no network, what worked before must go on working.
                self.stamp(earlier)
            raise
        self.stamp(
            {"home": self.home(), "wanted": self.wanted(), "dev": dev, "contents": self.contents()}
        )
        say("Ready.")

    def stamp(self, facts: "dict[str, Any]") -> None:
        self.stamp_file.write_text(json.dumps(facts), encoding="utf-8")

    def create(self) -> None:
        say("Making a virtual environment ...")
        for entry in self.folder.iterdir():
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            elif entry != self.lock_file:
                entry.unlink()
        # If this very environment is activated, its Python has just been removed.
        python = getattr(sys, "_base_executable", sys.executable)
        self.run_step(
            [python, "-m", "venv", str(self.folder)],
            "Python could not make a virtual environment. "
            "On Debian and Ubuntu, install the package python3-venv.",
        )

    def pip(self, *arguments: str) -> None:
        self.run_step(
            [str(self.python), *PIP_INSTALL, *arguments],
            "The packages could not be installed. Check the network, and run this again.",
        )

    def run_step(self, command: "list[str]", advice: str) -> None:
        """Show progress on standard error, and the rest of the output only if the step fails."""
        output = []
        with subprocess.Popen(
            command,
            cwd=self.root,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            close_fds=False,  # The step keeps the lock, even if this process is killed.
        ) as step:
            for line in step.stdout or ():
                output.append(line)
                if line.startswith(PIP_PROGRESS):
                    say("  " + line.split(" (")[0].split(":")[0].strip())
        if step.returncode < 0:
            raise KeyboardInterrupt
        if step.returncode:
            raise SetupError("".join(output[-20:]) + "\n" + advice)

    @contextmanager
    def locked(self) -> "Iterator[None]":
        """The system frees the lock when its holder dies, so it is never left stale."""
        self.folder.mkdir(exist_ok=True)
        with self.lock_file.open("a") as file:
            os.set_inheritable(file.fileno(), True)
            if not try_lock(file.fileno()):
                say("Waiting for another start of Playmat to finish setting up ...")
                while not try_lock(file.fileno()):
                    time.sleep(0.2)
            yield


def try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def launch(environment: Environment, arguments: "list[str]") -> int:
    """Become `playmat`, so that its input, signals and exit code are this process's own."""
    environment.ensure(dev=False)
    # -P keeps files in the user's folder from standing in for modules.
    command = [str(environment.python), "-P", "-m", "playmat", *arguments]
    if sys.platform == "win32":
        os.environ["PLAYMAT_COMMAND"] = subprocess.list2cmdline(["python", sys.argv[0]])
        signal.signal(signal.SIGINT, lambda *_: None)  # The console tells the child too.
        return subprocess.call(command)
    os.environ["PLAYMAT_COMMAND"] = shlex.join(["python3", sys.argv[0]])
    return os.execv(command[0], command)


def test(environment: Environment, arguments: "list[str]") -> int:
    """Every check runs, even after one has failed."""
    environment.ensure(dev=True)
    # The tests start Python many times, and it should not compile the same files at each start.
    variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}

    def run(command: "list[str]", **streams: Any) -> "subprocess.CompletedProcess[str]":
        program = [str(environment.scripts / command[0]), *command[1:]]
        return subprocess.run(program, cwd=environment.root, env=variables, **streams)

    def quietly(command: "list[str]") -> "subprocess.CompletedProcess[str]":
        return run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")

    failed, pytest = [], ["pytest", "-n", "auto", "--dist=worksteal"]
    pytest += ["-m", "not slow"] if "--quick" in arguments else []
    pytest += [argument for argument in arguments if argument != "--quick"]
    with ThreadPoolExecutor(2) as pool:
        for check, done in zip(CHECKS, pool.map(quietly, CHECKS), strict=True):
            say(f"\n== {' '.join(check)}\n{done.stdout.rstrip()}")
            failed += [" ".join(check)] if done.returncode else []
    say(f"\n== {' '.join(pytest)}")
    failed += ["pytest"] if run(pytest).returncode else []
    say("\nFailed: " + "; ".join(failed) if failed else "\nAll checks passed.")
    return 1 if failed else 0


def pin(root: Path) -> int:
    """Ask pip what it would install today. Use the oldest Python that Playmat supports."""
    with tempfile.TemporaryDirectory() as folder:
        scratch, report = Environment(root, Path(folder)), Path(folder, "report.json")
        scratch.create()
        scratch.pip("--dry-run", "--ignore-installed", "--report", str(report), "-e", ".[dev]")
        chosen = json.loads(report.read_text(encoding="utf-8"))["install"]
    (root / "constraints.txt").write_text(pins(chosen), encoding="utf-8", newline="\n")
    say("Wrote constraints.txt.")
    return 0


def pins(chosen: "list[dict[str, Any]]") -> str:
    packages = (item["metadata"] for item in chosen if not item["is_direct"])
    lines = (f"{each['name'].lower().replace('_', '-')}=={each['version']}\n" for each in packages)
    return PINS_HEADING + "".join(sorted(lines))


def main(arguments: "list[str]") -> int:
    environment = Environment(ROOT, ROOT / ".venv")
    try:
        if arguments[:1] == ["test"]:
            return test(environment, arguments[1:])
        return pin(ROOT) if arguments == ["pin"] else launch(environment, arguments)
    except (SetupError, OSError) as error:
        say(f"Playmat could not be set up.\n{error}")
        return 1
    except KeyboardInterrupt:
        say("\nStopped. Run it again to carry on.")
        return 128 + signal.SIGINT


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
