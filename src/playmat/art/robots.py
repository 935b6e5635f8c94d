"""A robot's portrait, which follows from its name, faction and alternate mode."""

import tomllib
from importlib.resources import files

from markupsafe import Markup

from playmat.art import palette
from playmat.art.backdrops import scene
from playmat.art.shapes import UNIT, sized
from playmat.art.sketch import Sketch, any_of, draw, group, pick, suggested
from playmat.core.text import fold

_WIDTH = 140
"""A bust is UNIT tall, and this wide from wing tip to wing tip."""

_EYES = {"autobot": palette.CYAN, "decepticon": palette.CORAL, "other": palette.LIME}
_SKINS = (palette.SILVER, palette.SILVER, palette.WHITE, palette.STEEL, palette.SAND)
_HEAD = ("ears", "helmet", "face", "mouth", "eyes")

_DESIGNS = tomllib.loads((files(__package__) / "robots.toml").read_text("utf-8"))
_PAINTS: dict[str, list[str]] = _DESIGNS["factions"]
_KNOWN: dict[str, dict[str, str]] = _DESIGNS["robots"]
"""The parts and the paint of each robot whose looks are well known."""


def robot(name: str, faction: str, mode: str, size: float) -> Markup:
    """Head and shoulders, `size` wide and five sevenths as tall, cut off level at the chest."""
    return sized(size * UNIT / _WIDTH, _painted(name, faction, mode))


def portrait(name: str, faction: str, mode: str, width: float, height: float) -> Markup:
    """The robot against a backdrop, filling a rectangle. A narrow one crops the shoulders."""
    main, _, helm = _paint(name, faction.lower())
    return scene(_painted(name, faction, mode), width, height, name, unlike=(main, helm))


def colours(name: str, faction: str) -> dict[str, str]:
    """The robot's colour for each role that its sketches name."""
    main, trim, helm = _paint(name, faction.lower())
    skin = pick(_SKINS, name, "skin")
    return {"main": main, "trim": trim, "helm": helm, "skin": skin, "glow": _EYES[faction.lower()]}


def head(name: str, faction: str, mode: str) -> list[Sketch]:
    side = faction.lower()
    crest = group("headgear").get(_gear(name, mode).name) or _feature("crest", name, side)
    return [*(_feature(part, name, side) for part in _HEAD), crest]


def bust(name: str, faction: str, mode: str) -> list[Sketch]:
    gear = _gear(name, mode)
    cuts = [cut for cut in group("gear").values() if cut.name.startswith(f"{gear.name}-")]
    return [
        pick([gear, *cuts], name, "cut"),
        group("body")["torso"],
        _feature("shoulders", name, faction.lower()),
        group("chest").get(gear.name) or any_of("spare-chest", name),
        *head(name, faction, mode),
    ]


def _painted(name: str, faction: str, mode: str) -> Markup:
    return draw(*bust(name, faction, mode), **colours(name, faction))


def _gear(name: str, mode: str) -> Sketch:
    if known := _KNOWN.get(fold(name), {}).get("gear"):
        return group("gear")[known]
    return suggested("gear", mode) or suggested("gear", name) or any_of("spare-gear", name)


def _feature(part: str, name: str, faction: str) -> Sketch:
    """A part of the robot, from the sketches whose keywords allow its faction."""
    if known := _KNOWN.get(fold(name), {}).get(part):
        return group(part)[known]
    fitting = [each for each in group(part).values() if faction in (each.keywords or (faction,))]
    return pick(fitting, name, part)


def _paint(name: str, faction: str) -> list[str]:
    paint = _KNOWN.get(fold(name), {}).get("paint") or pick(_PAINTS[faction], name, "paint")
    return [palette.NAMED[colour] for colour in paint.split()]
