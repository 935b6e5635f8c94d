"""A picture of anything that is not a robot, chosen by the words of its name."""

from markupsafe import Markup

from playmat.art import palette
from playmat.art.backdrops import scene
from playmat.art.shapes import sized
from playmat.art.sketch import Sketch, any_of, draw, pick, suggested

_MAINS = (palette.RED, palette.BLUE, palette.PURPLE, palette.TEAL, palette.GREEN, palette.ORANGE)
_TRIMS = (palette.GOLD, palette.CYAN, palette.SILVER, palette.LIME, palette.PINK)
_SHARE_OF_HEIGHT = 90


def pictogram(name: str, size: float) -> Markup:
    """The thing that a name suggests, or else a badge of its own: `size` tall, a quarter wider."""
    return sized(size, draw(*_sketches(name), **_roles(name)))


def illustration(name: str, width: float, height: float) -> Markup:
    """The pictogram against a backdrop, filling a rectangle."""
    colours = _sketches(name)[0].colours(_roles(name))[:3]
    return scene(pictogram(name, _SHARE_OF_HEIGHT), width, height, name, unlike=colours)


def _sketches(name: str) -> list[Sketch]:
    thing = suggested("thing", name)
    return [thing] if thing else [any_of("badge", name), any_of("sign", name)]


def _roles(name: str) -> dict[str, str]:
    return {"main": pick(_MAINS, name, "main"), "trim": pick(_TRIMS, name, "trim")}
