"""A simulation's results, as data."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import accumulate, combinations
from math import ceil, sqrt

from playmat.lab.intervals import Data, Z, effect, mean, rate
from playmat.lab.lineups import Roster, told_apart
from playmat.lab.simulation import Simulation
from playmat.lab.tally import WIN, CardSums, Result, Tally


def summary(simulation: Simulation, tally: Tally) -> Data:
    """What `simulate --json` writes of one version of a game."""
    roster = simulation.roster
    seats, labels, names = range(roster.game.players), roster.labels(), _entry_names(roster)
    scores = _Scores(tally)
    by_seat, by_bot, by_entry = tally.wins_by_seat, tally.wins_by_bot, tally.wins_by_entry
    return {
        "game": roster.game.id,
        "title": roster.game.title,
        "seed": simulation.seed,
        "bots": list(simulation.bots),
        "games": tally.games,
        "draws": tally.draws,
        "stopped": tally.stopped,
        "step_limit": simulation.step_limit,
        "wins_by_seat": [by_seat[seat] for seat in seats],
        "wins_by_bot": [by_bot[bot] for bot in seats],
        "wins_by_option": {
            name: {"entries": entries, "wins": [by_entry[n] for n in range(len(entries))]}
            for name, entries in labels.items()
        },
        "endings": dict(_commonest(tally.endings)),
        "mean_moves": round(tally.moves / max(tally.games, 1), 1),
        "entries": names,
        "first_seat_starts": roster.game.first_seat_starts,
        "scores": {
            "seats": [scores.of("seat", seat) for seat in seats],
            "bots": [scores.of("bot", bot) for bot in seats],
            "entries": [scores.of("entry", entry) for entry in range(len(names))],
            "first": scores.of("first"),
        },
        "matchups": [
            {"entry": names[one], "against": names[other], **scores.of("matchup", one, other)}
            for one, other in combinations(range(len(names)), 2)
        ],
        "turns": _length(tally.turns, len(seats)),
        "causes": [
            {"cause": cause, **rate(games, tally.finished)}
            for cause, games in _commonest(tally.causes)
        ],
        **_cards_and_milestones(roster, tally, scores),
        "notable": list(_notable(tally)),
    }


def _entry_names(roster: Roster) -> list[str]:
    return told_apart(next(iter(roster.labels().values()), []))


def scored(result: Result) -> Iterator[tuple[tuple[Hashable, ...], int]]:
    """Everything that gains points from a game, and how many."""
    points = [result.points(seat) for seat in range(len(result.bots))]
    yield ("first",), points[result.first]
    for seat, (bot, entry) in enumerate(zip(result.bots, result.entries, strict=True)):
        yield ("seat", seat), points[seat]
        yield ("bot", bot), points[seat]
        yield ("entry", entry), points[seat]
        for other, rival in enumerate(result.entries):
            if entry < rival and (together := points[seat] + points[other]):
                yield ("matchup", entry, rival), WIN * points[seat] // together


class _Scores:
    def __init__(self, tally: Tally) -> None:
        self.games: Counter[Hashable] = Counter()
        self._points: Counter[Hashable] = Counter()
        for result, games in tally.results.items():
            for key, points in scored(result):
                self.games[key] += games
                self._points[key] += points * games

    def of(self, *key: Hashable) -> Data:
        return rate(self._points[key] / WIN, self.games[key])


def _commonest(counts: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


def _length(turns: Counter[int], players: int) -> Data | None:
    """In turns for each player. The median's interval is the sign test's."""
    games, counts = turns.total(), sorted(turns.items())
    if not games:
        return None
    passed = list(accumulate(count for _, count in counts))

    def ranked(rank: float) -> float:
        rank = min(max(ceil(rank), 1), games)
        length = next(
            each for (each, _), so_far in zip(counts, passed, strict=True) if so_far >= rank
        )
        return round(length / players, 2)

    total, squares = (sum(each**power * count for each, count in counts) for power in (1, 2))
    average = mean(games, total / players, squares / players**2).as_data()
    reach = Z * sqrt(games) / 2
    return {
        "median": ranked(games / 2),
        "median_low": ranked(games / 2 - reach - 0.5),
        "median_high": ranked(games / 2 + reach + 1),
        "mean": average.pop("value"),
        **average,
        "percentiles": {str(share): ranked(games * share / 100) for share in (5, 25, 75, 95)},
        "counts": [[round(each / players, 2), count] for each, count in counts],
    }


def _cards_and_milestones(roster: Roster, tally: Tally, scores: _Scores) -> Data:
    """Entries that all have the same cards and milestones, as pawns do, are taken together."""
    cards, milestones = roster.holdings()
    names = _entry_names(roster)
    is_shared = all(
        len(entries) == max(len(names), 1) for entries in (*cards.values(), *milestones.values())
    )

    def hands(entries: list[int]) -> int:
        return sum(scores.games["entry", entry] for entry in entries)

    def card_row(name: str, entries: list[int]) -> Data:
        decks = [
            (tally.cards.get((n, name), CardSums()), scores.of("entry", n)["rate"] or 0)
            for n in entries
        ]
        total = CardSums()
        for sums, _ in decks:
            total.add(sums)
        found = effect(decks)
        return {
            "name": name,
            "entries": [] if is_shared else [names[entry] for entry in entries],
            "drawn": total.drawn,
            "plays": round(total.plays / max(hands(entries), 1), 3),
            "played": rate(total.used, total.held),
            "effect": found.as_data() if found else None,
        }

    def milestone_row(milestone: str, entries: list[int]) -> Data:
        games = sum(tally.milestones[entry, milestone] for entry in entries)
        points = sum(tally.milestone_points[entry, milestone] for entry in entries)
        return {
            "entry": None if is_shared else names[entries[0]],
            "feat": milestone,
            **rate(games, hands(entries)),
            "wins": rate(points / WIN, games),
        }

    return {
        "feats": [
            milestone_row(milestone, group)
            for milestone, entries in milestones.items()
            for group in ([entries] if is_shared else [[entry] for entry in entries])
        ],
        "cards": [card_row(name, cards[name]) for name in sorted(cards)],
    }


def _notable(tally: Tally) -> Iterator[Data]:
    """Games are numbered from 1 for people."""
    reasons: dict[tuple[str, int | str], str] = {("stopped", 0): "the first that was stopped"}
    if len(tally.turns) > 1:
        reasons["turns", min(tally.turns)] = "the shortest"
        reasons["turns", max(tally.turns)] = "the longest"
    for cause, _ in _commonest(tally.causes):
        reasons["cause", cause] = f"the first with the ending “{cause}”"
    for kind, why in reasons.items():
        if kind in tally.examples:
            yield {"game": tally.examples[kind] + 1, "why": why}
