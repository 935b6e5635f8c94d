"""A simulation's results, as data."""

from collections import Counter
from typing import Any

from playmat.lab.simulation import Simulation, Tally


def summary(simulation: Simulation, tally: Tally) -> dict[str, Any]:
    """What `simulate --json` writes."""

    def in_order(wins: Counter[int]) -> list[int]:
        return [wins[place] for place in range(simulation.game.players)]

    return {
        "game": simulation.game.id,
        "seed": simulation.seed,
        "bots": list(simulation.levels),
        "games": tally.games,
        "draws": tally.draws,
        "stopped": tally.stopped,
        "step_limit": simulation.step_limit,
        "wins_by_seat": in_order(tally.wins_by_seat),
        "wins_by_bot": in_order(tally.wins_by_bot),
        "wins_by_option": {
            name: {"entries": _labels(entries), "wins": in_order(tally.wins_by_entry)}
            for name, entries in simulation.entries.items()
        },
        "endings": dict(sorted(tally.endings.items(), key=lambda item: (-item[1], item[0]))),
        "mean_moves": round(tally.moves / tally.games, 1),
    }


def _labels(entries: list[object]) -> list[str]:
    """An entry goes by its name, or its data's `title`, or else its place."""
    names = [entry.get("title") if isinstance(entry, dict) else entry for entry in entries]
    return [
        name if name and isinstance(name, str) else f"number {place}"
        for place, name in enumerate(names, 1)
    ]
