"""What a card's words point at, whether its conditions hold, and whether it works at all."""

from playmat.games.ccg.rules import vocabulary as words
from playmat.games.ccg.rules.pieces import (
    COMBINED,
    DISABLED,
    EQUIPMENT,
    RESOURCE,
    STANDING,
    Piece,
    Place,
)
from playmat.games.ccg.rules.position import Position
from playmat.games.ccg.rules.units import unit_of
from playmat.games.ccg.rules.vocabulary import Characters, Own, Side, Status


def works(position: Position, piece: Piece) -> bool:
    """CCG-28, CCG-35, CCG-38, CCG-39, CCG-41: whether a piece's abilities count just now."""
    place = piece.place
    if place is not EQUIPMENT:
        return not (piece.healing or place is DISABLED or place is COMBINED)
    if piece.host is None:
        return piece.spec.runs_itself
    host = position.pieces[piece.host]
    return (
        host.place is STANDING
        and not host.healing
        and host.intelligence >= piece.spec.card.intelligence
        and not (piece.spec.is_standalone and host.mode)
    )


def on_side(position: Position, seat: int, side: Side | None, place: Place) -> list[Piece]:
    """The pieces in a place that are friendly to `seat`, or its enemies, or all of them."""
    pieces = position.pieces.values()
    if side is None:
        return [each for each in pieces if each.place is place]
    friendly = side is Side.FRIENDLY
    return [each for each in pieces if each.place is place and (each.seat == seat) is friendly]


def _described(position: Position, seat: int, wanted: Characters) -> list[Piece]:
    status, battle = wanted.status, position.battle
    place = DISABLED if status is Status.DISABLED else STANDING
    found = on_side(position, seat, wanted.side, place)
    if wanted.faction:
        found = [piece for piece in found if piece.spec.card.faction is wanted.faction]
    if status is None or status is Status.DISABLED:
        return found
    if status is Status.BATTLING:
        battling = battle.attackers + battle.blockers if battle else ()
        return [piece for piece in found if piece.key in battling]
    transformed = status is Status.TRANSFORMED
    return [piece for piece in found if bool(piece.mode) is transformed]


def reached(
    position: Position, seat: int, source: Piece | None, target: words.Target
) -> list[Piece]:
    """Every character that a target could mean, on a card of `seat`'s."""
    if isinstance(target, Characters):
        return _described(position, seat, target)
    if source is None:
        return []
    if source.place is not EQUIPMENT:
        holder = source if source.spec.is_robot and target in (Own.SELF, Own.UNIT) else None
    else:
        holder = position.pieces[source.host] if source.host and target is not Own.SELF else None
    if holder is None:
        return []
    return unit_of(position, holder) if target is Own.UNIT else [holder]


def with_parts(position: Position, characters: list[Piece]) -> list[Piece]:
    """CCG-36: what may be aimed at a gestalt may be aimed at one of its parts."""
    targets = []
    for piece in characters:
        targets.append(piece)
        if piece.spec.parts:
            targets += position.hosted_by(piece, COMBINED)
    return targets


def holds(position: Position, seat: int, condition: words.Condition | None) -> bool:
    match condition:
        case None:
            return True
        case words.Controls(count, faction, status):
            wanted = Characters(True, Side.FRIENDLY, faction, status)
            return len(_described(position, seat, wanted)) >= count
        case words.HitPointsAtMost(amount):
            return position.players[seat].hit_points <= amount
        case words.EnergonAtLeast(amount):
            return position.players[seat].energon >= amount
        case words.HoldsLocation():
            return position.location is not None and position.pieces[position.location].seat == seat
        case words.ResourcesMatched():
            owners = [piece.seat for piece in position.pieces.values() if piece.place is RESOURCE]
            own = owners.count(seat)
            return any(owners.count(other) >= own for other in position.opponents(seat))
