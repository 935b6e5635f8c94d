"""A gestalt at full length, in limbs that share one frame, each made of one of its parts."""

import re
from collections.abc import Sequence
from itertools import cycle
from typing import Final, NamedTuple

from markupsafe import Markup

from playmat.art.alt_modes import alt_mode, roundel
from playmat.art.markup import tag
from playmat.art.robots import colours, head
from playmat.art.shapes import at, sized
from playmat.art.sketch import draw, group, pick, rim
from playmat.core.text import fold

WIDTH: Final = 240
HEIGHT: Final = 300
LIMBS: Final = ("right leg", "left leg", "hips", "torso", "right arm", "left arm", "head")
"""From back to front. The figure faces the reader, so its right arm is on the left."""

_BY_IMPORTANCE = ("torso", "right arm", "left arm", "right leg", "left leg", "hips", "head")
_SYNONYMS = {"body": "torso", "chest": "torso", "waist": "hips", "hand": "arm", "foot": "leg"}
_MODE_PLACES = {"leg": (41, 82, 66, -90), "arm": (77, -91, 57, 0), "torso": (0, -35, 38, 0)}
"""Where a limb wears its part's alternate mode: x, y, size and turn."""


class GestaltPart(NamedTuple):
    name: str
    faction: str
    mode: str
    """The name of its alternate mode, if it has one."""
    place: str
    """What it says that it forms, such as "left leg"."""


def parts_by_limb(parts: Sequence[GestaltPart]) -> dict[str, GestaltPart]:
    """The part that forms each of LIMBS: the one that says so, or else one that has no limb yet."""
    formed: dict[str, GestaltPart] = {}
    for part in parts:
        for each in _limbs_named(part.place, [each for each in LIMBS if each not in formed]):
            formed[each] = part
    idle = [part for part in parts if part not in formed.values()]
    formed.update(zip([each for each in _BY_IMPORTANCE if each not in formed], idle, strict=False))
    torso = formed.setdefault("torso", formed.get("head", parts[0]))
    others = cycle([part for part in parts if part != torso] or parts)
    return {each: formed.get(each) or (next(others) if " " in each else torso) for each in LIMBS}


def limb(which: str, name: str, faction: str, part: GestaltPart) -> Markup:
    """One of LIMBS of the gestalt of this name, where it lies in WIDTH by HEIGHT at the origin."""
    own = colours(name, faction)
    if which == "head":
        features = [group("limb")["crown"], *head(name, faction, "gestalt")]
        return at(0, -104, sized(82, rim(*features), draw(*features, **own)))
    side, _, kind = which.rpartition(" ")
    cuts = [cut for cut in group("limb").values() if cut.name.startswith(kind)]
    sketch = pick(cuts, name, kind)
    paint = colours(part.name, part.faction) | {"helm": own["main"], "glow": own["glow"]}
    drawing = rim(sketch) + draw(sketch, **paint, emblem=roundel(faction))
    if part.mode and kind in _MODE_PLACES:
        x, y, size, turn = _MODE_PLACES[kind]
        drawing += at(x, y, sized(size, alt_mode(part.name, part.faction, part.mode)), turn=turn)
    return tag("g", drawing, transform="scale(-1,1)") if side == "right" else drawing


def _limbs_named(place: str, free: list[str]) -> list[str]:
    """Which free limbs a place means: "arm" is one arm, "arms" both, "left half" all that side."""
    words = {_SYNONYMS.get(word, word) for word in re.findall("[a-z]+", fold(place))}
    sides = words & {"left", "right"}
    on_side = [each for each in free if not sides or each.split()[0] in sides]
    one = [each for each in on_side if each.split()[-1] in words][:1]
    both = [each for each in on_side if f"{each.split()[-1]}s" in words]
    return one or both or (on_side if sides and not words & {"arm", "leg"} else [])
