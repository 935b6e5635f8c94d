"""A game with its options fixed, and the hooks through which the rest of Playmat reaches it."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, Self

from playmat.core.errors import OptionError, Problem
from playmat.core.options import Options
from playmat.core.picture import Picture
from playmat.core.state import Action, State, View
from playmat.core.wording import Wording

if TYPE_CHECKING:
    from rich.console import RenderableType

    from playmat.core.analyst import Analyst
    from playmat.core.bot import Bot
    from playmat.core.box import Box
    from playmat.core.gauge import Gauge
    from playmat.core.kit import Kit
    from playmat.core.match import Match
    from playmat.core.observer import Observer


class Check(NamedTuple):
    """What a reader made of a user's cards or deck, even if there are problems."""

    cards: Any
    """JSON data: a list of rows for a sheet, or each name's count for a deck."""
    problems: Sequence[Problem]
    warnings: Sequence[Problem]


class Replayed(NamedTuple):
    """One game of a file, as far as it could be played."""

    match: Match | None
    error: str | None = None


class Notation(Protocol):
    """A game's own file format, such as PDN."""

    @property
    def name(self) -> str: ...

    @property
    def suffix(self) -> str: ...

    def read(self, text: str) -> Iterator[Replayed]:
        """Each game in turn. Raises `InputError` if the text is not in this notation at all."""

    def write(self, match: Match) -> str: ...


class Game(ABC):
    """Immutable, and shared by all of its states. The optional hooks import on first use."""

    id: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    options_type: ClassVar[type[Options]]
    revision: ClassVar[int] = 1
    """Rises when a change to the rules would make an older record play differently."""
    shelf: ClassVar[int] = 100
    """Its place in a list of games."""
    has_secret_hands: ClassVar[bool] = False
    allows_agreed_draw: ClassVar[bool] = False
    first_seat_starts: ClassVar[bool] = True
    """False where the rules themselves find who starts."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.players: int = options.players

    @classmethod
    def load(cls, values: Mapping[str, object]) -> Self:
        return cls(cls.options_type.checked(values))

    @abstractmethod
    def new_state(self) -> State: ...

    @abstractmethod
    def all_actions(self) -> Sequence[Action]:
        """Every action that a seat could ever take under these options, in a fixed order."""

    def all_chance_outcomes(self) -> Sequence[Action]:
        return ()

    def seat_names(self) -> list[str]:
        """What to call the players until they give their names."""
        return [f"Player {seat + 1}" for seat in range(self.players)]

    @classmethod
    def rules_page(cls) -> str:
        """The rules for a player, in Markdown: by default, `rules.md` beside the game's module."""
        return cls.text_beside("rules.md") or cls.summary

    @classmethod
    def text_beside(cls, name: str) -> str:
        """A file in the folder of the game's module, or nothing if there is none."""
        package = sys.modules[cls.__module__].__package__
        file = resources.files(package) / name if package else None
        return file.read_text(encoding="utf-8") if file and file.is_file() else ""

    def wording(self, names: Sequence[str]) -> Wording:
        return Wording(names)

    def terminal_board(self, view: View, names: Sequence[str]) -> RenderableType | None:
        """A view drawn for the terminal. Without it, the view is shown as data."""
        return None

    def picture(self) -> Picture:
        return Picture()

    def strategy(self, level: str) -> type[Bot] | None:
        """The game's own bot for a level. Without it, a general bot plays."""
        return None

    def analyst(self) -> Analyst | None:
        """The game's own analysis, for the coach. Without it, the general search serves."""
        return None

    def cards(self) -> Mapping[str, Any]:
        """The cards by name, if the game has a set of them. Each draws itself in a notebook."""
        return {}

    def kit(self) -> Kit | None:
        """The components that a designer can edit, if the game has any."""
        return None

    def gauge(self) -> Gauge | None:
        """What the lab can measure and tune, beyond wins and length."""
        return None

    def box(self) -> Box | None:
        """What goes on paper. Without it, only the rules are printed."""
        return None

    def observer(self) -> Observer | None:
        """A view as numbers, for learning agents. Without it, the view's facts are hashed."""
        return None

    @classmethod
    def notation(cls) -> Notation | None:
        return None

    def check_cards(self, file: Path) -> Check:
        """Read a file that would replace this game's cards, and find all that is wrong with it."""
        raise OptionError(f"{self.title} has no cards to check.")

    def check_deck(self, file: Path) -> Check:
        """Read a deck list against this game's cards."""
        raise OptionError(f"{self.title} has no decks to check.")

    def __reduce__(self) -> tuple[type[Self], tuple[Options]]:
        return type(self), (self.options,)
