"""Takes an errand, and hands back its outcome."""

import os
import sys
from typing import Final

from playmat.core.errors import PlaymatError
from playmat.workshop.jobs import Ending, Outcome
from playmat.workshop.worker.line import Line

_NICENESS: Final = 10


def main() -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    line = Line()
    from playmat.workshop.worker.tasks import carry_out  # Slow to import, so after the nice.

    try:
        ending, parts = carry_out(line)
    except PlaymatError as error:
        ending, parts = Ending("failed", str(error)), {}
    line.send(Outcome(ending._replace(parts=tuple(parts)), parts))


if __name__ == "__main__":
    main()
