"""Something that moves for as long as slow work goes on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text


@contextmanager
def spinner(console: Console, words: str) -> Iterator[Callable[[float], None]]:
    """It leaves no trace, and none is drawn into a pipe. It may be told what fraction is done."""
    if not console.is_interactive:
        yield lambda done: None
        return
    shape = "dots" if console.encoding.startswith("utf") else "line"
    status = console.status(Text(words, "dim"), spinner=shape)
    with status:
        yield lambda done: status.update(Text(f"{words} {done:.0%}", "dim"))
