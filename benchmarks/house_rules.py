"""Measures each house rule, and the shipped board and decks, and writes docs/house-rules.md.

    python -m benchmarks.house_rules [TABLE ...] [--seed 2026] [--jobs N]

The figures are those of `playmat simulate GAME --seats BOTS --games N --seed 2026 --set ...`.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import figures
from playmat.core.options import spelled
from playmat.games.catalog import game_type
from playmat.games.tokenz.rules.cards import ATTACK
from playmat.games.tokenz.rules.events import COLLECTED, LAID, SPECIAL, TIED
from playmat.lab.figures import change_span, points, with_span
from playmat.lab.intervals import rate
from playmat.lab.jobs import Job
from playmat.lab.results import CardResults, GameLength, Interval, Rate, Results
from playmat.lab.study import simulate

PAGE = Path(__file__).parents[1] / "docs" / "house-rules.md"
RACE_GAMES = {("normal", players): 10_000 for players in (2, 3, 4)} | {
    ("hard", players): games for players, games in ((2, 1000), (3, 600), (4, 400))
}
FIRST_SEAT_LIMITS = {2: "57%", 3: "40%", 4: "31%"}
TOKENZ_GAMES = 3000
GAMES_FOR_BATTLES = 500

Setting = tuple[tuple[str, object], ...]
Rows = Iterator[Sequence[str]]


class Lab(NamedTuple):
    seed: int
    jobs: int | None

    def job(self, game: str, seats: tuple[str, ...], games: int, setting: Setting) -> Job:
        return Job(game=game, options=dict(setting), seats=seats, games=games, seed=self.seed)

    @cache  # noqa: B019 - one lab lasts for the whole run
    def run(self, game: str, seats: tuple[str, ...], games: int, setting: Setting = ()) -> Results:
        return simulate(self.job(game, seats, games, setting), jobs=self.jobs)


def switches(game: str) -> Iterator[Setting]:
    """Each other value of each option that changes the play."""
    for option in game_type(game).options_type.declared().values():
        about = option.about
        if about.rule and not about.per_seat and not about.first_seats_side:
            for value in option.values or about.choices or ():
                if value != option.default:
                    yield ((option.name, value),)


def house_rules(game: str, bot: str, games: int, lab: Lab) -> Rows:
    yield "house rule", "first seat", "turns each", "draws", f"`{bot}` against `random`"
    usual: list[Interval] = []
    for setting in ((), *switches(game)):
        even, uneven = (lab.run(game, (bot, rival), games, setting) for rival in (bot, "random"))
        seat, turns, skill = even["scores"]["seats"][0], even["turns"], uneven["scores"]["bots"][0]
        draws = rate(even["draws"], games)
        figures = [seat, turns, draws, skill]
        usual = usual or figures
        cells = [with_span(seat), length(turns), with_span(draws), with_span(skill)]
        if not draws["rate"]:
            cells[2] = "none"
        name = "".join(f"`{option}={spelled(value)}`" for option, value in setting)
        if stopped := even["stopped"] + uneven["stopped"]:
            name += f" ({stopped} stopped)"
        yield name or "the defaults", *map(marked, cells, figures, usual)


def marked(cell: str, figure: Interval, usual: Interval) -> str:
    """In bold if the two intervals do not meet."""
    return f"**{cell}**" if figure["low"] > usual["high"] or figure["high"] < usual["low"] else cell


def length(turns: GameLength) -> str:
    return f"{turns['mean']:.1f} ({turns['low']:.1f} to {turns['high']:.1f})"


def race_board(lab: Lab) -> Rows:
    yield "players", "bots", "games", "first seat", "aim", "last seat", "turns each"
    for (bot, players), games in RACE_GAMES.items():
        results = lab.run("race", (bot,) * players, games)
        first, *_, last = map(with_span, results["scores"]["seats"])
        table, aim = (str(players), f"`{bot}`", f"{games:,}"), FIRST_SEAT_LIMITS[players]
        yield *table, first, f"up to {aim}", last, length(results["turns"])


def tokenz_decks(lab: Lab) -> Rows:
    yield "deck", "opener", "attacker's battles", "with a special", "best card", "worst card"
    for deck, setting in (("starter", ()), ("expansion", (("cards", "expansion"),))):
        seats = ("normal", "normal")
        results = lab.run("tokenz", seats, TOKENZ_GAMES, setting)
        opener = next(row["wins"] for row in results["feats"] if row["feat"] == "attacks first")
        worst, *_, best = sorted(results["cards"], key=lambda card: card["effect"]["value"])
        rates = opener, *battles(lab.job("tokenz", seats, GAMES_FOR_BATTLES, setting))
        yield f"`{deck}`", *map(with_span, rates), effect(best), effect(worst)


def battles(job: Job) -> tuple[Rate, Rate]:
    """The shares of TokenZ's battles that the last attacker wins, and in which a special fires."""
    simulation, counts = job.simulation(), Counter[str]()
    for number in range(job.games):
        attacker, has_fired = None, False
        for event in (told for step in simulation.match(number).steps for told in step.events):
            if (laid := LAID.of(event)) and laid["role"] == ATTACK:
                attacker = laid["seat"]
            elif tie := TIED.of(event):
                attacker = tie["attacker"]
            elif SPECIAL.of(event):
                has_fired = True
            elif spoils := COLLECTED.of(event):
                counts.update(all=1, won=spoils["seat"] == attacker, fired=has_fired)
                has_fired = False
    return rate(counts["won"], counts["all"]), rate(counts["fired"], counts["all"])


def effect(card: CardResults) -> str:
    return f"{card['name']}, {points(card['effect']['value'])} ({change_span(card['effect'])})"


TABLES: dict[str, Callable[[Lab], Rows]] = {
    "race": partial(house_rules, "race", "normal", 4000),
    "tokenz": partial(house_rules, "tokenz", "normal", TOKENZ_GAMES),
    "checkers": partial(house_rules, "checkers", "easy", 1000),
    "board": race_board,
    "decks": tokenz_decks,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"Of {', '.join(TABLES)}.")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, help="By default, every core.")
    asked = parser.parse_args()
    if unknown := set(asked.tables) - set(TABLES):
        parser.error(f"There is no table {min(unknown)}. The tables are {', '.join(TABLES)}.")
    lab = Lab(asked.seed, asked.jobs)
    for name in asked.tables or TABLES:
        rows = TABLES[name](lab)
        figures.write_table(PAGE, name, figures.print_table(next(rows), rows))


if __name__ == "__main__":
    main()
