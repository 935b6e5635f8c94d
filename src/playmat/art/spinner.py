"""A spinner in two parts, so that the needle can turn over the dial."""

from collections.abc import Sequence

from markupsafe import Markup

from playmat.art import palette
from playmat.art.lettering import label
from playmat.art.markup import tag
from playmat.art.shapes import UNIT, at, point, polar, sized
from playmat.art.sketch import draw, group

_FACE = 44
_NUMBERS = 34


def dial(values: Sequence[int], size: float, colour: str = palette.RED) -> Markup:
    """Equal sectors that run clockwise, with the first value at the top."""
    sweep = 360 / len(values)
    fills = [palette.PAPER if n % 2 else colour for n in range(len(values))]
    if len(values) % 2 and len(values) > 1:
        fills[-1] = palette.darker(colour, 0.5)
    room = min(18.0, sweep * 0.45)
    return sized(
        size,
        tag("circle", r=49, fill=palette.SILVER, stroke=palette.INK, stroke_width=1.6),
        tag("circle", r=_FACE + 1, fill=palette.INK),
        (_sector(n * sweep, sweep, fill) for n, fill in enumerate(fills)),
        (
            at(*polar(_NUMBERS, n * sweep), label(value, room, palette.text_on(fill), width=room))
            for n, (value, fill) in enumerate(zip(values, fills, strict=True))
        ),
    )


def needle(size: float) -> Markup:
    """For a dial of this size, pointing up. Its bounding box is centred on the pivot."""
    bounds = tag("circle", r=UNIT / 2, fill="none")
    return sized(size, bounds, draw(group("spinner")["needle"]))


def angle(values: Sequence[int], value: int) -> float:
    """The degrees to turn the needle clockwise so that it points at this value."""
    return 360 * values.index(value) / len(values)


def _sector(middle: float, sweep: float, fill: str) -> Markup:
    # Two arcs, as one cannot close a whole circle.
    start, *rest = (point(*polar(_FACE, middle + turn * sweep / 2)) for turn in (-1, 0, 1))
    arcs = "".join(f"A{_FACE},{_FACE} 0 0 1 {end}" for end in rest)
    return tag("path", d=f"M0,0L{start}{arcs}Z", fill=fill)
