"""Icons, the factions' emblems, and the pieces that players pick up."""

from functools import lru_cache
from typing import Final

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import tag
from playmat.art.paper import cutout
from playmat.art.shapes import at, sized
from playmat.art.sketch import draw, group

FACTION_COLOURS: Final = {
    "autobot": palette.RED,
    "decepticon": palette.PURPLE,
    "other": palette.BROWN,
}
PAWN_COLOURS: Final = {
    "optimus": palette.RED,
    "bumblebee": palette.YELLOW,
    "bulkhead": palette.mix(palette.GREEN, palette.LIME, 0.35),
    "prowl": palette.mix(palette.BLUE, palette.SKY, 0.25),
}


def icon(name: str, size: float) -> Markup:
    """A small sign that stands beside a number.

    The names are heart, energon, treasure, strength, endurance, intelligence, leadership, wrench,
    rundown (a wheel), spy (an eye) and cost (a cube plain enough to write a number on).
    """
    return sized(size, draw(group("icon")[name]))


@lru_cache(maxsize=128)
def emblem(faction: str, size: float, colour: str | None = None) -> Markup:
    """The badge of "autobot" (a winged wheel), "decepticon" (a horned dart) or "other" (a nut)."""
    side = faction.lower()
    return sized(size, draw(group("emblem")[side], main=colour or FACTION_COLOURS[side]))


@lru_cache(maxsize=64)
def shield(faction: str, size: float, *, king: bool = False) -> Markup:
    """A round playing piece with a silver rim, or for a King a gold rim and a crown."""
    rim, field = palette.GOLD if king else palette.SILVER, FACTION_COLOURS[faction.lower()]
    disc = draw(group("piece")["shield"], rim=rim, main=field)
    if not king:
        return sized(size, disc, at(0, -3, emblem(faction, 53, palette.WHITE)))
    badge = emblem(faction, 47, palette.lighter(palette.GOLD, 0.55))
    return sized(size, disc, at(0, 6, badge), draw(group("piece")["crown"]))


def paper_shield(faction: str, size: float, ground: str, *, king: bool = False) -> Markup:
    """A square to cut out. Its ring tells the sides apart even when little ink is used."""
    pen = {"fill": "none", "stroke": FACTION_COLOURS[faction], "stroke_width": size * 0.06}
    ring = tag("circle", r=size * 0.39, **pen)
    return cutout(size, size, ground, shield(faction, size * 0.76, king=king), ring)


def pawn(name: str, size: float) -> Markup:
    """An Autobot on a stand, `size` tall. Each of PAWN_COLOURS has a head of its own shape."""
    figure = draw(group("piece")["stand"], group("pawn")[name], main=PAWN_COLOURS[name])
    shadow = tag("ellipse", cy=42, rx=35, ry=8, fill=palette.INK, opacity=0.45)
    return sized(size, shadow, figure)
