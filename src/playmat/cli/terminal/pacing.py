"""When to wait for Enter, so that a person can follow turns in which they have no decision."""

from playmat.core.match import Step

_WORTH_A_PAUSE = 6
"""Fewer sentences than this are taken in at a glance."""


class Pacing:
    """Pauses as chance turns to a person again, and before unread lines would scroll away."""

    def __init__(self, page: int) -> None:
        self._page = page
        self._chance_seat: int | None = None
        """The seat that chance last acted for."""

    def is_due_before(self, step: Step, people: list[int], unread: int) -> bool:
        """Call it for every step. `unread` counts the sentences since the last key."""
        comes_round = False
        if step.seat is None:
            seats = (event.facts["seat"] for event in step.events if "seat" in event.facts)
            seat = next(seats, self._chance_seat)
            comes_round, self._chance_seat = seat != self._chance_seat and seat in people, seat
        return unread >= (_WORTH_A_PAUSE if comes_round else self._page)
