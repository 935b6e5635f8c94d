"""Where a game in the terminal is kept."""

import os
import shlex
import subprocess
import sys
import tempfile
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from playmat.bots.own import is_own
from playmat.cli.game_files import RECORD_SUFFIX, notation_for, same_file, written
from playmat.cli.terminal.keyboard import Keyboard
from playmat.core.errors import InputError, PlaymatError
from playmat.core.files import write_atomically
from playmat.core.match import Match
from playmat.core.text import tidy
from playmat.sdk.game import Game


class Saves:
    """Once a game has a file, that file is kept current."""

    def __init__(self, match: Match[Game]) -> None:
        self._match = match
        self.path: Path | None = None

    def save_as(self, path: Path) -> None:
        write_atomically(path, written(self._match, notation_for(path, self._match.game)))
        self.path = path

    def keep_current(self) -> None:
        if self.path:
            self.save_as(self.path)

    def save_somewhere(self) -> list[str]:
        """Save to the game's file, or failing that to a fresh one. Says what became of it."""
        notes = []
        try:
            self.keep_current()
        except PlaymatError as error:
            notes.append(str(error))
        if notes or not self.path:
            self._save_fresh()
        return [*notes, f"The game is saved in {self.path}"]

    def resume_command(self) -> str:
        """What to type, for a person who started Playmat as this one did."""
        assert self.path is not None
        launcher = os.environ.get("PLAYMAT_COMMAND", "playmat")
        quote = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
        words = ["play", self._match.game.id, "--resume", str(self.path)]
        players = [seat.player for seat in self._match.seats]
        # A notation may have no place to say who is a bot, and no file is trusted to name a class.
        if notation_for(self.path, self._match.game) or any(map(is_own, players)):
            words += ["--seats", ",".join(players)]
        return f"{launcher} {quote(words)}"

    def _save_fresh(self) -> None:
        """Save under a name that overwrites nothing, in the first folder that takes it."""
        for folder in (_saves_folder, Path.cwd, lambda: Path(tempfile.gettempdir())):
            with suppress(OSError, InputError):
                return self._save_in(folder())
        raise PlaymatError("The game cannot be saved: no folder can be written to.")

    def _save_in(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        path = _claim_name(folder, f"{self._match.game.id}-{datetime.now():%Y-%m-%d-%H%M}")
        try:
            self.save_as(path)
        except InputError:
            path.unlink()
            raise


def _saves_folder() -> Path:
    return user_data_path("playmat", appauthor=False) / "saves"


def _claim_name(folder: Path, stem: str) -> Path:
    """Making the file is what claims it, so two games that end together get different names."""
    for number in count(1):
        path = folder / f"{stem}{f'-{number}' if number > 1 else ''}{RECORD_SUFFIX}"
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path


def may_replace(path: Path, own: Path | None, keyboard: Keyboard) -> bool:
    """A file that holds something other than this game is replaced only on a person's word."""
    if not os.path.isfile(path) or (own and same_file(path, own)):  # noqa: PTH113 - never raises
        return True
    return keyboard.confirms(f"{tidy(str(path))} exists already. Replace it?")
