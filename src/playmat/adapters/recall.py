"""All that each seat has seen so far, which OpenSpiel calls its information state."""

import json
from collections.abc import Iterable, Sequence

from playmat.core.events import Event
from playmat.core.state import Action, State


class _SeenAction:
    """One action, and what each seat learned from it. Copies of a game share their steps."""

    def __init__(self, seat: int | None, action: Action | None, events: Sequence[Event]) -> None:
        self._seat, self._action, self._events = seat, action, events
        self._words: dict[int | None, str] = {}

    def seen_by(self, seat: int | None) -> str:
        if seat not in self._words:
            seen = [event.seen_by(seat)[:2] for event in self._events]
            is_own = seat is not None and seat == self._seat
            self._words[seat] = json.dumps([self._seat, self._action if is_own else None, seen])
        return self._words[seat]

    def known_to(self, seat: int) -> "_SeenAction":
        """The step without the secrets that were kept from a seat."""
        events = [e if seat in e.audience else e.seen_by(None) for e in self._events]
        return _SeenAction(self._seat, self._action if seat == self._seat else None, events)


class Recall:
    """Plays actions on a state, and remembers what each seat saw of them."""

    def __init__(self, has_secrets: bool, steps: Iterable[_SeenAction | Action] = ()) -> None:
        self._has_secrets, self._steps = has_secrets, list(steps)

    def play(self, state: State, action: Action) -> None:
        """Where nothing is secret, an action's name is all that there is to remember."""
        if self._has_secrets:
            seat = state.to_act if isinstance(state.to_act, int) else None
            self._steps.append(_SeenAction(seat, action, state.narrate(action)))
        else:
            state.apply(action)
            self._steps.append(action)

    def seen_by(self, seat: int | None) -> list[str]:
        return [step if isinstance(step, str) else step.seen_by(seat) for step in self._steps]

    def known_to(self, seat: int) -> "Recall":
        steps = (step if isinstance(step, str) else step.known_to(seat) for step in self._steps)
        return Recall(self._has_secrets, steps)

    def __deepcopy__(self, memo: dict[int, object]) -> "Recall":
        return Recall(self._has_secrets, self._steps)
