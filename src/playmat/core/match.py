"""One game being played: its state, its history, and what is not a move of the game."""

import copy
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final, Generic, NamedTuple, Self, TypeVar

from playmat.core.errors import IllegalAction, InputError
from playmat.core.events import Event
from playmat.core.game import BaseGame
from playmat.core.record import HUMAN, Note, Record, Resignation, Result, Seat
from playmat.core.state import PASS, Action, Outcome
from playmat.core.text import quoted

G_co = TypeVar("G_co", bound=BaseGame, covariant=True)

OCCASION: Final = ("Event", "Site", "Date", "Round")


class Step(NamedTuple):
    seat: int | None
    """None for chance."""
    action: Action
    events: Sequence[Event]
    forced: bool
    """The seat could only pass."""


class Match(Generic[G_co]):
    def __init__(self, game: G_co, seats: Sequence[Seat] | None = None) -> None:
        self.game = game
        self.seats = list(seats or (Seat(name=name) for name in game.seat_names()))
        if len(self.seats) != game.players:
            raise InputError(f"The game has {game.players} players, not {len(self.seats)}.")
        self.state = game.new_state()
        self.steps: list[Step] = []
        self.resignations: list[Resignation] = []
        self.agreed_draw = False
        self.tags: Mapping[str, str] = {}
        """What else a published game's file says of it."""
        self.notes: Mapping[int, str] = {}
        """Its commentary, by how many steps came before. It is replaced, never changed."""

    @property
    def occasion(self) -> list[str]:
        """Where and when a published game was played."""
        return [self.tags[tag] for tag in OCCASION if tag in self.tags]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def moves(self) -> int:
        """How many actions the seats have taken. Chance's do not count."""
        return sum(step.seat is not None for step in self.steps)

    @property
    def resigned(self) -> set[int]:
        """While the game goes on, whoever runs the match has a bot play these seats."""
        return {resignation.seat for resignation in self.resignations}

    @property
    def people(self) -> list[int]:
        """The seats that people still play."""
        gone = self.resigned if self.resignations else ()
        return [n for n, seat in enumerate(self.seats) if seat.player == HUMAN and n not in gone]

    @property
    def outcome(self) -> Outcome | None:
        if self.agreed_draw:
            return Outcome((), "agreement")
        if self.resignations and len(self.resignations) == self.game.players - 1:
            return Outcome(tuple(set(range(self.game.players)) - self.resigned), "resignation")
        return self.state.outcome

    @property
    def result(self) -> Result | None:
        """The outcome as it is stored and sent."""
        outcome = self.outcome
        return Result(winners=outcome.winners, reason=outcome.reason) if outcome else None

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.seats, twin.state, twin.steps = self.seats.copy(), self.state.copy(), self.steps.copy()
        twin.resignations = self.resignations.copy()
        return twin

    def play(self, action: Action) -> Step:
        """Take an action for whoever is to act, chance included."""
        self._require_unfinished()
        actor = self.state.to_act
        seat = actor if isinstance(actor, int) else None
        forced = action == PASS and self.state.legal_actions() == [PASS]
        self.steps.append(Step(seat, action, self.state.narrate(action), forced))
        return self.steps[-1]

    def resign(self, seat: int) -> Event:
        self._require_unfinished()
        if seat in self.resigned or seat not in range(self.game.players):
            raise IllegalAction("That seat is not in the game.")
        self.resignations.append(Resignation(seat=seat, after=len(self.steps)))
        return Event("resigned", {"seat": seat})

    def agree_draw(self) -> None:
        self._require_unfinished()
        if not self.game.allows_agreed_draw:
            raise IllegalAction("This game has no draw by agreement.")
        self.agreed_draw = True

    def undo_point(self, seats: Sequence[int]) -> int:
        """How many steps would stay if the last choice of any of these seats were taken back."""
        if self.agreed_draw:
            raise IllegalAction("An agreed draw cannot be taken back.")
        floor = self.resignations[-1].after if self.resignations else 0
        for index in reversed(range(floor, len(self.steps))):
            step = self.steps[index]
            if step.seat is None:
                raise IllegalAction("A move cannot be taken back past a spin, a roll or a draw.")
            if any(event.reveals for event in step.events):
                raise IllegalAction("A move cannot be taken back once a card has been shown.")
            if step.seat in seats and not step.forced:
                return index
        raise IllegalAction("There is no move to take back.")

    def undo(self, seats: Sequence[int]) -> None:
        """Take back the last choice of any of these seats, and all that followed it."""
        del self.steps[self.undo_point(seats) :]
        self.state = self.game.new_state()
        for step in self.steps:
            self.state.apply(step.action)
        self.keep_notes(self.notes.items())

    def keep_notes(self, notes: Iterable[tuple[int, str]]) -> None:
        """Take those of these notes that the game has reached, in place of its own."""
        self.notes = {after: text for after, text in notes if text and after <= len(self.steps)}

    def noted(self, after: int) -> list[Event]:
        """The note after so many steps, if there is one."""
        return [Event("noted", {"text": self.notes[after]})] if after in self.notes else []

    def stored_notes(self) -> tuple[Note, ...]:
        return tuple(Note(after=after, text=text) for after, text in self.notes.items())

    def history(self) -> Iterator[Event]:
        """All that has happened, secrets included."""
        for index in range(len(self.steps) + 1):
            yield from self.noted(index)
            for resignation in self.resignations:
                if resignation.after == index:
                    yield Event("resigned", {"seat": resignation.seat})
            if index < len(self.steps):
                yield from self.steps[index].events

    def events(self, seat: int | None) -> Iterator[Event]:
        """All that has happened, as one seat saw it, or a spectator if `seat` is None."""
        return (event.seen_by(seat) for event in self.history())

    def record(self) -> Record:
        return Record(
            game=self.game.id,
            revision=self.game.revision,
            options=self.game.options.model_dump(mode="json"),
            seats=tuple(self.seats),
            actions=tuple(step.action for step in self.steps),
            resignations=tuple(self.resignations),
            agreed_draw=self.agreed_draw,
            outcome=self.result,
            tags=dict(self.tags),
            notes=self.stored_notes(),
        )

    def _require_unfinished(self) -> None:
        if self.outcome is not None:
            raise IllegalAction("The game is over.")


