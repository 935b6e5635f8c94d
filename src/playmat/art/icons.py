"""Small signs that stand beside a number."""

from markupsafe import Markup

from playmat.art.shapes import sized
from playmat.art.sketch import draw, group


def icon(name: str, size: float) -> Markup:
    """heart, energon, treasure, strength, endurance, intelligence, leadership or wrench.

    Also rundown, a wheel; spy, an eye; and cost, a cube plain enough to write a number on.
    """
    return sized(size, draw(group("icon")[name]))
