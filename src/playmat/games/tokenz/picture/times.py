"""TZ-14: the times table, as a whole card and as the one row that a fighter needs."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import chain
from typing import Final, TypeAlias

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import fragment, svg, tag
from playmat.games.tokenz.picture.battle import ShownBattle, ShownFighter, TokenZScene
from playmat.games.tokenz.rules.cards import ATTACK, DEFENSE, Role
from playmat.games.tokenz.rules.dice import DICE

TimesTable: TypeAlias = Mapping[int, Mapping[int, int]]
Numbers: TypeAlias = tuple[int, ...]

WHOLE: Final = "times-table"
BLANK: Final = "times-table-blank"
HOW_TO_READ: Final = "Find your strength on the left and your roll along the top."

_MOST_ROWS: Final = 15
_CELL: Final = 24
_COLOURS: Final[dict[str | None, str]] = {ATTACK: palette.RED, DEFENSE: palette.BLUE}
_TYPE: Final = {"font_family": "Arial, sans-serif", "font_weight": 700, "text_anchor": "middle"}


class TimesCard:
    """The times table as a grid. Any strength for which it has no room still has its `strip`."""

    def __init__(self, table: TimesTable) -> None:
        self._table, self._strengths = table, tuple(table)[:_MOST_ROWS]
        self._rolls = tuple(table[1])
        self._size = _CELL * (len(self._rolls) + 1), _CELL * (len(self._strengths) + 1)

    def document(self, *, blank: bool) -> Markup:
        width, height = self._size
        cells = [_cell(0, 0, "\N{MULTIPLICATION SIGN}", palette.GOLD)]
        cells += [_cell(x, 0, roll, palette.NAVY) for x, roll in enumerate(self._rolls, 1)]
        for y, strength in enumerate(self._strengths, 1):
            paper = palette.PAPER if y % 2 else palette.mix(palette.PAPER, palette.SAND, 0.4)
            cells.append(_cell(0, y, strength, palette.NAVY))
            totals = enumerate(self._table[strength].values(), 1)
            cells += [_cell(x, y, "" if blank else total, paper) for x, total in totals]
        ground = tag("rect", width=width, height=height, rx=4, fill=palette.INK)
        return svg(width, height, ground, cells, **_TYPE)

    def on_the_board(self, scene: TokenZScene, battle: ShownBattle, *, blank: bool) -> Markup:
        """The grid, lit. A blank one shows only the products worked out, until it is enlarged."""

        def grid() -> Markup:
            return tag(
                "div",
                tag("img", src=scene.art(BLANK if blank else WHOLE), alt=""),
                svg(*self._size, lights, aria_hidden="true", **_TYPE),
                tag("span", "Times table"),
                class_="times",
                data_pick="times table",
                aria_label="The times table",
                data_zoom=scene.art(WHOLE),
                data_explain=f"Times table: {HOW_TO_READ}",
            )

        looks = [
            _lights(self._rolls, self._strengths, each.strength, each.role, each.roll, each.after)
            for each in battle.fighters
        ]
        layers = enumerate(chain(*zip(*looks, strict=True)))
        parts = (scene.part(("light", n), each, partial(Markup, each)) for n, each in layers)
        lights = scene.part("lights", looks, partial(fragment, parts))
        return scene.part("times", lights, grid)


@lru_cache(1024)
def _lights(
    rolls: Numbers, rows: Numbers, strength: int, role: Role | None, roll: int | None, after: Markup
) -> Sequence[str]:
    """In layers: bands along the strength and down from the roll, the strength, the product."""
    if strength not in rows:
        return "", "", ""
    y, colour = rows.index(strength) + 1, _COLOURS[role]
    band, head = {"fill": colour, "fill_opacity": 0.25}, _cell(0, y, strength, colour)
    row = tag("rect", y=y * _CELL, width=_CELL * (len(rolls) + 1), height=_CELL, **band)
    if not roll:
        return row, head, ""
    x = rolls.index(roll) + 1
    column = tag("rect", x=x * _CELL, width=_CELL, height=y * _CELL, **band, written=after)
    lit = _cell(x, y, strength * roll, palette.YELLOW, class_="lit")
    return row + column, head, tag("g", _cell(x, 0, roll, colour), lit, written=after)


def strip(scene: TokenZScene, fighter: ShownFighter, *, blank: bool) -> Markup | None:
    """Each roll over the total that it makes, with the card's special numbers in circles."""
    if not (side := fighter.side):
        return None
    seat, colour, rolls = fighter.seat, _COLOURS[fighter.role], (*DICE[scene.view["dice"]].odds,)

    def lit() -> Markup:
        if not (roll := fighter.roll):
            return Markup()
        cell = _cell(rolls.index(roll), 0, side.strength * roll, palette.YELLOW, class_="lit")
        return tag("g", cell, written=fighter.after)

    def row() -> Markup:
        totals = () if blank else tuple(side.strength * roll for roll in rolls)
        places = tuple(place for place, total in enumerate(totals) if total in side.specials)
        heads = scene.part(("rolls", seat), None, partial(_rolls, rolls))
        numbers = scene.part(("totals", seat, totals), None, partial(_totals, totals))
        layers = heads, _circles(places, colour), numbers, product
        box = f"0 -12 {_CELL * len(rolls)} {_CELL + 12}"
        return tag("svg", layers, viewBox=box, class_="strip", aria_hidden="true", **_TYPE)

    product = scene.part(("lit", seat), (side, fighter.roll, fighter.after), lit)
    return scene.part(("strip", seat), (side, colour, product), row)


@cache
def _rolls(rolls: Numbers) -> Markup:
    heads = (tag("text", roll, x=(place + 0.5) * _CELL, y=-3) for place, roll in enumerate(rolls))
    ground = tag("rect", width=_CELL * len(rolls), height=_CELL, rx=4, fill=palette.INK)
    return ground + tag("g", heads, font_size=9, fill=palette.SILVER)


@lru_cache(256)
def _circles(places: Numbers, colour: str) -> Markup:
    size = {"cy": _CELL / 2, "r": _CELL / 2 - 0.5}
    return tag("g", (tag("circle", cx=(n + 0.5) * _CELL, **size) for n in places), fill=colour)


@lru_cache(256)
def _totals(totals: Numbers) -> Markup:
    return tag("g", (_number(x, 0, total) for x, total in enumerate(totals)), fill=palette.WHITE)


@lru_cache(2048)
def _cell(x: int, y: int, number: int | str, colour: str, **edge: object) -> Markup:
    box = {"x": x * _CELL + 0.5, "y": y * _CELL + 0.5, "width": _CELL - 1, "height": _CELL - 1}
    square = tag("rect", **box, rx=3, fill=colour, **edge)
    return square + _number(x, y, number, fill=palette.text_on(colour))


def _number(x: int, y: int, number: int | str, **ink: object) -> Markup:
    size = min(13.0, 33 / max(len(str(number)), 1))
    middle = {"x": (x + 0.5) * _CELL, "y": (y + 0.5) * _CELL + size * 0.36}
    return tag("text", number, **middle, font_size=size, **ink)
