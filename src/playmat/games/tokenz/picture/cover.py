"""The game's picture on the home page."""

from collections.abc import Iterable
from itertools import cycle

from markupsafe import Markup

from playmat.art import cards, palette
from playmat.art.dice import d12
from playmat.art.lettering import label
from playmat.art.markup import svg, tag
from playmat.art.pieces import icon
from playmat.art.shapes import at, outline, panel, polar, sized
from playmat.games.tokenz.components.face import drawing
from playmat.games.tokenz.picture.arena import TIMES
from playmat.games.tokenz.rules.cards import TokenZCard


def cover(deck: Iterable[TokenZCard]) -> Markup:
    turns = range(0, 360, 20)
    rays = "".join(outline([(0, 0), polar(300, turn), polar(300, turn + 10)]) for turn in turns)
    places = [(76, 112, -11), (324, 112, 11)]
    rivals = [
        at(x, y, sized(100 * 168 / cards.HEIGHT, drawing(card)), turn=turn)
        for (x, y, turn), card in zip(places, cycle(deck))
    ]
    banner = panel(190, 46, 12, fill=palette.INK, stroke=palette.GOLD, stroke_width=3)
    return svg(
        400,
        240,
        tag("rect", width=400, height=240, fill=palette.darker(palette.TEAL, 0.3)),
        at(200, 110, tag("path", d=rays, fill=palette.TEAL)),
        rivals,
        at(200, 44, icon("treasure", 56)),
        at(200, 122, d12(4, 92), turn=-10),
        at(200, 202, banner, label(f"12 {TIMES} 4 = 48", 30, palette.YELLOW)),
    )
