"""The named colours. WHITE reads on every deep colour, and INK on every bright one."""

import math
from functools import lru_cache
from typing import Final

MAT: Final = "#15202b"
INK: Final = "#10151d"
PAPER: Final = "#f7f1e3"
WHITE: Final = "#ffffff"

# Deep
RED: Final = "#d22f2f"
BLUE: Final = "#2166cf"
PURPLE: Final = "#7438c2"
GREEN: Final = "#23803f"
TEAL: Final = "#0f7b86"
BROWN: Final = "#8a5630"
NAVY: Final = "#22386b"
SLATE: Final = "#4a586b"
GREY: Final = "#6b727c"
BLACK: Final = "#262a33"

# Bright
GOLD: Final = "#f5b82e"
YELLOW: Final = "#ffd93b"
ORANGE: Final = "#f5862a"
LIME: Final = "#9bd13b"
CYAN: Final = "#55e0ff"
SKY: Final = "#7db9f5"
PINK: Final = "#ff66c4"
CORAL: Final = "#ff6257"
SAND: Final = "#e0bd7e"
STEEL: Final = "#96a4b5"
SILVER: Final = "#d3dbe5"

NAMED: Final[dict[str, str]] = {
    name.lower(): value for name, value in dict(globals()).items() if name.isupper()
}


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with a share, from 0 to 1, of `other` stirred in."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in pairs).hex()


def lighter(colour: str, share: float = 0.35) -> str:
    return mix(colour, WHITE, share)


def darker(colour: str, share: float = 0.35) -> str:
    return mix(colour, INK, share)


def contrast(colour: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21. Text needs 4.5."""
    dark, light = sorted((_luminance(colour), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def distance(colour: str, other: str) -> float:
    """How unlike two colours are, in hue as well as in brightness."""
    return math.dist(_channels(colour), _channels(other))


@lru_cache(maxsize=256)
def text_on(colour: str) -> str:
    """WHITE or INK, whichever reads better on this colour."""
    return max(WHITE, INK, key=lambda text: contrast(text, colour))


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _luminance(colour: str) -> float:
    red, green, blue = (
        level / 3294.6 if level <= 10 else ((level / 255 + 0.055) / 1.055) ** 2.4
        for level in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
