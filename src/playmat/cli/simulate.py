"""`playmat simulate`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from playmat.bots import LEVELS
from playmat.cli.flags import GameId, Json, Seed, Settings, seed_or_any
from playmat.cli.streams import faults_as_json, new_console, print_json
from playmat.core.text import counted

if TYPE_CHECKING:
    from rich.table import Table

MOST_JOBS = 61
"""Windows can wait on no more processes than this."""


def simulate(
    game: GameId,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play.")] = 100,
    seats: Annotated[
        str | None,
        typer.Option(metavar="BOT,BOT", help=f"Any of: {', '.join(LEVELS)}. Default: all normal."),
    ] = None,
    jobs: Annotated[
        int, typer.Option(metavar="N", min=1, max=MOST_JOBS, help="How many processes play.")
    ] = 1,
    settings: Settings = None,
    seed: Seed = None,
    as_json: Json = False,
) -> None:
    """Have bots play many games, and count the wins."""
    from playmat.cli.settings import load_game, read_seats
    from playmat.lab.simulation import Simulation
    from playmat.lab.summary import summary

    with faults_as_json(as_json):
        levels = None if seats is None else read_seats(seats, LEVELS)
        loaded = load_game(game, settings, len(levels) if levels else None)
        simulation = Simulation(loaded, levels or ["normal"] * loaded.players, seed_or_any(seed))
        with _progress_bar(games) as progress:
            results = summary(simulation, simulation.run(games, jobs, progress))
    if as_json:
        print_json(results)
    else:
        _show(loaded.title, results)


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], object]]:
    from rich.progress import Progress

    console = new_console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda done: bar.update(task, completed=done)


def _show(title: str, results: dict[str, Any]) -> None:
    console = new_console()
    console.print(
        f"{title}: {counted(results['games'], 'game')} with seed {results['seed']}, "
        f"{results['mean_moves']:g} moves a game.\n"
    )
    console.print(_table(results))
    if results["stopped"]:
        console.print(
            f"\nStopped at the limit of {results['step_limit']:,} steps, and left out of the "
            f"rates: {counted(results['stopped'], 'game')}.",
            style="yellow",
        )


def _table(results: dict[str, Any]) -> Table:
    from rich.table import Table

    from playmat.lab.intervals import wilson

    finished = results["games"] - results["stopped"]
    table = Table("", box=None, pad_edge=False)
    for heading in ("games", "rate", "95% interval"):
        table.add_column(heading, justify="right")
    for heading, rows in _sections(results):
        table.add_row(heading, style="bold")
        for label, count in rows:
            low, high = wilson(count, finished)
            rate = f"{count / finished:.1%}" if finished else "-"
            table.add_row(f"  {label}", str(count), rate, f"{low:.1%} to {high:.1%}")
    return table


def _sections(results: dict[str, Any]) -> Iterator[tuple[str, Iterable[tuple[str, int]]]]:
    yield (
        "Wins by bot",
        [*_rows(results["bots"], results["wins_by_bot"]), ("draws", results["draws"])],
    )
    yield "Wins by seat", _rows(["seat"] * len(results["bots"]), results["wins_by_seat"])
    for name, option in results["wins_by_option"].items():
        yield f"Wins by {name}", _rows(option["entries"], option["wins"])
    yield "Endings", results["endings"].items()


def _rows(names: list[str], counts: list[int]) -> Iterator[tuple[str, int]]:
    """Those that share a name are told apart by their places."""
    for place, (name, count) in enumerate(zip(names, counts, strict=True), 1):
        yield f"{name} {place}" if names.count(name) > 1 else name, count
