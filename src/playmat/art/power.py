"""The race's Power cards, in pictures that need no reading."""

from markupsafe import Markup

from playmat.art import palette
from playmat.art.cards import frame, inset
from playmat.art.lettering import heading, label
from playmat.art.markup import fragment
from playmat.art.pieces import icon
from playmat.art.shapes import at, panel, polar, sized
from playmat.art.sketch import draw, group

_CARDS = {
    "bridge": ("Space Bridge", palette.BLUE),
    "ratchet": ("Ratchet Helps", palette.GREEN),
    "allspark": ("Allspark", palette.GOLD),
}
_ENERGON = palette.mix(palette.PINK, palette.PURPLE, 0.55)


def energon_cubes(count: int, size: float) -> Markup:
    """So many cubes, set apart to be counted."""
    if count == 1:
        return icon("energon", size * 0.8)
    cube = min(56, 190 / (count + 0.7))
    start, drop = {2: (-55, 0), 3: (0, 6)}.get(count, (0, 0))
    places = (polar(54 - cube / 2, start + n * 360 / count) for n in range(count))
    return sized(size, (at(x, y + drop, icon("energon", cube)) for x, y in places))


def power_picture(kind: str, size: float) -> Markup:
    """Of "bridge" (an arrow into a portal), "ratchet" (a medic, going round) or "allspark"."""
    return sized(size, draw(group("power")[kind]))


def power_card(kind: str) -> Markup:
    """The whole card for a kind of `power_picture`, 63 by 88 and centred on the origin."""
    name, colour = _CARDS[kind]
    caption = heading(name, 55, 21, 10, palette.text_on(colour))
    return _card(colour, power_picture(kind, 52), caption)


def energon_card(count: int) -> Markup:
    """The whole card for Energon that adds so much to a spin."""
    return _card(_ENERGON, energon_cubes(count, 50), label(f"+{count}", 23, width=55))


def _card(colour: str, picture: Markup, caption: Markup) -> Markup:
    ground = panel(56, 59, fill=palette.darker(colour, 0.72))
    return fragment(frame(colour), at(0, -11, inset(56, 59, ground + picture)), at(0, 31, caption))
