"""One device's look at a table: whose eyes it has, and the frames that bring it up to date."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Final

from playmat.core.events import Event
from playmat.core.match import Match, Step
from playmat.core.state import Action, State
from playmat.core.text import counted
from playmat.sdk.game import Game
from playmat.sdk.picture import Board, Scene
from playmat.sdk.wording import Wording
from playmat.storage.grants import TokenHash
from playmat.tables.agreements import undo_refusal
from playmat.tables.frames import Curtain, Ending, Frame, Line, Now
from playmat.tables.seats import is_free
from playmat.tables.table import Table

OPEN_HANDS: Final = "open_hands"
_RECENT: Final = 60
_LONGEST_CATCH_UP: Final = 2000
"""A screen that is more steps behind than this goes straight to the present."""
_READING_SPEED: Final = 45
"""In letters a second."""


class Screen:
    """It follows the match with a state of its own, so a slow device holds nobody else up."""

    def __init__(
        self,
        table: Table,
        holder: TokenHash | None,
        art: Callable[[str], str],
        is_rushed: Callable[[], bool] = lambda: False,
    ) -> None:
        """While it `is_rushed`, steps on the way to the present are told, but not drawn."""
        self._is_rushed = is_rushed
        self.table, self.holder, self.seats = table, holder, table.seats_of(holder)
        self.switches: frozenset[str] = frozenset()
        self.narrow = False
        self._game, self._art = table.match.game, art
        self._picture = self._game.picture()
        self._near = self.seats[0] if self.seats else 0
        self._shown: int | None = None
        """On a shared device, the seat that has come from behind the curtain."""
        self._presented: Match[Game] | None = None
        self._go_to(table.match, 0)

    def start(self, seen: int | None) -> Iterator[Frame]:
        """The board as the device last saw it, then all that has happened since."""
        match = self.table.match
        if seen is None:
            has_begun = any(step.seat in self.seats and not step.forced for step in match.steps)
            seen = len(match.steps) if has_begun or not self.seats else 0
        if not 0 <= len(match.steps) - seen <= _LONGEST_CATCH_UP:
            seen = len(match.steps)
        yield self._restart(match, seen)
        if seen < len(match.steps):
            yield from self.catch_up()

    def catch_up(self) -> Iterator[Frame]:
        """A frame for each new step that has something to show. The last is of the present."""
        match = self.table.match
        if self._was_taken_back(match):
            yield self._restart(match, len(match.steps))
        elif self._position == len(match.steps):
            yield self._frame(match, [])
        untold: list[Line] = []
        while self._position < len(match.steps):
            events = self._follow(match.steps[self._position])
            if self._position == len(match.steps) or (events and not self._is_rushed()):
                frame = self._frame(match, events)
                yield frame._replace(lines=[*untold, *frame.lines]) if untold else frame
                untold = []
            else:
                untold += _step_lines(match, self._position, events)

    @property
    def is_behind(self) -> bool:
        return self._presented is not self.table.match

    def show_hand(self, seat: int) -> None:
        if seat in self.seats and seat == self.table.to_act:
            self._shown = self._near = seat

    def replay(self, step: int) -> Frame:
        """The board as it was after some steps. Nothing can be done on it."""
        match = self.table.match
        step = max(0, min(step, len(match.steps)))
        self._go_to(match, max(0, step - 1))
        events = self._follow(match.steps[step - 1]) if step else []
        return Frame(step, self._picture.draw(self._scene(match, events, ())).html, replay=True)

    def _was_taken_back(self, match: Match[Game]) -> bool:
        # By identity: a step that was undone and played again may follow other steps than before.
        if self._position > len(match.steps):
            return True
        return self._position > 0 and match.steps[self._position - 1] is not self._last

    def _go_to(self, match: Match[Game], position: int) -> None:
        steps = match.steps[:position]
        is_present = position == len(match.steps)
        self._state: State = match.state.copy() if is_present else self._game.new_state()
        for step in () if is_present else steps:
            self._state.apply(step.action)
        self._position, self._resignations_told = position, 0
        self._last = steps[-1] if steps else None
        recent = (event for step in steps[-_RECENT:] for event in self._seen(step))
        self._recent = deque(recent, maxlen=_RECENT)

    def _restart(self, match: Match[Game], position: int) -> Frame:
        self._go_to(match, position)
        log = _lines(match.game.wording(match.names), 0, match.noted(0))
        for place, step in enumerate(match.steps[:position], start=1):
            log += _step_lines(match, place, self._seen(step))
        frame = self._frame(match, [])
        log = sorted([*log, *frame.lines], key=lambda line: line.step)
        return frame._replace(lines=log, whole_log=True)

    def _follow(self, step: Step) -> list[Event]:
        self._state.apply(step.action)
        self._position, self._last = self._position + 1, step
        events = self._seen(step)
        self._recent += events
        return events

    def _seen(self, step: Step) -> list[Event]:
        """The log stays on the screen, so a shared device is told only what is public."""
        reader = self.seats[0] if len(self.seats) == 1 else None
        return [event.seen_by(reader) for event in step.events]

    def _eyes(self, to_act: int | None, choosing: bool) -> int | None:
        if not self.table.is_shared_by(self.holder):
            return self._near if self.seats else None
        if OPEN_HANDS in self.switches:
            self._near = to_act if choosing and to_act is not None else self._near
            return self._near
        is_passed_on = choosing and to_act != self._shown
        if is_passed_on or self._picture.is_watched_by_all(self._state.view(None)):
            self._shown = None
        return self._shown

    def _scene(
        self, match: Match[Game], events: Sequence[Event], actions: Sequence[Action]
    ) -> Scene:
        state = self._state
        outcome = match.outcome if self._position == len(match.steps) else None
        to_act = state.to_act if isinstance(state.to_act, int) and not outcome else None
        seat = self._eyes(to_act, bool(actions))
        knower = to_act if actions and to_act is not None else self._near
        return Scene(
            view=state.view(seat),
            wording=match.game.wording(match.names),
            seat=seat,
            near=self._near,
            to_act=to_act,
            outcome=outcome,
            events=events,
            recent=tuple(self._recent),
            actions=actions,
            imagine=lambda: state.resample(knower, Random(0)),
            switches=self.switches,
            narrow=self.narrow,
            art=self._art,
            previous_action=self._previous_action(match),
        )

    def _previous_action(self, match: Match[Game]) -> Action | None:
        step = match.steps[self._position - 2] if self._position > 1 else None
        return step.action if step and step.seat in self.seats else None

    def _frame(self, match: Match[Game], events: Sequence[Event]) -> Frame:
        present = match is self.table.match and self._position == len(match.steps)
        self._presented = match if present else None
        choosing = present and self.table.is_turn_of(self.holder)
        scene = self._scene(match, events, self._state.legal_actions() if choosing else ())
        board, cue = self._picture.draw(scene), self._picture.cue(scene)
        lines = [*_step_lines(match, self._position, events), *self._new_resignations(match)]
        reading = sum(len(line.text) for line in lines) / _READING_SPEED
        return Frame(
            step=self._position,
            html=board.html,
            lines=lines,
            sound=cue.sound,
            seconds=min(reading, 4.0) if cue.seconds is None else cue.seconds,
            taps=[tap for tap in cue.taps if set(tap.seats) & set(self.seats)],
            now=self._now(scene, board) if present else None,
        )

    def _new_resignations(self, match: Match[Game]) -> Iterator[Line]:
        for resignation in match.resignations[self._resignations_told :]:
            if resignation.after <= self._position:
                self._resignations_told += 1
                event = Event("resigned", {"seat": resignation.seat})
                yield from _lines(match.game.wording(match.names), resignation.after, [event])

    def _now(self, scene: Scene, board: Board) -> Now:
        table, match, outcome = self.table, self.table.match, scene.outcome
        curtain = self._curtain(scene)
        ending = outcome and Ending(
            scene.wording.outcome(outcome),
            lost=bool(self.seats and outcome.winners) and not {*outcome.winners} & {*self.seats},
        )
        playing = [] if outcome else [seat for seat in self.seats if seat in match.people]
        return Now(
            number=table.number,
            prompt=ending.text if ending else self._prompt(scene, board, curtain),
            my_turn=bool(scene.actions),
            choices=() if curtain and curtain.drawn else board.choices,
            curtain=curtain,
            ending=ending,
            score=_score(table),
            undo_refusal=undo_refusal(table, self.holder),
            may_resign=[(seat, match.names[seat]) for seat in playing],
            may_offer_draw=bool(playing) and self._game.allows_agreed_draw,
            may_download=table.record_is_public,
        )

    def _curtain(self, scene: Scene) -> Curtain | None:
        if not scene.actions or scene.seat is not None or scene.to_act is None:
            return None
        drawn = self._picture.needs_curtain(scene.view, scene.to_act)
        return Curtain(scene.to_act, scene.names[scene.to_act], drawn)

    def _prompt(self, scene: Scene, board: Board, curtain: Curtain | None) -> str:
        assert scene.to_act is not None, "The table plays chance before anyone is shown."
        name = scene.names[scene.to_act]
        if not scene.actions:
            if is_free(self.table, scene.to_act):
                return "Waiting for somebody to take the free seat."
            is_person = scene.to_act in self.table.match.people
            return f"Waiting for {name}." if is_person else f"{name} is thinking."
        if curtain and curtain.drawn:
            return f"Pass the device to {name}."
        own_view = self._state.view(scene.to_act) if curtain else scene.view
        return f"{name}: {board.prompt or scene.wording.prompt(own_view, scene.to_act)}"


def _lines(wording: Wording, step: int, events: Sequence[Event]) -> list[Line]:
    return [Line(step, text) for event in events if (text := wording.event(event))]


def _step_lines(match: Match[Game], step: int, events: Sequence[Event]) -> list[Line]:
    """What a step did, under the move's number, and then any note on it."""
    if not events:
        return []
    wording = match.game.wording(match.names)
    lines = _lines(wording, step, [*events, *match.noted(step)])
    if lines and (number := wording.move_number(step, match.steps[step - 1].seat)):
        lines[0] = lines[0]._replace(number=number)
    return lines


def _score(table: Table) -> str:
    score = table.score
    if not any(score.wins) and not score.draws:
        return ""
    # By name, so that nobody changes sides of the score when a rematch turns the table.
    tally = [
        f"{name}: {won}" for name, won in sorted(zip(table.match.names, score.wins, strict=True))
    ]
    return " · ".join([*tally, counted(score.draws, "draw")] if score.draws else tally)
