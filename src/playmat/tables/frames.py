"""What a screen is sent. Each frame is a whole board, with the lines of the log that led to it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from playmat.sdk.picture import Choice, Sound, Tap


class Line(NamedTuple):
    step: int
    text: str
    number: str = ""
    """The move's, in a game whose moves are numbered."""


class Curtain(NamedTuple):
    """The seat to act is at this device, and its hand is not on show."""

    seat: int
    name: str
    drawn: bool
    """It cannot act without its hand, so the board is covered until it has the device."""


class Ending(NamedTuple):
    text: str
    lost: bool
    """Somebody won, and it was nobody at this device."""


class Now(NamedTuple):
    """What can be done. Only the frame that shows the present has it."""

    number: int
    prompt: str
    my_turn: bool
    choices: Sequence[Choice]
    curtain: Curtain | None
    ending: Ending | None
    score: str
    undo_refusal: str | None
    may_resign: Sequence[tuple[int, str]]
    may_offer_draw: bool
    may_download: bool


class Frame(NamedTuple):
    step: int
    """How many steps of the match it shows."""
    html: str
    lines: Sequence[Line] = ()
    whole_log: bool = False
    """The lines replace the log, where they would otherwise be added to it."""
    replay: bool = False
    sound: Sound | None = None
    seconds: float = 0.0
    taps: Sequence[Tap] = ()
    now: Now | None = None


def plain(part: Any) -> dict[str, object]:
    """A frame, or any named tuple, as data whose JSON has the names of the fields."""
    fields: dict[str, object] = part._asdict()
    for name, value in fields.items():
        if value and isinstance(value, (tuple, list)):
            if hasattr(value, "_fields"):
                fields[name] = plain(value)
            elif hasattr(value[0], "_fields"):
                fields[name] = [*map(plain, value)]
    return fields
