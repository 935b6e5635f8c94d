"""The statistics and the Markdown tables that the benchmarks share."""

import math
import os
import platform
import statistics
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path

PERFORMANCE_PAGE = Path(__file__).parents[1] / "docs" / "performance.md"
FEWEST_REPEATS = 6
"""Fewer give no 95% interval for a median."""


def percentile(values: Sequence[float], rank: float) -> float:
    """The least value that this percentage of them do not exceed. Of no values, it is infinite."""
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1] if values else math.inf


def median_interval(samples: Sequence[float]) -> tuple[float, float]:
    """The sign test's 95% interval, which assumes nothing about how the samples are spread."""
    count, ordered = len(samples), sorted(samples)
    tails = accumulate(math.comb(count, below) / 2**count for below in range(count))
    dropped = sum(tail <= 0.025 for tail in tails) - 1
    return ordered[dropped], ordered[-1 - dropped]


def rounded(number: float) -> str:
    """To three significant figures."""
    near = float(f"{number:.3g}")
    return f"{near:,.0f}" if near >= 100 else f"{near:#.3g}"


def median(samples: Sequence[float]) -> str:
    return rounded(statistics.median(samples))


def median_with_interval(samples: Sequence[float]) -> str:
    low, high = map(rounded, median_interval(samples))
    return f"{median(samples)} ({low} to {high})"


def machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{system} with {os.cpu_count()} cores and Python {platform.python_version()}"


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    """Print a Markdown table, each row as soon as it is measured, and give its lines."""
    lines = [f"| {' | '.join(headings)} |", "| --- " * len(headings) + "|"]
    print(*lines, sep="\n")
    for row in rows:
        lines.append(f"| {' | '.join(row)} |")
        print(lines[-1], flush=True)
    return lines


def write_table(page: Path, name: str, lines: Sequence[str]) -> None:
    """Replace what a page of the manual has between the comments that mark this table."""
    begin, end = f"<!-- {name} table: begin -->", f"<!-- {name} table: end -->"
    before, rest = page.read_text(encoding="utf-8").split(begin)
    _, after = rest.split(end)
    page.write_text("\n".join([before + begin, *lines, end + after]), encoding="utf-8")
