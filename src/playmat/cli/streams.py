"""Sets up the standard streams before a command runs, and flushes them after it."""

import io
import os
import sys


def prepare() -> None:
    """Make the streams UTF-8, so that no character and no missing stream stops a command."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(encoding="utf-8", errors="replace")


def finish() -> None:
    """Drop output that nobody is left to read, about which Python would complain as it exits."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
