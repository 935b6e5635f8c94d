import os

import pytest

from playmat.core.errors import InputError
from playmat.core.files import (
    MEGABYTE,
    decode,
    read_bytes,
    read_text,
    text_or_data,
    write_atomically,
)

WESTERN = [
    "Café Hour",
    "König",
    "Señor",
    "García",
    "Don’t",
    "The “Late” One",
    "Dawn – Dusk",
    "Über",
    "Éclair",
    "Straße",
    "Zoë",
    "São Tomé",
    "Crème brûlée",
    "8\xa0",
]


@pytest.mark.parametrize("name", WESTERN)
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"],
)
def test_a_short_file_is_read_in_any_usual_encoding(name, encoding):
    text = f"name,count\n{name},3\n"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_lone_accent_at_the_very_end_of_a_long_file_is_read(encoding):
    text = "name,count\n" * 100_000 + "Café"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Часовой, 時の番人, 🙂",
        "OTTO, Zoë",
        "GIF89a, Zoë",
        "\x01 Zoë",
        "+AGE- ~{ab~}",
        "# coding: cp1252\nZoë",
        '<?xml version="1.0" encoding="utf-16"?>\n',
    ],
)
def test_valid_utf8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


def test_a_source_is_a_path_bytes_text_or_data(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_bytes("Zoë\r\n".encode("utf-16"))
    for source in (path, path.read_bytes(), "\ufeffZoë\r\n"):
        assert text_or_data(source, MEGABYTE) == "Zoë\n"
        with pytest.raises(InputError, match="over the limit"):
            text_or_data(source, 4)
    assert text_or_data({"Zoë": 2}, 0) == {"Zoë": 2}


def test_every_line_ending_becomes_a_newline():
    assert decode(b"a\r\nb\rc\nd\x1a") == "a\nb\nc\nd"


def test_colour_codes_pasted_from_a_terminal_are_dropped():
    assert decode(b"\x1b[1;32mgreen\x1b[0m") == "green"


def test_a_picture_is_not_text():
    with pytest.raises(InputError, match=r"photo\.png: This is not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\x08\x06\0\0\0\x5c", "photo.png")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path in (tmp_path / "absent.csv", tmp_path):
        with pytest.raises(InputError, match="cannot be read") as refusal:
            read_text(path, MEGABYTE)
        assert refusal.value.source == str(path)


def test_the_size_limit_is_exact(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(b"x" * MEGABYTE)
    assert len(read_bytes(path, MEGABYTE)) == MEGABYTE
    path.write_bytes(b"x" * (MEGABYTE + 1))
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_bytes(path, MEGABYTE)


def test_writing_replaces_the_file_and_leaves_no_other(tmp_path):
    path = tmp_path / "game.json"
    write_atomically(path, "old")
    write_atomically(path, "né\n")
    assert path.read_bytes() == "né\n".encode()
    assert list(tmp_path.iterdir()) == [path]


def test_a_failed_write_keeps_the_old_content(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    write_atomically(path, "old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        write_atomically(path, "new")
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]
