"""Writing a file's games again, as a record or in their own notation."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from playmat.cli.game_files import notation_for, same_file, written
from playmat.core.errors import OptionError
from playmat.core.files import write_atomically
from playmat.core.match import Replayed
from playmat.sdk.game import Game


class Conversion:
    def __init__(self, source: Path, target: Path) -> None:
        if same_file(source, target):
            raise OptionError("--to names the file that is being read. Give it another name.")
        self._target = target
        self._texts: list[str] = []

    def taking(
        self, games: Iterable[tuple[int, Replayed[Game]]]
    ) -> Iterator[tuple[int, Replayed[Game]]]:
        """Pass the games on, and keep the text of each that replays."""
        for number, game in games:
            if game.match and game.error is None:
                notation = notation_for(self._target, game.match.game)
                if self._texts and notation is None:
                    raise OptionError("A record holds one game. Choose it with --game N.")
                self._texts.append(written(game.match, notation))
            yield number, game

    def write(self) -> int:
        """Write the games that were kept, if any, and count them."""
        if self._texts:
            write_atomically(self._target, "\n".join(self._texts))
        return len(self._texts)
