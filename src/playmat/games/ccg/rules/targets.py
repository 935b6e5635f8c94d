"""What a card's words point at, whether its conditions hold, and whether it works at all."""

from playmat.games.ccg import vocabulary as words
from playmat.games.ccg.rules.pieces import COMBINED, DISABLED, EQUIPMENT, STANDING, Piece
from playmat.games.ccg.rules.table import Table
from playmat.games.ccg.rules.units import unit_of
from playmat.games.ccg.vocabulary import Characters, Own, Side, Status


def works(table: Table, piece: Piece) -> bool:
    """CCG-28, CCG-35, CCG-38, CCG-39, CCG-41: whether a piece's abilities count just now."""
    place = piece.place
    if place is not EQUIPMENT:
        return not (piece.healing or place is DISABLED or place is COMBINED)
    if piece.host is None:
        return piece.spec.runs_itself
    host = table.pieces[piece.host]
    return (
        host.place is STANDING
        and not host.healing
        and host.intelligence >= piece.spec.card.intelligence
        and not (piece.spec.is_standalone and host.mode)
    )


def is_on(side: Side | None, seat: int, piece: Piece) -> bool:
    return side is None or (piece.seat == seat) == (side is Side.FRIENDLY)


def fits(table: Table, seat: int, wanted: Characters, piece: Piece) -> bool:
    """Whether a piece is such a character, as `seat` sees it."""
    status = wanted.status
    if piece.place is not (DISABLED if status and status is Status.DISABLED else STANDING):
        return False
    if not is_on(wanted.side, seat, piece):
        return False
    if wanted.faction and piece.spec.card.faction is not wanted.faction:
        return False
    if status is None or status is Status.DISABLED:
        return True
    if status is Status.BATTLING:
        battle = table.battle
        return battle is not None and piece.key in battle.attackers + battle.blockers
    return bool(piece.mode) == (status is Status.TRANSFORMED)


def reached(table: Table, seat: int, source: Piece | None, target: words.Target) -> list[Piece]:
    """Every character that a target could mean, on a card of `seat`'s."""
    if isinstance(target, Characters):
        return [piece for piece in table.pieces.values() if fits(table, seat, target, piece)]
    if source is None:
        return []
    if source.place is not EQUIPMENT:
        holder = source if source.spec.is_robot and target in (Own.SELF, Own.UNIT) else None
    else:
        holder = table.pieces[source.host] if source.host and target is not Own.SELF else None
    if holder is None:
        return []
    return unit_of(table, holder) if target is Own.UNIT else [holder]


def with_parts(table: Table, characters: list[Piece]) -> list[Piece]:
    """CCG-36: what may be aimed at a gestalt may be aimed at one of its parts."""
    aims = []
    for piece in characters:
        aims.append(piece)
        if piece.spec.parts:
            aims += table.hosted_by(piece, COMBINED)
    return aims


def holds(table: Table, seat: int, condition: words.Condition | None) -> bool:
    match condition:
        case None:
            return True
        case words.Controls(count, faction, status):
            wanted = Characters(True, Side.FRIENDLY, faction, status)
            return len(reached(table, seat, None, wanted)) >= count
        case words.HitPointsAtMost(amount):
            return table.players[seat].hit_points <= amount
        case words.EnergonAtLeast(amount):
            return table.players[seat].energon >= amount
        case words.HoldsLocation():
            return table.location is not None and table.pieces[table.location].seat == seat
