import pytest

from playmat.art import palette


def test_contrast_is_wcags():
    assert palette.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert palette.contrast("#ffffff", "#777777") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("name", palette.NAMED)
def test_text_reads_on_every_colour(name):
    colour = palette.NAMED[name]
    assert palette.contrast(colour, palette.text_on(colour)) >= 4.5


def test_colours_mix_by_share():
    assert palette.mix("#000000", "#ff8040", 0.25) == "#402010"
