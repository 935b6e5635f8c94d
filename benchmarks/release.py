"""Unpacks an earlier release of Playmat, so that a benchmark can run it beside this tree."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
THIS_TREE = ROOT / "src"


@contextmanager
def unpacked(revision: str) -> Iterator[Path]:
    """The `src` folder of a git revision, in a temporary folder."""
    command = ["git", "archive", "--format=zip", "--end-of-options", revision, "src"]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"git could not unpack {revision}.")
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
        yield Path(folder, "src")


def environment(source: Path) -> dict[str, str]:
    """The variables with which a new process imports `playmat` from that `src` folder."""
    return os.environ | {"PYTHONPATH": str(source)}
