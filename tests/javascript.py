"""Checks the browser's code with tsc and prettier, installing Node and them if need be."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.system_packages import install

ROOT = Path(__file__).parents[1]
INSTALLED = ROOT / "node_modules" / ".package-lock.json"


def main():
    if not shutil.which("npm"):
        install("nodejs", "npm")
    npm = shutil.which("npm")
    if not npm:
        sys.exit("The JavaScript checks need Node.js and npm, which could not be installed.")
    wanted = (ROOT / "package-lock.json").stat().st_mtime
    is_current = INSTALLED.exists() and INSTALLED.stat().st_mtime >= wanted
    if not is_current and subprocess.call([npm, "ci", "--no-audit", "--no-fund"], cwd=ROOT):
        sys.exit("npm could not install the JavaScript checks. Check the network, and try again.")
    sys.exit(subprocess.call([npm, "run", "--silent", "check"], cwd=ROOT))


if __name__ == "__main__":
    main()
