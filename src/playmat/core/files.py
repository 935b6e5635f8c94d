"""Users' files: reading them in whatever encoding they have, and writing them atomically."""

import os
import re
import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path

from playmat.core.encodings import likeliest_text
from playmat.core.errors import InputError

MEGABYTE = 1024 * 1024

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's content, or an `InputError` if it is missing or over `limit` bytes."""
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.", str(path)) from None
    return within(content, limit, str(path))


def within(content: bytes, limit: int, source: str | None = None) -> bytes:
    if len(content) > limit:
        raise InputError(f"The file is over the limit of {limit / MEGABYTE:g} MB.", source)
    return content


def read_text(path: Path, limit: int) -> str:
    """A file's text, with every kind of line ending made a newline."""
    return decode(read_bytes(path, limit), str(path))


def decode(content: bytes, source: str | None = None) -> str:
    """The text that the bytes most likely spell, with every line ending made a newline."""
    return normalized(likeliest_text(content), source)


def normalized(text: str, source: str | None = None) -> str:
    """A file's text without byte-order mark or colour codes, and with newlines for line endings."""
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    text = _COLOUR_CODE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"This is not a text file: line {line} holds a zero byte.", source)
    return text


def require_absent(paths: Iterable[Path]) -> None:
    if taken := next(filter(os.path.lexists, paths), None):
        raise InputError("The file exists. Choose another name, or add --force.", str(taken))


def write_files(folder: Path, files: Mapping[str, bytes], *, overwrite: bool) -> None:
    """Files by their paths from a folder. If one is in the way, none is written."""
    paths = {folder / name: content for name, content in files.items()}
    if not overwrite:
        require_absent(paths)
    for path, content in paths.items():
        if path.parent != folder:
            path.parent.mkdir(exist_ok=True)
        write_atomically(path, content)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file so that a crash leaves the old content or the new, never a part."""
    target = path.resolve()
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"The file cannot be written: {error.strerror}.", str(path)) from None
