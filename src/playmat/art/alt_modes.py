"""A robot's alternate mode, which follows from the mode's name and is in the robot's colours."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import Final

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import tag
from playmat.art.pieces import emblem
from playmat.art.robots import colours
from playmat.art.sketch import Sketch, any_of, draw, group, rim
from playmat.core.text import fold

WIDTH: Final = 140
HEIGHT: Final = 100

_LONGEST_NAME = 200
_SHORTEST_STEM = 4
_AFTERTHOUGHT = re.compile(r"\b(?:of|with|on|from|for)\b|\(")


def alt_mode(name: str, faction: str, mode: str) -> Markup:
    """The robot of this name in this mode, facing right, within WIDTH by HEIGHT at the origin."""
    body = body_for(mode) or any_of("spare-mode", name)
    return rim(body) + draw(body, **colours(name, faction), emblem=roundel(faction))


def roundel(faction: str) -> Markup:
    """The faction's emblem on a disc, 16 wide, which shows on any paint."""
    return tag("circle", r=8, fill=palette.WHITE, stroke_width=1) + emblem(faction, 11.5)


def body_for(mode: str) -> Sketch | None:
    """The body that a mode's name asks for.

    The last noun says what a thing is, so a Tiger Shark is a shark, and a Jet Car is a car. Of
    keywords that end together the longest wins, so a Dump Truck is not just a truck.
    """
    text = fold(mode)[:_LONGEST_NAME]
    for phrase in (_AFTERTHOUGHT.split(text)[0], text):
        if found := max(_keywords_in(re.findall("[a-z0-9]+", phrase)), default=None):
            return _bodies()[found[-1]]
    return None


def _keywords_in(words: list[str]) -> Iterator[tuple[bool, int, int, str]]:
    """Each keyword found, after its rank: whether it ends a word, where it ends, and its length.

    Spaces are ignored, so that Motor Bike, Motor-bike and Motorbike are alike.
    """
    letters, breaks = "".join(words), [0, *accumulate(map(len, words))]
    for keyword in filter(letters.__contains__, _bodies()):
        is_long = len(keyword) >= _SHORTEST_STEM
        for match in re.finditer(f"(?=({keyword}(?:e?s)?))", letters):
            start, end = match.start(), match.start() + len(keyword)
            lead = start - max(place for place in breaks if place <= start)
            ends_word = any(end <= place <= match.end(1) for place in breaks)
            if ends_word and (lead == 0 or is_long or lead >= _SHORTEST_STEM):
                yield True, end, len(keyword), keyword
            elif lead == 0 and is_long:
                yield False, end, len(keyword), keyword


@cache
def _bodies() -> dict[str, Sketch]:
    bodies = group("mode").values()
    return {keyword.replace("-", ""): body for body in bodies for keyword in body.keywords}
