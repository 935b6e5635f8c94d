"""Sitting down, getting up, and taking a seat to another device."""

import time
from collections.abc import Sequence

from playmat.bots import STAND_IN
from playmat.core.errors import Conflict, NotAllowed, NotFound
from playmat.core.match import Match
from playmat.core.record import HUMAN, MAX_NAME, Seat
from playmat.core.text import tidy
from playmat.sdk.game import Game
from playmat.storage.grants import HOST, Grant, TokenHash
from playmat.tables import limits
from playmat.tables.access import MoveLink, hash_token, new_token
from playmat.tables.registry import Registry
from playmat.tables.table import Draft, Table


def distinct(name: str, taken: Sequence[str]) -> str:
    """The name, numbered if need be, since the log tells players apart by nothing else."""
    name = Seat(name=name).name
    numbered = (f"{name[: MAX_NAME - 3]} {number}" for number in range(2, len(taken) + 3))
    return next(each for each in (name, *numbered) if each not in taken)


def is_free(table: Table, seat: int) -> bool:
    return table.holder_at(seat) is None and seat in table.match.people


def would_peek(table: Table, holder: TokenHash | None, seat: int) -> bool:
    """Whether sitting here too would show a player the hand that a rival has been playing."""
    match = table.match
    is_rival = match.game.has_secret_hands and bool(table.seats_of(holder))
    return is_rival and any(step.seat == seat for step in match.steps)


def may_vacate(table: Table, holder: TokenHash | None, seat: int) -> bool:
    """Anyone may leave their own seat. The host may clear one at which nobody is connected."""
    sitter = table.holder_at(seat)
    if table.match.outcome or seat in table.match.resigned:
        return False
    if sitter is not None and sitter == holder:
        return True
    return table.is_host(holder) and (sitter is None or sitter not in table.room.present)


def may_hand_to_bot(table: Table, holder: TokenHash | None, seat: int) -> bool:
    """The host may be the one who has gone, so any player can replace a seat that never acts."""
    return may_vacate(table, holder, seat) or (
        is_stalling(table, seat)
        and any(own in table.match.people for own in table.seats_of(holder))
    )


def is_stalling(table: Table, seat: int) -> bool:
    waited = time.monotonic() - table.room.waiting_since
    return waited >= limits.PATIENCE_SECONDS and seat == table.to_act and seat in table.match.people


async def claim(table: Table, holder: TokenHash, seat: int, name: str) -> None:
    async with table.changing() as draft:
        _require_seat(table, seat)
        if not is_free(table, seat):
            raise Conflict("That seat is taken.")
        if would_peek(table, holder, seat):
            raise NotAllowed(
                "You are already in this game, so you cannot take over a rival's hand."
            )
        _seat(draft.match, seat, name, HUMAN)
        draft.keys.append(Grant(seat, holder))
        table.room.hints_agreed = False


async def rename(table: Table, holder: TokenHash, seat: int, name: str) -> None:
    async with table.changing() as draft:
        table.require_own(holder, seat)
        _seat(draft.match, seat, name, HUMAN)


async def hand_to_bot(table: Table, holder: TokenHash, seat: int) -> None:
    async with table.changing() as draft:
        _vacate(table, draft, seat, may_hand_to_bot(table, holder, seat))
        name = table.match.names[seat] if table.holder_at(seat) else None
        _seat(draft.match, seat, f"{STAND_IN.title()} bot", STAND_IN)
    if name:
        table.remark(f"A bot plays on for {name}.")


async def reopen(table: Table, holder: TokenHash, seat: int) -> None:
    async with table.changing() as draft:
        _vacate(table, draft, seat, may_vacate(table, holder, seat))
        _seat(draft.match, seat, table.match.game.seat_names()[seat], HUMAN)
        _expect_company(draft)


async def pass_alone(table: Table, holder: TokenHash, wanted: bool) -> None:
    async with table.changing() as draft:
        seats = table.require_seats(holder)
        draft.keys = [
            key._replace(passes_alone=wanted) if key.seat in seats else key for key in draft.keys
        ]


def start_moving(registry: Registry, table: Table, holder: TokenHash, seat: int) -> str:
    """A token with which one other device can take over the seat, for a short while."""
    table.require_own(holder, seat)
    token = new_token()
    registry.move_links[table.id, seat] = MoveLink(holder, hash_token(token))
    return token


async def finish_moving(registry: Registry, table: Table, holder: TokenHash, token: str) -> None:
    """A host whose last seat moves goes on being the host at the new device."""
    async with table.changing() as draft:
        seat, maker = _linked_seat(registry, table, token)
        if holder == maker:
            raise Conflict("This seat is here already. Open the link on the other device.")
        is_last = table.seats_of(maker) == [seat]
        moved = {seat, HOST} if is_last and table.is_host(maker) else {seat}
        draft.keys = [
            key._replace(holder=holder) if key.seat in moved else key for key in draft.keys
        ]
        if not is_last:
            _expect_company(draft)
    registry.move_links.pop((table.id, seat), None)


def _linked_seat(registry: Registry, table: Table, token: str) -> tuple[int, TokenHash]:
    """A link is good only while whoever made it still has the seat."""
    for key in table.keys:
        if registry.move_links.get((table.id, key.seat)) == MoveLink(key.holder, hash_token(token)):
            return key.seat, key.holder
    raise NotAllowed("That link has been used, or is too old. Ask for a new one.")


def _expect_company(draft: Draft) -> None:
    """A quick pass tells another device about a hand, so each player must choose it anew."""
    draft.keys = [key._replace(passes_alone=False) for key in draft.keys]


def _require_seat(table: Table, seat: int) -> None:
    if seat not in range(table.match.game.players):
        raise NotFound(f"This table has seats 0 to {table.match.game.players - 1}.")


def _vacate(table: Table, draft: Draft, seat: int, is_allowed: bool) -> None:
    _require_seat(table, seat)
    if not is_allowed:
        raise NotAllowed("Only the host can clear another's seat, and only once they have left.")
    draft.keys = [key for key in draft.keys if key.seat != seat]


def _seat(match: Match[Game], seat: int, name: str, player: str) -> None:
    others = [other for index, other in enumerate(match.names) if index != seat]
    name = tidy(name) or match.names[seat]
    match.seats[seat] = Seat(name=distinct(name, others), player=player)
