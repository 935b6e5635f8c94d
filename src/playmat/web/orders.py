"""A request for a new table, and the match that it describes."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from playmat.bots import LEVELS
from playmat.core.errors import OptionError
from playmat.core.match import Match
from playmat.core.records import HUMAN, MAX_NAME, Seat
from playmat.core.text import listed, quoted, tidy
from playmat.games import game_type
from playmat.tables.seating import rotated, rotated_game

_MOST_SEATS = 16


class Order(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str = Field(examples=["checkers"])
    options: dict[str, Any] = Field(default={}, description="A file option takes the data itself.")
    seats: Annotated[list[str], Field(max_length=_MOST_SEATS, examples=[["human", "normal"]])]

    def match(self, names: Sequence[str] = (), first: int = 0) -> Match:
        for player in self.seats:
            if player not in (HUMAN, *LEVELS):
                players = listed((HUMAN, *LEVELS), "or")
                raise OptionError(f"A seat takes {players}, not {quoted(player)}.")
        game = game_type(self.game).load({"players": len(self.seats), **self.options})
        if first not in range(game.players):
            raise OptionError("Whoever starts must have a seat.")
        seats = _seats(self.seats, names, game.seat_names())
        return Match(rotated_game(game, first), rotated(seats, first))


def _seats(players: Sequence[str], names: Sequence[str], usual: Sequence[str]) -> list[Seat]:
    """Seats whose names all differ, since the log tells them apart by nothing else."""
    seats = []
    used: Counter[str] = Counter()
    for index, player in enumerate(players):
        name = tidy(names[index]) if index < len(names) else ""
        if not name:
            name = usual[index % len(usual)] if player == HUMAN else f"{player.title()} bot"
        name = Seat(name=name).name
        used[name] += 1
        seats.append(Seat(name=name if used[name] == 1 else _nth(name, used[name]), player=player))
    return seats


def _nth(name: str, number: int) -> str:
    return f"{name[: MAX_NAME - 3]} {number}"
