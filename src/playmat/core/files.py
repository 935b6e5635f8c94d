"""Users' files: reading them in whatever encoding they have, and writing them atomically."""

import codecs
import os
import re
import secrets
from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from playmat.core.errors import InputError

MEGABYTE = 1024 * 1024

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# The commonest comes first, and wins when two readings look equally good.
_LATIN_CODE_PAGES = ("cp1252", "mac_roman", "cp850", "cp1250")
_OTHER_CODE_PAGES = ["cp1251", "cp932", "gb18030", "big5", "cp949"]
_ANOTHER_SCRIPT = re.compile(r"[^\0-\x7f\xa0]{4}")

_SMALL, _CAPITAL = "a-zß-öø-ÿœšž", "À-ÖØ-ÞŒŠŽŸ"
_LETTER = r"[^\W\d_]"
_ODD_SPELLINGS = (
    (r"[^\0-\x7f\xa0À-ž‘’“”„«»–—…•€£°©®™¡¿½]", 3),  # A rare symbol.
    (rf"[{_SMALL}][{_CAPITAL}]|[A-Z][{_CAPITAL}][a-z]", 3),  # A capital inside a word.
    (rf"(?<!{_LETTER})(?![àéèÀÉÈ×])[À-ž](?!{_LETTER})", 2),  # A letter on its own.
    (rf"(?<!{_LETTER})[ß-öø-ÿ][A-Z]", 2),  # A small letter before a capital.
    (rf"{_LETTER}[‘“”„«»–…•€£°©®™¡¿½×÷][{_SMALL}]", 2),  # Punctuation inside a word.
    (rf"{_LETTER}[‘„¡¿£]|£{_LETTER}", 2),  # A sign at the wrong end of a word.
    (r"[a-z]{2}’(?!s\b|t\b|d\b|ll|re|ve)[a-z]", 1),  # An apostrophe that shortens nothing.
    (r"[Ā-őŔ-şš-žðþýÿÐÞÝ]", 1),  # A letter that few Western languages have.
)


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
    return normalized(_decoded(content), source)


def normalized(text: str, source: str | None = None) -> str:
    """A file's text without byte-order mark or colour codes, and with newlines for line endings."""
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    text = _COLOUR_CODE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"This is not a text file: line {line} holds a zero byte.", source)
    return text


def _decoded(content: bytes) -> str:
    if encoding := _wide_encoding(content):
        return content.decode(encoding, errors="replace")
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode()
    except UnicodeDecodeError:
        pass
    # A statistical guess needs more than the few accents in a list of names, so spelling decides.
    readings = [content.decode(encoding, errors="replace") for encoding in _LATIN_CODE_PAGES]
    latin = min([*readings, _patched_utf8(content)], key=_oddness)
    if not _ANOTHER_SCRIPT.search(latin):
        return latin
    from charset_normalizer import from_bytes  # Slow to import, and seldom needed.

    return str(from_bytes(content, cp_isolation=_OTHER_CODE_PAGES).best() or latin)


def _wide_encoding(content: bytes) -> str | None:
    """UTF-16 or UTF-32, by its mark or by the zero that it puts beside each ASCII character."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return encoding
    body = content.rstrip(b"\0")
    even, odd = body[::2].count(0), body[1::2].count(0)
    if max(even, odd) > max(4 * min(even, odd), len(body) // 16):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _patched_utf8(content: bytes) -> str:
    """UTF-8 to which a Windows editor has added a few characters of its own."""
    strays = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
    return content.decode(errors="surrogateescape").translate(strays)


def _oddness(text: str) -> int:
    """How unlike real writing a reading is, judged round its first unusual characters."""
    found = islice(re.finditer(r"[^\0-\x7f]", text), 500)
    sample = "\n".join(text[max(0, match.start() - 3) : match.end() + 3] for match in found)
    return sum(weight * len(re.findall(sign, sample)) for sign, weight in _ODD_SPELLINGS)


def write_files(folder: Path, files: Mapping[str, bytes], *, overwrite: bool) -> None:
    """Files by their paths from a folder. If one is in the way, none is written."""
    paths = {folder / name: content for name, content in files.items()}
    if not overwrite and (taken := next(filter(os.path.lexists, paths), None)):
        raise InputError("The file exists. Choose another name, or add --force.", str(taken))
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
