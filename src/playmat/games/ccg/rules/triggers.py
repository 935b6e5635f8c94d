"""Abilities that happen by themselves."""

from collections.abc import Iterable

from playmat.games.ccg.rules.pieces import EQUIPMENT, Piece
from playmat.games.ccg.rules.position import Firing, Table
from playmat.games.ccg.rules.targets import works
from playmat.games.ccg.rules.vocabulary import Trigger


def fire(table: Table, trigger: Trigger, sources: Iterable[Piece]) -> None:
    """Set off these pieces' abilities, in order. CCG-12: each at most once a turn."""
    firings = []
    for piece in sources:
        for number, ability in piece.face.triggered:
            if ability.trigger is not trigger or piece.used >> number & 1:
                continue
            if trigger is Trigger.PLAYED or works(table, piece):
                piece.used |= 1 << number
                source = piece.seat, piece.spec.name, piece.key
                firings.append(Firing(*source, ability.effects, ability.condition, trigger))
    table.then(*firings)


def fire_with_equipment(table: Table, trigger: Trigger, characters: list[Piece]) -> None:
    """The same for characters, and then for the equipment that watches them."""
    equipment = [
        piece
        for piece in table.pieces.values()
        if piece.host
        and piece.face.triggered
        and piece.place is EQUIPMENT
        and table.pieces[piece.host] in characters
    ]
    fire(table, trigger, characters + equipment)
