"""A user's own pictures, from their files to the cards' faces and back."""

import io
import json
import random

import PIL.Image
import pytest

import playmat
from playmat.core.errors import InputError
from playmat.core.files import write_files
from playmat.sheets import images
from tests.sheets.helpers import zipped

COMPONENTS = playmat.load("tokenz").components()
HEADER = "name,attack,defense,treasures,attack_specials,attack_effect,defense_specials,"
HEADER += "defense_effect,count,picture\n"


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def opened(address):
    return PIL.Image.open(io.BytesIO(images.jpeg(address)))


def noise(side, seed=0):
    return PIL.Image.frombytes("RGB", (side, side), random.Random(seed).randbytes(3 * side**2))


def sheet(picture):
    return f"{HEADER}Owl,2,3,1,,,,,10,{picture}\n"


RED = saved(PIL.Image.new("RGB", (40, 30), "red"))


def test_a_photograph_is_turned_upright_scaled_down_and_stripped():
    photograph = PIL.Image.new("RGB", (1600, 800), "blue")
    photograph.paste("red", (0, 0, 800, 800))
    exif = PIL.Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "The artist"
    address = images.embed(saved(photograph, "JPEG", exif=exif, comment="The artist"))
    assert opened(address).size == (360, 720)
    assert opened(address).getpixel((180, 10)) == pytest.approx((255, 0, 0), abs=4)
    assert b"The artist" not in images.jpeg(address)
    assert images.checked(address) == images.embed(images.jpeg(address)) == address


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "grey"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 255),
        ("I;16", 128 * 256, "PNG", 128),
        ("CMYK", (0, 0, 0, 255), "JPEG", 0),
        ("L", 90, "GIF", 90),
        ("RGB", (90, 90, 90), "WEBP", 90),
    ],
)
def test_any_kind_of_picture_keeps_its_look(mode, colour, kind, grey):
    address = images.embed(saved(PIL.Image.new(mode, (9, 9), colour), kind))
    assert opened(address).getpixel((4, 4)) == pytest.approx((grey,) * 3, abs=3)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (lambda: b"<svg/>", "not a JPEG"),
        (lambda: saved(noise(30))[:900], "damaged"),
        (lambda: bytes(images.MAX_BYTES + 1), "20 MB"),
        (lambda: saved(PIL.Image.new("1", (7100, 7100)), compress_level=1), "50,000,000 pixels"),
    ],
)
def test_what_is_no_picture_or_is_too_large_is_refused(content, told):
    with pytest.raises(InputError, match=told):
        images.embed(content())


def test_the_largest_pictures_shrink_until_a_set_fits_its_limit(monkeypatch):
    monkeypatch.setattr(images, "LONGEST_TOGETHER", 9000)
    given = [images.embed(RED), *(images.embed(saved(noise(120, seed))) for seed in (1, 2))]
    rows = [
        COMPONENTS.schemas[0].new_row | {"name": f"Owl {number}", "count": 4, "picture": address}
        for number, address in enumerate(given)
    ]
    draft = COMPONENTS.read({"cards": rows})
    kept = [row["picture"] for row in draft.value["cards"]]
    assert sum(map(len, kept)) <= 9000 < sum(map(len, given))
    assert kept[0] == given[0]
    assert COMPONENTS.read(draft.value) == draft


@pytest.mark.parametrize("typed", ["art/owl.png", "ART\\Owl.PNG", "./art/owl.png"])
def test_a_picture_is_found_beside_the_sheet_or_in_its_zip(tmp_path, typed):
    files = {"cards.csv": sheet(typed).encode(), "art/owl.png": RED}
    write_files(tmp_path, files, overwrite=False)
    bundle = zipped({f"set/{name}": files[name] for name in files} | {"__MACOSX/._cards.csv": ""})
    for source in (tmp_path / "cards.csv", bundle):
        assert COMPONENTS.read(source).value["cards"][0]["picture"] == images.embed(RED)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("../secret.png", "not in the sheet's folder"),
        ("{}/secret.png", "not in the sheet's folder"),
        ("link.png", "not in the sheet's folder"),
        ("C:\\secret.png", "not in the sheet's folder"),
        ("owl.pgn", 'Did you mean "owl.png"?'),
        ("cards.csv", "not a JPEG"),
        ("x" * 300, "There is no"),
    ],
)
def test_only_a_picture_in_the_sheets_folder_is_read(tmp_path, typed, told):
    files = {"secret.png": RED, "set/owl.png": RED}
    write_files(tmp_path, files, overwrite=False)
    (tmp_path / "set/link.png").symlink_to(tmp_path / "secret.png")
    (tmp_path / "set/cards.csv").write_text(sheet(typed.format(tmp_path)))
    (remark,) = COMPONENTS.read(tmp_path / "set/cards.csv").problems
    assert (remark.problem.row, remark.field) == (2, "picture")
    assert told in remark.problem.message


def test_data_and_text_never_name_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "owl.png").write_bytes(RED)
    row = COMPONENTS.schemas[0].new_row | {"count": 10, "picture": str(tmp_path / "owl.png")}
    for cards in (sheet("owl.png"), sheet("owl.png").encode(), [row]):
        with pytest.raises(InputError, match="did not come with the cards"):
            playmat.load("tokenz", cards=cards)
    with pytest.raises(InputError, match="in data is a JPEG"):
        playmat.load("tokenz", cards=[row | {"picture": "data:image/svg+xml,<svg/>"}])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "drawings"), [("tokenz", ["card-0"]), ("ccg", ["face {}", "picture {}"])]
)
def test_a_picture_is_drawn_saved_and_exported_but_is_in_no_view(tmp_path, game_id, drawings):
    components, address = playmat.load(game_id).components(), images.embed(RED)
    tables = {"cards": [row | {"picture": address} for row in components.loaded()["cards"]]}
    game = playmat.load(game_id, cards=components.option_value(tables))
    game = playmat.load(game_id, **json.loads(game.options.model_dump_json()))
    for name in drawings:
        assert address in game.picture().art(name.format(next(iter(game.cards()))))
    state = game.new_state()
    while state.to_act is playmat.CHANCE:
        state.apply(random.Random(len(str(state.view(0)))).choice(state.chance_outcomes())[0])
    assert "data:" not in json.dumps(state.view(0))
    write_files(tmp_path, components.export(tables, "My set.csv"), overwrite=False)
    assert components.read(tmp_path / "My set.csv") == (tables, [], [])
    assert components.read(components.export(tables, "My set.zip")["My set.zip"]) == (
        tables,
        [],
        [],
    )


def test_a_damaged_picture_does_not_stop_an_export():
    tables = {"cards": [COMPONENTS.schemas[0].new_row | {"picture": f"{images.PREFIX}AAAA"}]}
    (content,) = COMPONENTS.export(tables, "mine.csv").values()
    assert COMPONENTS.read(content).value == tables
