"""Winds the path of any board to and fro, from the foot of the city up to the tower."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, pairwise
from typing import Final, NamedTuple

from playmat.games.race.rules.board import RaceBoard

ASPECT: Final = 4 / 3
"""The city's width over its height on a screen, which the stylesheet also knows."""
ROW: Final = 156
ROAD: Final = 54
PLOT_WIDTH: Final = 264
"""A plot is the ground beside a stop: Headquarters, an enemy's location or the tower."""
PLOT_HEIGHT: Final = 96

_SKY = 30
_RIM = 6
_BEND = ROW / 2
_SIDE = _RIM + ROAD / 2 + _BEND
_CLEAR_OF_EDGE = PLOT_WIDTH / 2 + 2 * _RIM - _SIDE
_CLEAR_OF_BEND = PLOT_WIDTH / 2 - 12
_TRIES_IN_A_ROW = 16


class CityPoint(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Road:
    """Straight rows, joined by half circles."""

    rows: int
    aspect: float

    @property
    def height(self) -> float:
        return self.rows * ROW + _SKY + _RIM

    @property
    def width(self) -> float:
        return self.height * self.aspect

    @property
    def straight(self) -> float:
        return self.width - 2 * _SIDE

    @property
    def lap(self) -> float:
        return self.straight + math.pi * _BEND

    def level(self, row: int) -> float:
        return self.height - _RIM - ROAD / 2 - row * ROW

    def point(self, distance: float) -> CityPoint:
        row, along = divmod(distance, self.lap)
        turned = max(along - self.straight, 0) / _BEND
        x = _SIDE + min(along, self.straight) + _BEND * math.sin(turned)
        y = self.level(int(row)) - _BEND * (1 - math.cos(turned))
        return CityPoint(self.width - x if row % 2 else x, y)

    def sites(self) -> list[float]:
        """The distances at which there is room for a plot beside the road."""
        sites = []
        for row in range(self.rows):
            end = self.straight - (_CLEAR_OF_EDGE if row == self.rows - 1 else _CLEAR_OF_BEND)
            step = (end - _CLEAR_OF_EDGE) / (_TRIES_IN_A_ROW - 1)
            sites += [row * self.lap + _CLEAR_OF_EDGE + n * step for n in range(_TRIES_IN_A_ROW)]
        return sites


class Route(NamedTuple):
    """A board's spaces and plots, laid out along a road."""

    road: Road
    distances: list[float]
    """How far along the road each space is."""
    spaces: list[CityPoint]
    plots: dict[int, CityPoint]
    """The middle of each stop's plot, by its space."""


@lru_cache(maxsize=64)
def route(board: RaceBoard, aspect: float) -> Route:
    """The board on the fewest rows that have room for it."""
    stops = [0, *(location.space for location in board.locations), board.tower]
    gaps = [after - before for before, after in pairwise(stops)]
    roads = (Road(rows, aspect) for rows in count(3))
    road, sites = next((road, sites) for road in roads if (sites := _spread(gaps, road.sites())))
    distances = [sites[0]]
    for gap, (start, end) in zip(gaps, pairwise(sites), strict=True):
        distances += [start + (end - start) * step / gap for step in range(1, gap + 1)]
    spaces = [road.point(distance) for distance in distances]
    plots = {stop: CityPoint(spaces[stop].x, spaces[stop].y - ROW / 2) for stop in stops}
    return Route(road, distances, spaces, plots)


def _spread(gaps: list[int], sites: list[float]) -> list[float]:
    """A site for each stop, with the spaces between as even as can be, or none if they overlap."""
    best = {sites[0]: (0.0, [sites[0]])}
    for gap in gaps:
        room = max(gap * ROAD, PLOT_WIDTH + _RIM)
        best = {
            site: min(
                (strain + (site - last) ** 2 / gap, [*taken, site])
                for last, (strain, taken) in best.items()
                if site - last >= room
            )
            for site in sites
            if best and site - min(best) >= room
        }
    return best[sites[-1]][1] if best else []
