"""The sky and landscape behind the subject of a card's picture."""

from collections.abc import Sequence

from markupsafe import Markup

from playmat.art import palette
from playmat.art.paper import scenery
from playmat.art.shapes import panel, sized, window
from playmat.art.sketch import any_of, draw, pick

_SKIES = (
    *("#f0a23c", "#d9695a", "#e3c463", "#58b38b", "#2c9c9c"),
    *("#3fa7c9", "#86c3e8", "#5d7fd6", "#40599c", "#9a70cc"),
)
_SKIES_LEFT_OUT = 3


def scene(subject: Markup, width: float, height: float, seed: str, unlike: Sequence[str]) -> Markup:
    """A subject 100 tall, filling the height of a centred rectangle up to twice as wide.

    The seed picks the backdrop, and a sky that stands apart from the colours in `unlike`.
    """
    skies = sorted(_SKIES, key=lambda sky: min(palette.distance(sky, own) for own in unlike))
    sky = pick(skies[_SKIES_LEFT_OUT:], seed, "sky")
    haze, land = palette.lighter(sky, 0.16), palette.darker(sky, 0.25)
    backdrop = draw(any_of("backdrop", seed), sky=sky, haze=haze, land=land)
    behind = scenery(panel(width, height, fill=sky), sized(height, backdrop))
    return window(width, height, behind, sized(height, subject))
