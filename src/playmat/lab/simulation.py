"""Many games between bots, with seats and decks rotated so that neither favours a bot."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Final

from playmat.bots import make_bot
from playmat.core.game import Game
from playmat.lab.playout import play_out
from playmat.lab.workers import spread

STEP_LIMIT: Final = 10_000
_LARGEST_BATCH: Final = 50
_BATCHES_A_JOB: Final = 8


@dataclass
class Tally:
    """Counts alone, so that it is the same size for any number of games."""

    games: int = 0
    draws: int = 0
    stopped: int = 0
    moves: int = 0
    wins_by_seat: Counter[int] = field(default_factory=Counter)
    wins_by_bot: Counter[int] = field(default_factory=Counter)
    wins_by_entry: Counter[int] = field(default_factory=Counter)
    """By place in the options that have an entry for each seat, such as decks."""
    endings: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        for name, count in vars(other).items():
            setattr(self, name, getattr(self, name) + count)


class Simulation:
    """Game number n is fixed by the seed and n, whichever process plays it."""

    def __init__(
        self, game: Game, levels: Sequence[str], seed: int, step_limit: int = STEP_LIMIT
    ) -> None:
        self.game, self.levels, self.seed, self.step_limit = game, levels, seed, step_limit
        values = game.options.model_dump(mode="json")
        self.entries: dict[str, list[object]] = {
            name: values[name]
            for name, option in game.options.declared().items()
            if option.about.per_seat
        }
        self._rotations = [game]
        for shift in range(1, game.players if self.entries else 1):
            turned = {name: each[shift:] + each[:shift] for name, each in self.entries.items()}
            self._rotations.append(game.load(values | turned))

    def run(
        self, games: int, jobs: int = 1, progress: Callable[[int], object] | None = None
    ) -> Tally:
        """Play games 0 to `games` - 1. `progress` hears how many are done."""
        size = max(1, min(_LARGEST_BATCH, games // (jobs * _BATCHES_A_JOB)))
        batches = (range(start, min(start + size, games)) for start in range(0, games, size))
        total = Tally()
        with spread(self.play, batches, min(jobs, games)) as tallies:
            for tally in tallies:
                total.add(tally)
                if progress:
                    progress(total.games)
        return total

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            self._play_one(number, tally)
        return tally

    def _play_one(self, number: int, tally: Tally) -> None:
        """The bots move round a seat after each game, and the entries after each such round."""
        players = self.game.players
        entry_shift = number // players % len(self._rotations)
        game = self._rotations[entry_shift]
        seated = [(seat + number) % players for seat in range(players)]
        rng = Random(f"{self.seed} {number}")
        bots = [make_bot(self.levels[bot], game, seed=rng.getrandbits(64)) for bot in seated]
        state = game.new_state()
        tally.games += 1
        tally.moves += play_out(state, bots, rng, self.step_limit)
        if state.outcome is None:
            tally.stopped += 1
            return
        tally.endings[state.outcome.reason] += 1
        tally.draws += not state.outcome.winners
        for seat in state.outcome.winners:
            tally.wins_by_seat[seat] += 1
            tally.wins_by_bot[seated[seat]] += 1
            tally.wins_by_entry[(seat + entry_shift) % players] += 1
