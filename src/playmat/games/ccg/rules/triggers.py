"""Abilities that happen by themselves."""

from collections.abc import Iterable

from playmat.games.ccg.rules.pieces import EQUIPMENT, Piece
from playmat.games.ccg.rules.position import Firing, Position
from playmat.games.ccg.rules.targets import works
from playmat.games.ccg.rules.vocabulary import Trigger


def fire(position: Position, trigger: Trigger, sources: Iterable[Piece]) -> None:
    """Set off these pieces' abilities, in order. CCG-12: each at most once a turn."""
    firings = []
    for piece in sources:
        for number, ability in piece.face.triggered:
            if ability.trigger is not trigger or piece.used >> number & 1:
                continue
            if trigger is Trigger.PLAYED or works(position, piece):
                piece.used |= 1 << number
                source = piece.seat, piece.spec.name, piece.key
                firings.append(Firing(*source, ability.effects, ability.condition, trigger))
    position.then(*firings)


def fire_with_equipment(position: Position, trigger: Trigger, characters: list[Piece]) -> None:
    """The same for characters, and then for the equipment that watches them."""
    equipment = [
        piece
        for piece in position.pieces.values()
        if piece.host
        and piece.face.triggered
        and piece.place is EQUIPMENT
        and position.pieces[piece.host] in characters
    ]
    fire(position, trigger, characters + equipment)
