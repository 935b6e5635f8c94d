"""Many games between bots. Game number n is fixed by the seed and n, whoever plays it."""

from collections.abc import Sequence
from random import Random
from typing import Final

from playmat.bots.own import seat_bot
from playmat.core.match import Match
from playmat.core.record import Seat
from playmat.lab.batches import BatchRunner
from playmat.lab.playout import PlayedGame, play_out
from playmat.lab.rotation import Lineup, Rotation
from playmat.lab.tally import Tally
from playmat.sdk.game import Game

STEP_LIMIT: Final = 10_000


class Simulation:
    """One version of a game, with its bots and its seed."""

    def __init__(
        self, game: Game | Rotation, bots: Sequence[str], seed: int, step_limit: int = STEP_LIMIT
    ) -> None:
        self.rotation = game if isinstance(game, Rotation) else Rotation(game)
        self.bots, self.seed, self.step_limit = tuple(bots), seed, step_limit

    def run(self, games: int, jobs: int | None = 1) -> Tally:
        """Play games 0 to `games` - 1."""
        with BatchRunner(jobs) as runner:
            return runner.run(self, games)

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            tally.count(number, *self.game(number))
        return tally

    def game(self, number: int) -> tuple[Lineup, tuple[int, ...], PlayedGame]:
        """Its lineup, each seat's bot, and how it went. The bots move round after every game."""
        lineup = self.rotation.lineup(number)
        game = lineup.game
        seated = tuple((seat + number) % game.players for seat in range(game.players))
        rng = Random(f"{self.seed} {number}")
        bots = [seat_bot(self.bots[bot], game, seed=rng.getrandbits(64)) for bot in seated]
        return lineup, seated, play_out(game, lineup.metrics, bots, rng, self.step_limit)

    def match(self, number: int) -> Match[Game]:
        """One game again, with its history."""
        lineup, seated, playout = self.game(number)
        names = lineup.game.seat_names()
        seats = [
            Seat(name=name, player=self.bots[bot]) for name, bot in zip(names, seated, strict=True)
        ]
        match = Match(lineup.game, seats)
        for action in playout.actions:
            match.play(action)
        return match
