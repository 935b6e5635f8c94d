"""Finds Chromium. As a program, it installs one if there is none, or says why it cannot."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.system_packages import install

SHELL = "chromium-headless-shell"
"""Chromium without its own windows, which opens a page in a fraction of the time."""
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
ADVICE = (
    "The browser tests need Chromium or Chrome, and none could be found or installed. "
    "Install one on the PATH, or name its program in PLAYMAT_BROWSER."
)


def find(playwright):
    candidates = [os.environ.get("PLAYMAT_BROWSER"), shutil.which(SHELL)]
    candidates += [playwright.chromium.executable_path, *map(shutil.which, NAMES)]
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright, *flags):
    program = find(playwright)
    assert program, ADVICE
    return playwright.chromium.launch(executable_path=program, args=list(flags))


def main():
    with sync_playwright() as playwright:
        if not find(playwright):
            print("Installing Playwright's Chromium ...", flush=True)
            subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])
        for package in (SHELL, "chromium"):
            if not find(playwright):
                install(package, "fonts-liberation")
        if not find(playwright):
            sys.exit(ADVICE)
        launch(playwright).close()


if __name__ == "__main__":
    main()
