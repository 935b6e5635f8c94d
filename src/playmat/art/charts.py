"""A chart of each player's chance over a game. Lines differ in their dashes as well as colour."""

from collections.abc import Sequence
from typing import Final

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import svg, tag
from playmat.art.shapes import point

_PENS: Final = (
    (palette.GOLD, None),
    (palette.CYAN, "7 4"),
    (palette.PINK, "2 4"),
    (palette.LIME, "10 4 2 4"),
)
_WIDTH, _HEIGHT = 420, 190
_LEFT, _RIGHT, _TOP, _FOOT = 40, 408, 12, 166

Curve = Sequence[tuple[int, Sequence[float]]]
"""At each of some steps, every seat's chance."""


def chances_chart(curve: Curve, marks: Sequence[tuple[int, int]], label: str) -> Markup:
    """Each mark is a step and a seat, and gets a numbered dot on that seat's line."""
    last = max(curve[-1][0], 1)

    def place(step: int, chance: float) -> tuple[float, float]:
        return _LEFT + (_RIGHT - _LEFT) * step / last, _FOOT - (_FOOT - _TOP) * chance

    lines = [
        tag(
            "polyline",
            points=" ".join(point(*place(step, each[seat])) for step, each in curve),
            **_pen(seat),
        )
        for seat in range(len(curve[0][1]))
    ]
    dots = []
    for number, (step, seat) in enumerate(marks, start=1):
        then, chances = next((each for each in curve if each[0] > step), curve[-1])
        dots.append(_dot(*place(then, chances[seat]), number, seat))
    return svg(_WIDTH, _HEIGHT, _axes(), lines, dots, role="img", aria_label=label, font_size=12)


def swatch(seat: int) -> Markup:
    """A piece of a seat's line, for a key."""
    return svg(30, 8, tag("path", d="M1 4H29", **_pen(seat)), width=30, aria_hidden="true")


def _pen(seat: int) -> dict[str, object]:
    colour, dashes = _PENS[seat % len(_PENS)]
    shape = {"stroke_width": 2.5, "stroke_linejoin": "round", "stroke_dasharray": dashes}
    return {"fill": "none", "stroke": colour, **shape}


def _axes() -> list[Markup]:
    drawn = [
        tag("text", "Start", x=_LEFT, y=_HEIGHT - 4, fill=palette.SILVER),
        tag("text", "End", x=_RIGHT, y=_HEIGHT - 4, fill=palette.SILVER, text_anchor="end"),
    ]
    for percent in (0, 50, 100):
        y = _FOOT - (_FOOT - _TOP) * percent / 100
        drawn += [
            tag("line", x1=_LEFT, x2=_RIGHT, y1=y, y2=y, stroke=palette.SLATE),
            tag(
                "text", f"{percent}%", x=_LEFT - 6, y=y + 4, fill=palette.SILVER, text_anchor="end"
            ),
        ]
    return drawn


def _dot(x: float, y: float, number: int, seat: int) -> list[Markup]:
    return [
        tag("circle", cx=x, cy=y, r=9, fill=_PENS[seat % len(_PENS)][0], stroke=palette.INK),
        tag("text", number, x=x, y=y + 4, fill=palette.INK, text_anchor="middle", font_weight=700),
    ]