class Replayed(NamedTuple, Generic[G_co]):
    """One game of a file, as far as it could be played."""

    match: Match[G_co] | None
    error: str | None = None


def replay(game_type: type[G_co], record: Record) -> Replayed[G_co]:
    """Play a record through. One that cannot even begin raises `InputError`."""
    if record.revision > game_type.revision:
        raise InputError(
            f"This record is from a newer Playmat: it follows revision {record.revision} of the "
            f"rules, and this release knows revision {game_type.revision}."
        )
    try:
        match = Match(game_type.load(record.options), record.seats)
    except InputError as error:
        raise InputError(f"The record's set-up cannot be used. {error}") from None
    fault = _play_through(match, record)
    match.tags = record.tags
    match.keep_notes((note.after, note.text) for note in record.notes)
    return Replayed(match, fault)


def _play_through(match: Match[BaseGame], record: Record) -> str | None:
    """The first thing in the record that could not have happened, if there is one."""
    resignations = deque(record.resignations)
    try:
        for done, action in enumerate((*record.actions, None)):
            while resignations and resignations[0].after == done:
                place = f"the resignation after action {done}"
                match.resign(resignations.popleft().seat)
            if action is not None:
                place = f"action {done + 1}, {quoted(action)}"
                match.play(action)
        if record.agreed_draw:
            place = "the agreed draw"
            match.agree_draw()
    except IllegalAction as error:
        return f"At {place}: {error}"
    if resignations:
        return f"The resignation after action {resignations[0].after} is out of place."
    if record.outcome and (not match.outcome or match.outcome.winners != record.outcome.winners):
        return "The actions do not lead to the result that the record gives."
    return None
