"""TZ-14: the times table, as a whole card and as the one row that a fighter needs."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final, TypeAlias

from markupsafe import Markup

from playmat.art import palette
from playmat.art.markup import fragment, stock_tag, svg, tag
from playmat.games.tokenz.picture.battle import Fighter
from playmat.games.tokenz.rules.cards import ATTACK, DEFENSE, RoleStats
from playmat.sdk.picture import Scene

TimesTable: TypeAlias = Mapping[int, Mapping[int, int]]

WHOLE: Final = "times-table"
BLANK: Final = "times-table-blank"

_MOST_ROWS: Final = 15
_CELL: Final = 24
_COLOURS: Final[dict[str | None, str]] = {ATTACK: palette.RED, DEFENSE: palette.BLUE}
_TYPE: Final = {"font_family": "Arial, sans-serif", "font_weight": 700, "text_anchor": "middle"}


class TimesCard:
    """The rows of a deck with many great strengths do not all fit. Each still has its `strip`."""

    def __init__(self, table: TimesTable) -> None:
        self._table, self._strengths = table, list(table)[:_MOST_ROWS]
        self.rolls = tuple(table[1])
        self._size = _CELL * (len(self.rolls) + 1), _CELL * (len(self._strengths) + 1)

    def document(self, *, blank: bool) -> Markup:
        width, height = self._size
        cells = [_cell(0, 0, "\N{MULTIPLICATION SIGN}", palette.GOLD)]
        cells += [_cell(x, 0, roll, palette.NAVY) for x, roll in enumerate(self.rolls, 1)]
        for y, strength in enumerate(self._strengths, 1):
            paper = palette.PAPER if y % 2 else palette.mix(palette.PAPER, palette.SAND, 0.4)
            cells.append(_cell(0, y, strength, palette.NAVY))
            totals = enumerate(self._table[strength].values(), 1)
            cells += [_cell(x, y, "" if blank else total, paper) for x, total in totals]
        ground = tag("rect", width=width, height=height, rx=4, fill=palette.INK)
        return svg(width, height, ground, cells, **_TYPE)

    def on_the_table(self, scene: Scene, fighters: Sequence[Fighter], *, blank: bool) -> Markup:
        """A blank one shows only the products that have been worked out, until it is enlarged."""
        return tag(
            "div",
            stock_tag("img", src=scene.art(BLANK if blank else WHOLE), alt=""),
            svg(*self._size, self._lights(fighters), aria_hidden="true", **_TYPE),
            stock_tag("span", "Times table"),
            class_="times",
            data_pick="times table",
            aria_label="The times table",
            data_zoom=scene.art(WHOLE),
            data_explain="Times table: Find your strength on the left and your roll along the top.",
        )

    def _lights(self, fighters: Sequence[Fighter]) -> Markup:
        """Bands along each strength and down from each roll, under the products where they meet."""
        bands, heads, products = [], [], []
        for fighter in fighters:
            if not fighter.side or fighter.side.strength not in self._strengths:
                continue
            strength, colour = fighter.side.strength, _COLOURS[fighter.role]
            y, band = self._strengths.index(strength) + 1, {"fill": colour, "fill_opacity": 0.25}
            bands.append(tag("rect", y=y * _CELL, width=self._size[0], height=_CELL, **band))
            heads.append(_cell(0, y, strength, colour))
            if fighter.roll and fighter.product:
                x, is_news = self.rolls.index(fighter.roll) + 1, fighter.is_news
                column = {"x": x * _CELL, "width": _CELL, "height": y * _CELL}
                bands.append(tag("rect", **column, **band, data_after=is_news))
                lit = _cell(x, y, fighter.product, palette.YELLOW, class_="lit")
                products.append(
                    tag("g", _cell(x, 0, fighter.roll, colour), lit, data_after=is_news)
                )
        return fragment(bands, heads, products)


def strip(fighter: Fighter, rolls: tuple[int, ...], *, blank: bool) -> Markup | None:
    """Each roll over the total that it makes, with the card's special numbers in circles."""
    if not fighter.side:
        return None
    lit = None
    if fighter.roll and fighter.product:
        product = _cell(rolls.index(fighter.roll), 0, fighter.product, palette.YELLOW, class_="lit")
        lit = stock_tag("g", product, data_after=fighter.is_news)
    row = _row(fighter.side, rolls, _COLOURS[fighter.role], blank)
    box = f"0 -12 {_CELL * len(rolls)} {_CELL + 12}"
    return stock_tag("svg", row, lit, viewBox=box, class_="strip", aria_hidden="true", **_TYPE)


@lru_cache(1024)
def _row(side: RoleStats, rolls: tuple[int, ...], colour: str, blank: bool) -> Markup:
    heads, totals, circles = [], [], []
    for place, roll in enumerate(rolls):
        x, total = (place + 0.5) * _CELL, side.strength * roll
        heads.append(tag("text", roll, x=x, y=-3))
        if not blank:
            totals.append(_number(place, 0, total))
            if total in side.specials:
                circles.append(tag("circle", cx=x, cy=_CELL / 2, r=_CELL / 2 - 0.5))
    return fragment(
        tag("rect", width=_CELL * len(rolls), height=_CELL, rx=4, fill=palette.INK),
        tag("g", heads, font_size=9, fill=palette.SILVER),
        tag("g", circles, fill=colour),
        tag("g", totals, fill=palette.WHITE),
    )


@lru_cache(2048)
def _cell(x: int, y: int, number: int | str, colour: str, **edge: object) -> Markup:
    box = {"x": x * _CELL + 0.5, "y": y * _CELL + 0.5, "width": _CELL - 1, "height": _CELL - 1}
    square = tag("rect", **box, rx=3, fill=colour, **edge)
    return square + _number(x, y, number, fill=palette.text_on(colour))


def _number(x: int, y: int, number: int | str, **ink: object) -> Markup:
    size = min(13.0, 33 / max(len(str(number)), 1))
    middle = {"x": (x + 0.5) * _CELL, "y": (y + 0.5) * _CELL + size * 0.36}
    return tag("text", number, **middle, font_size=size, **ink)
