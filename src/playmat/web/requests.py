"""A request for a new table, and the match that it describes."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import Any, Final

from pydantic import BaseModel, ConfigDict, Field

from playmat.bots import LEVELS
from playmat.core.errors import OptionError
from playmat.core.match import Match
from playmat.core.record import HUMAN, Seat
from playmat.core.text import listed, quoted, tidy
from playmat.games.catalog import game_type
from playmat.play.seating import distinct, rotated, rotated_game
from playmat.sdk.game import Game

FRIEND: Final = "friend"
"""A person's seat that is left free for another device."""
_MOST_SEATS: Final = 16


class Order(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str = Field(examples=["checkers"])
    options: dict[str, Any] = Field(
        default={}, description="A file option takes the data itself, never a path."
    )
    seats: list[str] = Field(
        max_length=_MOST_SEATS,
        description="`human`, or a bot's level, for each seat.",
        examples=[["human", "normal"]],
    )

    def match(self) -> Match[Game]:
        return self._seated(self.seats, names=())

    def _seated(self, players: Sequence[str], names: Sequence[str]) -> Match[Game]:
        for player in players:
            if player not in (HUMAN, *LEVELS):
                known = listed((HUMAN, *LEVELS), "or")
                raise OptionError(f"A seat takes {known}, not {quoted(player)}.")
        game = game_type(self.game).load({"players": len(players), **self.options})
        if game.players != len(players):
            raise OptionError(
                f"The option players is {game.players}, but seats has {len(players)}."
            )
        seats: list[Seat] = []
        typed = chain(names, repeat(""))
        for player, usual, name in zip(players, game.seat_names(), typed, strict=False):
            name = tidy(name) or (usual if player == HUMAN else f"{player.title()} bot")
            seats.append(Seat(name=distinct(name, [seat.name for seat in seats]), player=player))
        return Match(game, seats)


class PageOrder(Order):
    """From a page, whose visitor takes every `human` seat at once."""

    names: tuple[str, ...] = ()
    first: int = 0

    def match(self) -> Match[Game]:
        match = self._seated([HUMAN if each == FRIEND else each for each in self.seats], self.names)
        if self.first not in range(match.game.players):
            raise OptionError("Whoever goes first must have a seat.")
        return Match(rotated_game(match.game, self.first), rotated(match.seats, self.first))

    def own_seats(self) -> list[int]:
        players = rotated(self.seats, self.first)
        return [seat for seat, player in enumerate(players) if player == HUMAN]
