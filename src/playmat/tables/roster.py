"""What a device is told of the room: who has each seat, and what is being asked."""

from collections.abc import Sequence
from functools import cache
from typing import Final, Literal, NamedTuple

from playmat.core.state import PASS
from playmat.core.text import listed
from playmat.sdk.game import Game
from playmat.storage.grants import TokenHash
from playmat.tables import seats
from playmat.tables.agreements import hints_allowed, voters
from playmat.tables.presence import ProposalKind
from playmat.tables.table import Table

Status = Literal["mine", "here", "idle", "away", "free", "bot"]

_ASKS: Final[dict[ProposalKind, str]] = {
    "undo": "would like to take a move back",
    "draw": "offers a draw",
    "rematch": "would like a rematch",
    "hints": "would like hints to be on, for everybody",
}


class Place(NamedTuple):
    name: str
    status: Status
    may: Sequence[str]
    """Some of `claim`, `rename`, `move`, `bot` and `reopen`."""


class Request(NamedTuple):
    wish: ProposalKind
    text: str
    may_agree: bool
    may_decline: bool


class Company(NamedTuple):
    places: Sequence[Place]
    spectators: int
    is_host: bool
    is_over: bool
    passes_alone: bool | None
    """None if this device has no such choice to make."""
    hints_allowed: bool
    request: Request | None
    rematch: str | None
    remarks: Sequence[str] = ()


def company(table: Table, holder: TokenHash | None) -> Company:
    match, room = table.match, table.room
    own = [key for key in table.keys if key.holder == holder and key.seat in match.people]
    seated = {table.holder_at(seat) for seat in range(match.game.players)} - {None}
    return Company(
        places=[_place(table, holder, seat) for seat in range(match.game.players)],
        spectators=sum(
            count if other is None else 1
            for other, count in room.present.items()
            if other not in seated
        ),
        is_host=table.is_host(holder),
        is_over=match.outcome is not None,
        passes_alone=own[0].passes_alone if own and _has_passes(type(match.game)) else None,
        hints_allowed=hints_allowed(table, holder),
        request=_request(table, holder),
        rematch=room.rematch,
    )


@cache
def _has_passes(game: type[Game]) -> bool:
    return PASS in game.load({}).all_actions()


def _place(table: Table, holder: TokenHash | None, seat: int) -> Place:
    status = _status(table, holder, seat)
    is_open = table.match.outcome is None
    may = {
        "claim": is_open and status == "free" and not seats.would_peek(table, holder, seat),
        "rename": status == "mine",
        "move": is_open and status == "mine",
        "bot": status != "bot" and seats.may_hand_to_bot(table, holder, seat),
        "reopen": status != "free" and seats.may_vacate(table, holder, seat),
    }
    return Place(table.match.names[seat], status, [verb for verb in may if may[verb]])


def _status(table: Table, holder: TokenHash | None, seat: int) -> Status:
    sitter = table.holder_at(seat)
    if sitter is None:
        return "free" if seats.is_free(table, seat) else "bot"
    if sitter == holder:
        return "mine"
    if sitter not in table.room.present:
        return "away"
    return "idle" if seats.is_stalling(table, seat) else "here"


def _request(table: Table, holder: TokenHash | None) -> Request | None:
    proposal = table.room.proposal
    if proposal is None:
        return None
    names, has_a_say = table.match.names, holder in voters(table, proposal.wish)
    text = f"{names[min(proposal.seats, default=0)]} {_ASKS[proposal.wish]}."
    if holder in proposal.agreed:
        awaited = voters(table, proposal.wish) - proposal.agreed
        waiting = [name for seat, name in enumerate(names) if table.holder_at(seat) in awaited]
        text += f" Waiting for {listed(waiting)}."
    return Request(proposal.wish, text, has_a_say and holder not in proposal.agreed, has_a_say)
