"""What needs everybody's consent: taking a move back, a draw, a rematch, and hints.

The people at one device agree by asking, so where all of them are there, a wish is simply granted.
"""

from playmat.core.errors import Conflict, IllegalAction, NotAllowed, TooBusy
from playmat.core.record import HUMAN
from playmat.storage.grants import TokenHash
from playmat.tables.presence import REACTIONS, Proposal, ProposalKind
from playmat.tables.registry import Registry
from playmat.tables.table import Table


def voters(table: Table, wish: ProposalKind) -> set[TokenHash]:
    """The devices that must agree. Whoever resigned still has a say in a rematch."""
    match = table.match
    humans = [index for index, seat in enumerate(match.seats) if seat.player == HUMAN]
    seats = humans if wish == "rematch" else match.people
    return {holder for seat in seats if (holder := table.holder_at(seat))}


def hints_allowed(table: Table, holder: TokenHash | None) -> bool:
    return table.room.hints_agreed or voters(table, "hints") == {holder}


def undo_refusal(table: Table, holder: TokenHash | None) -> str | None:
    seats = [seat for seat in table.seats_of(holder) if seat in table.match.people]
    if table.match.outcome and table.match.game.has_secret_hands:
        return "The hands are no secret once the game is over, so no move can be taken back."
    try:
        table.match.undo_point(seats)
    except IllegalAction as refusal:
        return str(refusal)
    return None


async def wish_for(
    registry: Registry, table: Table, holder: TokenHash, wish: ProposalKind, number: int
) -> None:
    """Ask for something. Asking for what another has just asked for is agreeing to it."""
    room = table.room
    async with room.deciding:
        if number != table.number:
            raise Conflict("The game has moved on.")
        if wish == "rematch" and room.rematch:
            return
        _require_possible(table, holder, wish)
        if room.proposal and room.proposal.wish != wish:
            raise Conflict("Another request is waiting for an answer.")
        room.proposal = room.proposal or Proposal(wish, table.seats_of(holder))
        await _agree(registry, table, room.proposal, holder)


async def answer(
    registry: Registry, table: Table, holder: TokenHash, wish: ProposalKind, agreed: bool
) -> None:
    """Agree or decline. For whoever asked, declining withdraws the request."""
    async with table.room.deciding:
        proposal = table.room.proposal
        if proposal is None or proposal.wish != wish:
            raise Conflict("That request is no longer open.")
        if holder not in voters(table, wish):
            raise NotAllowed("Only the players have a say.")
        if agreed:
            await _agree(registry, table, proposal, holder)
            return
        table.room.proposal = None
        verb = "withdraws the request" if holder in proposal.agreed else "says no"
        table.remark(f"{_name(table, holder)} {verb}.")


def react(table: Table, holder: TokenHash, reaction: str) -> None:
    name = _name(table, holder)
    if reaction not in REACTIONS:
        raise IllegalAction("There is no such reaction.")
    if holder in table.room.just_reacted:
        raise TooBusy("One reaction at a time, please.")
    table.room.just_reacted[holder] = True
    table.remark(f"{name}: {REACTIONS[reaction]}")


def _require_possible(table: Table, holder: TokenHash, wish: ProposalKind) -> None:
    has_a_say = voters(table, wish)
    if holder not in has_a_say and (has_a_say or not table.is_host(holder)):
        raise NotAllowed("Only the players can ask for that.")
    if wish == "undo" and (refusal := undo_refusal(table, holder)):
        raise IllegalAction(refusal)
    if wish == "rematch" and table.match.outcome is None:
        raise Conflict("This game is not over yet.")
    if wish == "draw":
        table.match.copy().agree_draw()
        if any(table.holder_at(seat) is None for seat in table.match.people):
            raise Conflict("There is nobody in the other seat yet to agree to a draw.")


async def _agree(registry: Registry, table: Table, proposal: Proposal, holder: TokenHash) -> None:
    proposal.agreed.add(holder)
    try:
        if voters(table, proposal.wish) <= proposal.agreed:
            table.room.proposal = None
            await _grant(registry, table, proposal)
    finally:
        table.announce()


async def _grant(registry: Registry, table: Table, proposal: Proposal) -> None:
    number = table.number
    match proposal.wish:
        case "hints":
            table.room.hints_agreed = True
            table.remark("Hints are on for everybody.")
        case "rematch":
            table.room.rematch = (await registry.rematch(table)).id
        case "undo":
            async with table.changing(number) as draft:
                draft.match.undo([seat for seat in proposal.seats if seat in draft.match.people])
            if len(proposal.agreed) > 1:
                table.remark(f"{table.match.names[proposal.seats[0]]} takes a move back.")
        case "draw" if await table.bots.accept_draw(table.match):
            async with table.changing(number) as draft:
                draft.match.agree_draw()
        case "draw":
            table.remark("The draw is declined. Play on.")


def _name(table: Table, holder: TokenHash) -> str:
    return table.match.names[table.require_seats(holder)[0]]
