"""Users' files: reading them in whatever encoding they have, and writing them atomically."""

import codecs
import os
import secrets
from pathlib import Path

from charset_normalizer import from_bytes

from playmat.core.errors import InputError

MEGABYTE = 1024 * 1024

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's content, or an `InputError` if it is missing or over `limit` bytes."""
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.", str(path)) from None
    if len(content) > limit:
        raise InputError(f"The file is over the limit of {limit / MEGABYTE:g} MB.", str(path))
    return content


def read_text(path: Path, limit: int) -> str:
    """A file's text, with every kind of line ending made a newline."""
    return decode(read_bytes(path, limit), str(path))


def decode(content: bytes, source: str | None = None) -> str:
    """The text that the bytes most likely spell, with every line ending made a newline."""
    text = _decoded(content)
    if text is None or "\0" in text:
        raise InputError("This is not a text file.", source)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(content: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    if b"\0" not in content:
        try:
            return content.decode()
        except UnicodeDecodeError:
            pass
    guesses = from_bytes(content)
    # A few accents fit many code pages equally well, and Windows' Western one is the commonest.
    western = next((guess for guess in guesses if "cp1252" in guess.could_be_from_charset), None)
    best = western or guesses.best()
    return None if best is None else str(best)


def write_atomically(path: Path, text: str) -> None:
    """Replace a file so that a crash leaves the old content or the new, never a part."""
    target = path.resolve()
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        try:
            with draft.open("x", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"The file cannot be written: {error.strerror}.", str(path)) from None
