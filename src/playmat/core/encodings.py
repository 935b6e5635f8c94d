"""Which encoding a file is in, when nothing says so."""

import codecs
import re
from itertools import islice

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


def likeliest_text(content: bytes) -> str:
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
