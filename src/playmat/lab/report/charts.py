"""Charts laid out in percentages, so that they fit any width while their text keeps its size."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil, floor
from typing import Final, NamedTuple

from markupsafe import Markup

from playmat.art.markup import Child, tag
from playmat.lab.results import Figure, Interval

_MOST_BARS: Final = 36
_MOST_TICKS: Final = 9
_TOP, _FOOT = 24, 156


class Scale(NamedTuple):
    """Maps a range of values to percentages of a chart's width."""

    low: float
    high: float

    def at(self, value: float) -> str:
        return f"{self._share(value):.2%}"

    def between(self, low: float, high: float) -> dict[str, str]:
        return {"x": self.at(low), "width": f"{self._share(high) - self._share(low):.2%}"}

    def _share(self, value: float) -> float:
        return min(max((value - self.low) / (self.high - self.low), 0), 1)


RATES: Final = Scale(0, 1)


def symmetric_scale(intervals: Iterable[Interval], step: float = 0.05) -> Scale:
    """A scale about 0 that has room for all the intervals."""
    farthest = max((max(-each["low"], each["high"]) for each in intervals), default=0)
    reach = step * max(1, ceil(farthest / step))
    return Scale(-reach, reach)


def bar(value: float, interval: Interval, even: float | None = None) -> Markup:
    """A rate, with whiskers for its interval and a dashed line where it would be even."""
    filled = tag("rect", **RATES.between(0, value), y=4, height=14, rx=3, class_="fill")
    return _strip(filled, _line(RATES, even), _whiskers(RATES, interval))


def dot(scale: Scale, figure: Figure, aim: Sequence[float] = ()) -> Markup:
    """A figure and its interval, against 0 or else against the range that is aimed for."""
    mark = (
        tag("rect", **scale.between(*aim), y=4, height=14, class_="aim") if aim else _line(scale, 0)
    )
    centre = tag("circle", cx=scale.at(figure["value"]), cy=11, r=5, class_="fill")
    return _strip(mark, _whiskers(scale, figure), centre)


def histogram(counts: Sequence[Sequence[float]], median: float, label: str) -> Markup:
    """Games by their length. A bar holds one number of turns, or several if there are many."""
    width = ceil((counts[-1][0] - counts[0][0] + 1) / _MOST_BARS)
    bins: Counter[int] = Counter()
    for length, games in counts:
        bins[floor(ceil(length) / width)] += int(games)
    first, last = max(min(bins) - 1, 0), max(bins) + 1
    scale, tallest = Scale(first, last + 1), max(bins.values())
    drawn: list[Child] = [tag("line", x1=0, x2="100%", y1=_FOOT, y2=_FOOT, class_="axis")]
    every = ceil((last - first + 1) / _MOST_TICKS)
    for place in range(first, last + 1):
        turns, middle = place * width, scale.at(place + 0.5)
        if bins[place]:
            height = max((_FOOT - _TOP) * bins[place] / tallest, 1)
            name = f"{turns} to {turns + width - 1}" if width > 1 else turns
            tip = tag("title", f"{name} turns: {bins[place]:,} of the games")
            shape = {**scale.between(place + 0.06, place + 0.94), "y": _FOOT - height}
            style = "median" if place == ceil(median) // width else "fill"
            drawn.append(tag("rect", tip, **shape, height=height, rx=2, class_=style))
            if bins[place] == tallest:
                drawn.append(tag("text", f"{tallest / bins.total():.0%}", x=middle, y=_TOP - 7))
        if place % every == 0:
            drawn.append(tag("text", turns, x=middle, y=_FOOT + 18))
    return tag("svg", drawn, width="100%", height=_FOOT + 24, role="img", aria_label=label)


def _strip(*shapes: Child) -> Markup:
    """A chart for one row. A screen reader skips it, since its figures stand beside it."""
    track = tag("rect", x=0, y=4, width="100%", height=14, rx=3, class_="track")
    return tag("svg", track, shapes, width="100%", height=22, aria_hidden="true")


def _line(scale: Scale, value: float | None) -> Markup | None:
    if value is None:
        return None
    return tag("line", x1=scale.at(value), x2=scale.at(value), y1=0, y2=22, class_="even")


def _whiskers(scale: Scale, interval: Interval) -> Markup:
    low, high = scale.at(interval["low"]), scale.at(interval["high"])
    ends = [tag("line", x1=x, x2=x, y1=7, y2=15) for x in (low, high)]
    return tag("g", tag("line", x1=low, x2=high, y1=11, y2=11), ends, class_="whiskers")
