"""Figures in words, alike in the terminal, the findings and the report."""

from collections.abc import Iterable, Sequence

from playmat.core.text import listed
from playmat.lab.intervals import Data


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def points(gap: float) -> str:
    """A difference of two rates, in points of percentage. An estimate cannot pass 100."""
    return signed(100 * max(-1, min(gap, 1)))


def effect_of(card: Data) -> Data | None:
    """What drawing it does, unless it was held so seldom that the interval tells nothing."""
    effect: Data | None = card["effect"]
    return (
        effect
        if effect and card["played"]["games"] and effect["high"] - effect["low"] < 1
        else None
    )


def signed(number: float, digits: int = 1) -> str:
    return f"{round(number, digits) + 0.0:+.{digits}f}"


def span(rate: Data) -> str:
    return f"{percent(rate['low'])} to {percent(rate['high'])}"


def with_span(rate: Data) -> str:
    return f"{percent(rate['rate'])} ({span(rate)})"


def amount(value: float, unit: str) -> str:
    """A figure in one of the units `rate`, `points` and `turns`."""
    if unit == "turns":
        return f"{round(value, 2):g}"
    return points(value) if unit == "points" else percent(value)


def stretch(ends: Iterable[float], unit: str) -> str:
    return " to ".join(amount(end, unit) for end in ends)


def change(gap: float, unit: str) -> str:
    return signed(gap, 2) if unit == "turns" else points(gap)


def change_span(gap: Data, unit: str = "points") -> str:
    return f"{change(gap['low'], unit)} to {change(gap['high'], unit)}"


def edit(cell: Data) -> str:
    """One of the tuner's changes. A cell may hold a list of numbers."""
    values = (cell[when] for when in ("before", "after"))
    return " to ".join(
        " ".join(map(str, each)) if isinstance(each, list) else str(each) for each in values
    )


def some(names: Sequence[str], most: int = 3) -> str:
    """The first few, and how many more there are."""
    more = len(names) - most
    return listed([*names[:most], f"{more} more"] if more > 0 else names)


def games(count: int) -> str:
    return f"{count:,} {'game' if count == 1 else 'games'}"
